version: 2
noun: vehicle
class: product
words: car | vehicle | automobile | auto | used car | truck
signs: make + model + mileage | vin | make + model + fuel | transmission + fuel | license plate + make | horsepower + cylinders | model + drivetrain | range + battery capacity + seats | doors + mpg | make + model + doors | make + model + transmission | mileage + fuel | mileage + transmission | towing capacity | body style + fuel + seats | make + model + year + color | make + model + year + trim | make + model + year + body style | make + model + horsepower + top speed | mpg city + mpg highway | zero to sixty | mot expiry | service history + engine | cargo space + seats | payload + fuel | matching numbers
subject: "the {@year} {@make} {@model} {@trim} | the {@year} {@make} {@model} | the {@make} {@model} | {@name} | the {@model} | vehicle {@id}"
frames:
  year | model year | vehicle model date:
    type: year
    say:
      - "{year} {kind}"
      - "is a {year} model"
  make | manufacturer | brand: "is made by {name}"
  model: "(model {code})"
  trim | variant: "has the {name} trim"
  color | colour | exterior color: "{term} {kind} | is {term}"
  body style | body type | body | type: "is {noun}"
  doors: "{count}-door {kind} | has {number} doors"
  mileage | odometer | mileage from odometer | odometer reading: "has {measure} on the odometer | has a mileage of {amount}"
  miles | mileage mi | odometer mi: "has {number} miles on the odometer"
  engine | engine size | displacement | engine displacement: "has a {measure} engine | has an engine displacement of {number} | has a {name} engine"
  cylinders: "has {number} cylinders"
  transmission | gearbox | vehicle transmission: "has a {term} transmission"
  drivetrain | drive | drive type | drive wheel configuration:
    values: {AWD: all-wheel drive, FWD: front-wheel drive, RWD: rear-wheel drive, 4WD: four-wheel drive}
    say:
      - "has {term}"
  battery capacity | battery | battery size: "has a {measure} battery | has a battery capacity of {amount}"
  range | electric range: "has a range of {amount}"
  fuel | fuel type:
    values: {electric: electricity, hybrid: hybrid power, gas: gasoline}
    say:
      - "runs on {term}"
  horsepower | hp | power: "produces {measure} | produces {number} horsepower"
  torque: "produces {measure} of torque"
  mpg | combined mpg: "gets {number} mpg | gets {measure}"
  fuel economy | fuel efficiency: "gets {measure} | has a fuel economy of {amount}"
  top speed: "has a top speed of {amount}"
  seats | seating capacity | passengers: "seats {number}"
  towing capacity: "can tow {measure}"
  payload: "can carry {measure}"
  features | options: "comes with {nouns}"
  condition: "is in {shape} condition | 's condition is {quote}"
  previous owners | owners: "has had {number} owners | is owned by {name}"
  driver | assigned driver: "is driven by {name}"
  last service | last service date | last serviced: "was last serviced on {date}"
  mpg city | city mpg: "gets {number} mpg in the city[ and {@mpg highway:number} mpg on the highway] | gets {measure} in the city"
  mpg highway | highway mpg | hwy mpg: "gets {number} mpg on the highway | gets {measure} on the highway"
  zero to sixty | 0 60 | zero to 60 | 0 to 60 | 0 60 mph: "goes from 0 to 60 in {measure} | has a 0–60 time of {amount}"
  four wheel drive | 4wd | 4x4: "has four-wheel drive"
  awd | all wheel drive: "has all-wheel drive"
  hybrid: "is a hybrid"
  convertible: "is a convertible"
  certified pre owned | cpo: "is certified pre-owned"
  accident free: "is accident-free"
  service history: "has a {term} service history | has a service history"
  mot expiry | mot until | mot due: "has an MOT until {date}"
  cargo space | boot space | trunk space | cargo volume | boot capacity | load volume: "has {measure} of cargo space | has a cargo volume of {amount}"
  cargo space l | boot space l: "has {number} liters of cargo space"
  ncap stars | ncap rating | euro ncap: "has a {count}-star NCAP rating"
  co2 | co2 emissions: "emits {measure} of CO2 | has CO2 emissions of {amount}"
  interior | upholstery | interior color: "has a {term} interior"
  matching numbers: "has matching numbers"
  sunroof: "has a sunroof"
  heated seats: "has heated seats"
  lease per month | monthly lease: "leases for {amount} a month"
  base price | starting price: "starts at {amount}"
  sold for | sold price: "sold for {amount}"
  price | asking price | list price | msrp: "is priced at {amount}"
  dealer | seller | dealership: "is sold by {name}"
  license plate | plate | registration | plate number: "has the license plate {code}"
  vin | vehicle identification number: "has the VIN {code}"
