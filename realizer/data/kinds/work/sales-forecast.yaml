version: 2
noun: forecast
class: record
words: sales forecast
signs: pipeline + best case | commit + best case
subject: "the forecast for {@region} | the sales forecast"
frames:
  region | territory: "is for {name}"
  quarter | period: "covers {name}"
  pipeline:
    type: money
    say: "shows a pipeline of {amount}"
  commit | committed:
    type: money
    say: "shows a commit of {amount}"
  best case:
    type: money
    say: "shows a best case of {amount}"
  worst case:
    type: money
    say: "shows a worst case of {amount}"
