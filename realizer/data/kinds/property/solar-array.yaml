version: 2
noun: solar array
class: record
words: solar array | solar installation | solar system | pv system
signs: panels + capacity | panels + inverter | output today | panels + battery | generated + exported
subject: "the solar array at {@site:value} | {@owner}'s solar array | solar array {@id}"
frames:
  site | site name | location | address: "is at {value}"
  owner | homeowner | customer: "belongs to {name}"
  panels | panel count: "has {number} panels"
  capacity | system size: "has a capacity of {amount}"
  peak power | peak: "peaked at {amount}"
  inverter: "uses a {name} inverter"
  battery | battery storage: "has a battery | has {measure} of battery storage"
  installed | install date | commissioned: "was installed on {date}"
  installer: "was installed by {name}"
  orientation: "faces {term}"
  tilt: "has a tilt of {amount}"
  output today | today | energy today | generated today: "has produced {amount} today"
  generated | energy generated | output | production | produced: "produced {amount}[ on {@date:date}]"
  annual output | annual production: "produces {amount} a year"
  exported | grid export: "exported {amount}"
  consumed: "used {amount}"
  grid tied | grid connected: "is connected to the grid"
  date | day: "was read on {date}"
  notes | note | comments | remarks: "has the note {quote}"
