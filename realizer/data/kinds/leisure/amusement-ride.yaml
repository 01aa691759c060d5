version: 2
noun: ride
class: product
words: roller coaster | coaster | amusement ride
signs: inversions | height requirement | park + top speed | park + drop | thrill level | riders per hour | drop + length
subject: "{@name}"
frames:
  type:
    say:
      - "is {noun}"
    values: {"steel": "steel ride", "wooden": "wooden ride", "family": "family ride", "water": "water ride", "dark": "dark ride"}
  park | theme park | amusement park: "{kind} at {value} | is at {value}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  manufacturer | builder: "was built by {value}"
  height: "is {measure} tall"
  length | track length: "is {measure} long"
  drop | drop height: "has a drop of {amount}"
  inversions | loops: "has {number} inversions"
  top speed | speed | max speed: "reaches {measure}"
  duration | ride time: "lasts {measure} | lasts {code}"
  height requirement | minimum height: "requires riders to be at least {measure} tall"
  riders per hour | hourly capacity: "carries {number} riders an hour"
  thrill level: "has a thrill level of {name}"
  intensity: "has a thrill level of {name}"
  wait time: "has a wait of {amount}"
  material: "is made of {term}"
