version: 2
noun: vehicle
class: product
words: campervan | camper van | motorhome | rv | travel trailer | caravan
signs: slide outs | dry weight + fresh water | sleeps + minimum driver age | sleeps + awning
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  make | brand | manufacturer: "is made by {name}"
  model | model number: "(model {code})"
  sleeps | berths: "sleeps {number}"
  length: "is {measure} long"
  slide outs: "has {number} slide-outs"
  awning: "has an awning"
  toilet: "has a toilet"
  shower: "has a shower"
  fresh water | fresh water capacity: "carries {measure} of fresh water"
  dry weight: "has a dry weight of {amount}"
  pickup location: "is picked up in {value}"
  minimum driver age: "has a minimum driver age of {number}"
  daily rate | price per day: "costs {amount} a day"
  financing available: "is available with financing"
  price | unit price | retail price | selling price | current price | cost: "costs {amount}"
  rating | average rating | customer rating | aggregate rating: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
