version: 2
noun: fill-up
class: record
words: fill up | fillup | fuel log | fuel purchase | refueling
signs: odometer + gallons | odometer + liters | full tank | price per gallon + gallons | price per liter + liters | fuel card + liters | fuel card + gallons | vehicle + liters + cost | vehicle + gallons + cost
subject: "the fill-up of {@vehicle:value} | the fill-up"
headline:
  - "{@vehicle:value} was refueled[ at {@station}][ on {@date:date}][ at {@time:time}]"
frames:
  vehicle | car | truck: "was for {value}"
  date | day | datetime | timestamp | when: "took place on {date}"
  time: "took place at {time}"
  station | gas station | location | vendor | filled at | site: "took place at {name}"
  driver: "was made by {name}"
  gallons | fuel gallons: "took {number} gallons[ at {@price per gallon:amount} a gallon]"
  liters | litres: "took {number} liters[ at {@price per liter:amount} a liter]"
  volume | fuel | fuel amount: "took {measure} | used {term}"
  price per gallon: "cost {amount} a gallon"
  price per liter | price per litre: "cost {amount} a liter"
  fuel type | grade: "used {term}"
  cost | total | price | total cost | amount | fee | charge: {type: money, say: "cost {amount}"}
  odometer | mileage | odometer reading: "came at an odometer reading of {amount}"
  full tank | full | filled up: "filled the tank"
  mpg: "showed fuel economy of {number} mpg"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
  fuel card | fuel card number | card number: {type: code, say: "was charged to fuel card {code}"}
