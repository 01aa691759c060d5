version: 2
noun: shopping center
class: place
words: mall | shopping mall | shopping center
signs: anchor tenants | stores + food court | stores + annual footfall
subject: "{@name}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  stores | shops: "has {number} stores"
  levels | floors: "has {number} levels"
  food court: "has a food court"
  parking spaces: "has {number} parking spaces"
  anchor tenants | anchor stores: "is anchored by {name}"
  gross leasable area | gla | retail area: "has {measure} of retail space"
  annual footfall | annual visitors: "draws {number} visitors a year"
  opened | year opened: "opened on {date}"
  owner | proprietor: "is owned by {name}"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  closed on | closed days | closing day: "is closed on {name}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  phone | phone number | telephone: "can be reached at {code}"
