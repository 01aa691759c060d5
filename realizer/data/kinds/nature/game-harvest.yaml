version: 2
noun: animal
class: record
words: deer harvest | game harvest
signs: hunter + antler points | hunter + dressed weight | hunter + species + weapon
subject: "the {@sex:term} {@species:term} | the {@species:term} | the {@sex:term}"
frames:
  species: "is {noun}"
  sex: "was {noun}"
  hunter: "was taken by {name}[ in {@county:value}][ during the {@season:term} season]"
  county | location: "was taken in {value}"
  date: "was taken on {date}"
  season: "was taken in the {term} season"
  weapon: "was taken with {noun}"
  antler points: "had {number} antler points"
  dressed weight: "had a dressed weight of {amount}"
