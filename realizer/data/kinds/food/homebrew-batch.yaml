version: 2
noun: batch
class: record
words: homebrew | brew | brew batch | brew log
signs: original gravity | final gravity | yeast + brew date
subject: "{@name} | batch {@id}"
frames:
  id | batch | batch number: "(batch {code})"
  name | beer | beer name | recipe: "is called {name}"
  style: "{kind} of {term} | is {noun}"
  brewer: "was brewed by {name}"
  brew date | brewed | date: "was brewed on {date}"
  volume | batch size | size: "made {amount}"
  original gravity | og:
    type: code
    say: "went from a gravity of {code} to {@final gravity:code} | had an original gravity of {code}"
  final gravity | fg:
    type: code
    say: "had a final gravity of {code}"
  abv:
    type: percent
    say: "is {amount} alcohol by volume"
  ibu: "has {number} IBU"
  hops: "is hopped with {name}"
  malts | malt | grain: "uses {term}"
  yeast: "was fermented with {name}"
  fermentation temperature: "was fermented at {amount}"
  fermentation | fermentation days: "fermented for {measure} | fermented for {number} days"
  dry hopped: "was dry-hopped"
  bottled | bottling date: "was bottled on {date} | has been bottled"
  kegged: "has been kegged"
  notes | note | comments | remarks: "has the note {quote}"
