version: 2
noun: breakdown
class: record
words: roadside rescue | breakdown call
signs: motorist + breakdown | fixed at scene
subject: "{@motorist}'s breakdown | the breakdown"
frames:
  motorist: "involved {name}"
  vehicle: "involved a {name}"
  breakdown: "was caused by {nouns}"
  road: "happened on {name}"
  location: "happened at {value}"
  date: "happened on {date}"
  wait | wait time: "meant a wait of {measure}"
  fixed at scene | fixed at roadside: "was fixed at the scene"
  towed to: "ended in a tow to {value}"
