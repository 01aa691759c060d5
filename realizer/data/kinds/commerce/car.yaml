version: 2
noun: vehicle
class: product
words: car | vehicle | automobile | auto | used car | truck
signs: make + model + mileage | vin | make + model + fuel | transmission + fuel | license plate + make | horsepower + cylinders | model + drivetrain | range + battery capacity + seats | doors + mpg | make + model + doors | make + model + transmission | mileage + fuel | mileage + transmission | towing capacity | body style + fuel + seats | make + model + year + color | make + model + year + trim | make + model + year + body style | make + model + horsepower + top speed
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
  condition: "is in {term} condition"
  previous owners | owners: "has had {number} owners | is owned by {name}"
  driver | assigned driver: "is driven by {name}"
  last service | last service date | last serviced: "was last serviced on {date}"
  price | asking price | list price | msrp: "is priced at {amount}"
  dealer | seller | dealership: "is sold by {name}"
  license plate | plate | registration | plate number: "has the license plate {code}"
  vin | vehicle identification number: "has the VIN {code}"
