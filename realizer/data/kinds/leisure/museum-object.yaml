version: 2
noun: object
class: record
words: artifact | artefact | museum object
signs: accession number + material | culture + material | provenance + period | period + on display | find spot | donor + on display | period + depth + find spot
subject: "the {@name:term} | object {@accession number}"
frames:
  name | object | object name | artifact | item: "is {noun}"
  accession number | catalog number | inventory number:
    type: code
    say: "(accession number {code})"
  culture: "{name} {kind} | is {name}"
  material | materials: "is made of {term}"
  origin | place of origin | provenance: "comes from {value}"
  period | era | date | date made | dated | made: "dates from {date} | dates from the {quarter} period | dates from {value} | dates from {code}"
  find spot | site | found at | field: "was found at {value}"
  depth: "was found at a depth of {amount}"
  stored in: "is stored in {name}"
  acquired | acquisition year | year acquired: "was acquired on {date}"
  donor: "was donated by {name}"
  gallery | room: "is in gallery {numeral} | is in {value}"
  on display | on view: "is on display"
  on loan: "is on loan"
  insured value: "is insured for {amount}"
  condition: "is in {shape} condition | is graded {code}"
  notes | note | comments | remarks: "has the note {quote}"
