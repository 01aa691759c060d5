version: 2
noun: tour
class: product
words: tour | tourist trip | excursion | travel package | vacation package | tour package
signs: guide + duration + price | meeting point | destination + duration + includes | destination + nights + price per person | duration + price per person | hotel pickup | flights included | guide + duration | guide + group size | free cancellation + duration | duration + group size + price per person
subject: "{@name}"
frames:
  duration | length: "{measure} {kind} | lasts {measure}"
  days: "{count}-day {kind} | lasts {number} days"
  nights: "{count}-night {kind} | lasts {number} nights"
  destination | city | location: "{kind} in {value} | takes place in {value}"
  operator | company | provider: "is run by {name}"
  guide | led by: "is led by {name}"
  language: "is offered in {name}"
  stops | highlights | itinerary | sights: "makes {number} stops | visits {name}"
  meeting point | start point | departs from: "starts at {value}"
  start time | departure time: "starts at {time}"
  start date | departure date | date: "starts on {date}"
  group size | maximum group size | maximum participants | capacity: "takes up to {number} people"
  minimum age: "has a minimum age of {amount}"
  difficulty: "is rated {term} in difficulty"
  price per person | per person: "costs {amount} per person"
  single supplement: "has a single supplement of {amount}"
  price | cost: "costs {amount}"
  includes | included | inclusions: "includes {nouns}"
  meals included: "includes {number} meals | includes meals"
  lunch included: "includes lunch"
  flights included: "includes flights"
  hotel pickup | pickup included: "includes pickup"
  hotel | accommodation: "includes a stay at {name}"
  free cancellation: "offers free cancellation"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
