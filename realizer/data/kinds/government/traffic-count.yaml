version: 2
noun: count
class: record
words: traffic count | speed survey
signs: cars + trucks + bicycles | speed limit + vehicles + speeding
subject: "the traffic count for {@road:value} | the traffic count"
frames:
  road | village | junction: "was taken at {value}"
  date: "was taken on {date}"
  period:
    type: code
    say: "covered the period {code}"
  enumerator | counted by: "was taken by {name}"
  speed limit | limit: "was taken where the limit is {amount}"
  vehicles: "recorded {number} vehicles"
  cars: "recorded {number} cars"
  vans: "recorded {number} vans"
  trucks | hgvs: "recorded {number} trucks"
  lorries: "recorded {number} lorries"
  buses: "recorded {number} buses"
  bicycles | cyclists: "recorded {number} bicycles"
  pedestrians: "recorded {number} pedestrians"
  speeding: "recorded {number} cases of speeding"
  average speed: "recorded an average speed of {amount}"
  fastest | top speed: "recorded a top speed of {amount}"
