version: 2
noun: workspace
class: place
words: office space | office | coworking space | workspace
signs: desks + meeting rooms | desks + monthly price | day pass + meeting rooms | hot desk price | lease type + building class | rentable area
subject: "{@name} | {@address}"
frames:
  type: "is {noun}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  floor: "is on floor {code}"
  floor area | area | size | square feet: "has {measure} of floor space | has a floor area of {amount}"
  desks | workstations | seats: "has {number} desks"
  private offices: "has {number} private offices | has private offices"
  meeting rooms | conference rooms: "has {number} meeting rooms | has meeting rooms"
  amenities | facilities: "has {nouns}"
  wifi speed | internet speed: "has {measure} internet"
  parking | parking spaces: "has {number} parking spaces | has parking"
  24 7 access | 24 hour access: "offers 24-hour access"
  monthly price | monthly rent | price per month | monthly rate | monthly membership: "costs {amount} a month"
  day pass | day pass price | day rate: "offers a day pass for {amount}"
  hot desk price | hot desk: "offers hot desks for {amount}"
  available from: "is available from {date}"
  rentable area | rentable: "has {measure} of rentable space"
  lease type: "comes with a {term} lease"
  building class: "is in a Class {code} building"
  minimum lease: "has a minimum lease of {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
