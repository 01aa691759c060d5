version: 2
noun: room
class: place
words: meeting room | conference room | room
signs: capacity + projector | capacity + whiteboard | capacity + video conferencing | capacity + floor + equipment
subject: "{@name} | room {@id}"
frames:
  capacity | seats: "{count}-seat {kind} | seats {number}"
  building: "{kind} in {name} | is in {name}"
  floor | level: "is on floor {code}"
  area | size: "measures {measure}"
  layout: "has a {term} layout"
  projector: "has a projector"
  whiteboard: "has a whiteboard"
  screen | display | tv: "has a {measure} screen | has a screen"
  video conferencing | video conference | vc: "has video conferencing"
  equipment | amenities | features: "has {nouns}"
  natural light: "has natural light"
  hourly rate | price per hour: "costs {amount} an hour"
  catering: "offers catering"
  wheelchair accessible | accessible: "is wheelchair accessible"
  bookable: "can be booked"
  available: "is available"
