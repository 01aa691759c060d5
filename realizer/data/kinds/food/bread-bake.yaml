version: 2
noun: loaf
class: record
words: bread | loaf | bake | baking log
signs: hydration + flour | hydration + oven temperature
subject: "the {@loaf:term} | {@name}"
frames:
  loaf | bread | recipe: "is {noun}"
  flour: "used {measure} of flour | used {term}"
  hydration:
    type: percent
    say: "had {amount} hydration"
  starter: "used {measure} of starter"
  salt: "used {measure} of salt"
  bulk | bulk hours | bulk ferment | bulk fermentation: "had a bulk rise of {measure} | had a bulk rise of {number} hours"
  proof | proof time: "was proofed for {measure}"
  date | baked on | baked: "was baked on {date}"
  oven temperature: "was baked at {amount}"
  bake time | bake | bake min | bake minutes:
    unit: minute
    say: "was baked for {measure}"
  rating | stars | my rating: "was rated {amount}"
  notes | note | comments | remarks: "has the note {quote}"
