version: 2
noun: parcel
class: place
words: parcel | plot | land
signs: zoning + area | zoning + assessed value | area + road access | frontage | zoning + acreage
subject: "parcel {@id} | {@name} | {@address}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  county: "is in {value}"
  area | size | lot size: "covers {measure} | has an area of {amount}"
  zoning | zone: "is zoned {term}"
  land use | use: "is in {term} use"
  terrain | topography: "has {term} terrain"
  frontage | road frontage: "has {measure} of frontage"
  road access: "has road access"
  water access: "has water access"
  utilities: "has utilities | has {term}"
  flood zone: "is in a flood zone | is in flood zone {code}"
  owner: "is owned by {name}"
  assessed value: "is assessed at {amount}"
  acreage | acres: "covers {measure} | covers {number} acres"
  price | asking price | asking: "is priced at {amount}"
  property tax: {type: money, say: "carries {amount} in tax"}
  annual tax | annual taxes | yearly tax: {type: money, say: "carries {amount} in annual tax"}
