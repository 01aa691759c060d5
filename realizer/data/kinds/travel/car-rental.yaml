version: 2
noun: rental
class: record
words: car rental | rental | rental car reservation | car hire
signs: vehicle + daily rate | pickup location + daily rate | unlimited mileage | vehicle + insurance + deposit | vehicle + pickup date + return date + customer | vehicle + pickup location + return location | distance driven + fuel on return | returned to + late return
subject: "rental {@id} | {@customer}'s rental"
dated by: return date | pickup date
frames:
  customer | renter | driver: "is booked for {name}"
  vehicle | car | model | car model: "is for a {name}"
  car class | class | category | car type | vehicle type: "is in the {term} class"
  company | agency | provider: "is with {name}"
  pickup date | pick up date | start date | pickup time: "runs from {date} to {@return date:date} | starts on {date}"
  return date | dropoff date | drop off date | end date | dropoff time: "ends on {date}"
  days | duration: "lasts {measure} | lasts {number} days"
  pickup location | pickup | pick up location: "starts at {value}"
  return location | dropoff location | dropoff | drop off location: "ends at {value}"
  daily rate | price per day | rate per day: "costs {amount} a day"
  total | total cost | price: "comes to {amount}"
  deposit: "requires a deposit of {amount}"
  insurance | insurance included | insurance added: "includes insurance | includes {term} insurance"
  extra charges:
    type: money
    say: "incurred {amount} in extra charges"
  late return: "had a late return"
  unlimited mileage: "includes unlimited mileage"
  mileage limit: "has a mileage limit of {amount}"
  vehicle class: "is for {noun} | is for {term}"
  id | agreement | agreement number: "(agreement {code})"
  returned to: "ended at {value}"
  distance driven | km driven | miles driven: "covered {measure}"
  fuel on return: "ended with the tank at {term}"
