version: 2
noun: sighting
class: record
words: sighting | wildlife observation | bird sighting
signs: species + observer | species + count + location | species + behavior + date | species + date + location | behavior + habitat + time | date + location + behavior
subject: "the sighting of the {@species:term} | sighting {@id}"
headline:
  - "{@observer} recorded the {@species:term}[ at {@location:value}][ on {@date:date}]"
frames:
  species | common name | bird | animal: "was of the {term}"
  observer | observed by | recorded by | reported by: "was reported by {name}"
  location | site | locality | where: "was made {placed} | was made at {value}"
  date | observed | observation date | when: "was made on {date}"
  adults: "involved {number} adults"
  juveniles | young: "involved {number} juveniles"
  time: "was made at {time}"
  count | individuals | number seen: "involved {number} individuals"
  behavior | behaviour | activity: "involved {term} behavior"
  habitat: "was made in {term} habitat"
  weather: "was made in {term} weather"
  verified | confirmed: "has been verified"
  photo | photographed: "has a photo"
