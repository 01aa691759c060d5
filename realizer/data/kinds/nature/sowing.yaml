version: 2
noun: sowing
class: record
words: sowing | seed sowing | germination test
signs: crop + germinated | seeds sown + germinated | crop + sown + cells | crop + germination rate
subject: "the sowing of {@variety} {@crop:term} | the sowing of {@crop:term} | the sowing of {@variety}"
frames:
  crop | seed | plant: "was of {term}"
  variety | cultivar: "was of the {name} variety"
  sown | sowing date | date: "took place on {date} | used {number} seeds"
  seeds sown | seeds | seeds tested: "used {number} seeds"
  cells | modules: "filled {number} cells"
  trays: "filled {number} trays"
  heat mat: "used a heat mat"
  germinated | sprouted: "produced {number} seedlings | germinated on {date} | germinated"
  germination rate | germination:
    type: percent
    say: "had a germination rate of {amount}"
  days to germinate | days to germination: "germinated in {number} days"
  notes | note | comments | remarks: "has the note {quote}"
