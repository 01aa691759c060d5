version: 2
noun: earthquake
class: event
words: earthquake | quake | seismic event
signs: magnitude + depth | epicenter | magnitude + tsunami | aftershocks | magnitude + fault | magnitude + deaths | magnitude + felt reports | magnitude + location + date
subject: "{@name} | earthquake {@id}"
headline:
  - "A magnitude {@magnitude} earthquake struck[ near {@epicenter:value}][ {@location:value}][ on {@date:date}][ on {@time:date}]"
frames:
  magnitude | mag: "had a magnitude of {amount}"
  epicenter | epicentre | nearest city | nearest town | nearest place: "was centered near {value}"
  location | place | region: "struck {value}"
  country: "occurred in {value}"
  date | datetime | timestamp | origin time | occurred | occurred at: "occurred on {date}"
  time: "occurred at {time} | occurred on {date}"
  latitude: "was centered at latitude {code} and longitude {@longitude:code} | had a latitude of {code}"
  depth | focal depth: "occurred at a depth of {amount}"
  duration: "lasted {measure}"
  intensity | max intensity | mmi: "had an intensity of {code}"
  fault: "occurred on the {name}"
  aftershocks: "was followed by {number} aftershocks"
  tsunami: "was flagged for a tsunami"
  tsunami warning: "prompted a tsunami warning"
  felt reports | felt: "drew {number} reports from people who felt it"
  deaths | fatalities | death toll | killed: "caused {number} deaths"
  injuries | injured: "caused {number} injuries"
  damage | damage cost | estimated damage | property damage: "caused {amount} in damage | caused {term} damage"
  evacuated | evacuees | people evacuated: "led to the evacuation of {number} people"
  id | code | reference: "(ID {code})"
  year: "took place on {date}"
