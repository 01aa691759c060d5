version: 2
noun: load
class: record
words: weighbridge ticket | scale ticket | weigh ticket | scrap ticket
signs: gross + tare | tare + net | seller + metal + net | haulier + load
subject: "the load of {@load:term} | the load of {@metal:term} | load {@id}"
frames:
  load | material | commodity | product: "consisted of {term}"
  metal: "consisted of {term}"
  haulier | hauler | carrier: "was carried by {name}"
  seller | supplier: "came from {name}"
  vehicle | truck | registration: "was on vehicle {code}"
  date: "was weighed on {date}"
  gross | gross weight: "had a gross weight of {amount}"
  tare | tare weight: "had a tare of {amount}"
  net | net weight: "had a net weight of {amount}"
  destination: "went to {value}"
  rate:
    type: money
    say: "was priced at a rate of {amount}"
  payout:
    type: money
    say: "earned a payout of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
