version: 2
noun: batch
class: record
words: incubator batch | hatch | incubation
signs: eggs set
subject: "the batch of {@breed} eggs"
frames:
  breed: "is of the {name} breed"
  set date | date set: "was set on {date}"
  eggs set: "had {number} eggs"
  fertile: "included {number} fertile eggs"
  hatched: "produced {number} hatchlings | hatched on {date}"
  hatch date: "has a hatch date of {date}"
  hatch rate:
    type: percent
    say: "had a hatch rate of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
