version: 2
noun: cask
class: record
words: cask | keg
signs: beer + tapped | cask size | beer + pints left
subject: "the cask of {@beer}"
frames:
  beer | ale: "holds {name}"
  cask size: "is {noun} | holds {measure}"
  tapped: "was tapped on {date} | has been tapped"
  clarity: "is {adjective}"
  pints left: "has {number} pints left"
