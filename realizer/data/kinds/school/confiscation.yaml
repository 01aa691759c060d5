version: 2
noun: item
class: record
words: confiscation
signs: item + taken from + held at
subject: "the {@item:term}"
frames:
  item: "is {noun}"
  taken from | confiscated from: "was taken from {name}[ during {@lesson:name}]"
  lesson: "was taken during {name}"
  held at: "is held at {value}"
  parent to collect: "must be collected by a parent"
