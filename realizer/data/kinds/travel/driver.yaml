version: 2
noun: driver
class: person
words: driver | courier | chauffeur
signs: trips completed + rating | acceptance rate + deliveries today | vehicle + license expiry | trips completed + vehicle
subject: "{@name} | driver {@id}"
frames:
  vehicle | car: "drives a {name}"
  transport: "travels by {term}"
  trips completed | completed trips | rides completed: "has completed {number} trips"
  deliveries today: "has made {number} deliveries today"
  deliveries | deliveries completed: "has made {number} deliveries"
  earnings today:
    type: money
    say: "has earned {amount} today"
  rating: "has a rating of {amount}"
  acceptance rate: "has an acceptance rate of {amount}"
  license expiry | license expires: "holds a license valid until {date}"
  online: "is online"
