version: 2
noun: rental
class: place
words: rental | apartment | flat | rental listing | unit
signs: rent + bedrooms | monthly rent + bedrooms | rent + furnished | monthly rent + furnished | monthly rent + available from | rent + available from | monthly rent + floor area | rent + floor area
subject: "{@name} | {@address} | unit {@id}"
frames:
  furnished: "furnished {kind} | is furnished"
  bedrooms | beds | br: "{count}-bedroom {kind} | has {number} bedrooms"
  type | property type: "is {noun}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  building: "is in {name}"
  floor | floor level: "is on floor {code}"
  bathrooms | baths: "has {number} bathrooms"
  rooms: "has {number} rooms"
  floor area | area | size | square feet | sqft | square footage | floor size: "has {measure} of floor space | has a floor area of {amount}"
  balcony: "has a balcony"
  elevator | lift: "has an elevator"
  parking: "has {number} parking spaces | has parking | has {term} parking"
  laundry: "has laundry facilities | has {term} laundry"
  amenities | features: "has {nouns}"
  monthly rent | rent per month | rent monthly | price per month: "rents for {amount} a month"
  weekly rent | rent per week: "rents for {amount} a week"
  rent: "rents for {amount}"
  deposit | security deposit: "requires a deposit of {amount}"
  lease term | lease length | lease: "comes with a {measure} lease"
  utilities included | bills included: "includes utilities | includes {term}"
  pets allowed | pet friendly | pets: "allows pets | allows {term}"
  smoking allowed: "allows smoking"
  available from | available | available date | move in date: "is available from {date} | is available"
  landlord | owner: "is owned by {name}"
  year built: "was built in {year}"
