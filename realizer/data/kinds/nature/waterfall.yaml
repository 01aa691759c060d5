version: 2
noun: waterfall
class: place
words: waterfall
signs: drop + river | drop + tiers
subject: "{@name}"
frames:
  drop | total drop: "drops {measure}"
  river | watercourse: "is on {value}"
  region | state: "{kind} in {value} | is in {value}"
  country: "{kind} in {value} | is in {value}"
  tiers: "has {number} tiers"
  best season: "is at its best in {term}"
