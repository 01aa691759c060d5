version: 2
noun: trip
class: event
words: trip | itinerary | business trip | travel request | vacation
signs: destination + start date + budget | destination + purpose + start date | destination + accommodation + transport | traveler + destination + start date | traveler + destination + budget | traveler + destination + accommodation | traveler + destination + purpose | traveler + destination + transport
subject: "{@traveler}'s trip to {@destination:value} | {@name} | trip {@id} | the trip to {@destination:value}"
dated by: end date | start date
frames:
  traveler | traveller | employee: "is taken by {name}"
  destination | to | city: "goes to {value}"
  origin | from: "starts in {value}"
  start date | departure date | depart | departure:
    - {when: booked = false, say: "'s dates are {date} to {@end date:date} | 's start date is {date}"}
    - "runs from {date} to {@end date:date} | starts on {date}"
  end date | return date | return: "ends on {date}"
  duration | length: "lasts {measure}"
  days: "lasts {number} days"
  nights: "lasts {number} nights"
  purpose | reason: "is for {noun} | is for {term}"
  party size | people | group size | travelers | travellers: "includes {number} travelers"
  transport | transportation | mode | travel mode: "is made by {term}"
  accommodation | hotel | lodging: "includes a stay at {name}"
  activities: "includes {term}"
  budget: "has a budget of {amount}"
  estimated cost: "has an estimated cost of {amount}"
  cost | total cost: "costs {amount}"
  approved by | approver: "was approved by {name}"
  approved: "has been approved"
  per diem: "has a per diem of {amount}"
  manager approved: "has manager approval"
  customer | client: "is booked for {name}"
  total | total price: "comes to {amount}"
  booked: "has been booked"
