version: 2
noun: fire
class: event
words: wildfire | fire | bushfire
signs: containment | acres burned | area burned | structures destroyed | firefighters | evacuation order
subject: "{@name}"
frames:
  location | county | region | state: "{kind} in {value} | broke out in {value}"
  start date | started | date | discovered | ignition date: "started on {date}"
  cause:
    say:
      - "was caused by {term}"
    values: {"human": "human activity", "unknown": "an unknown source", "under investigation": "a source still under investigation"}
  acres burned: "has burned {measure} | has burned {number} acres"
  acres: "has burned {measure} | has burned {number} acres"
  area burned | burned area | hectares burned: "has burned {measure}"
  size: "has burned {measure}"
  containment | percent contained | contained: "is {amount} contained | was contained on {date} | is contained"
  containment date: "was contained on {date}"
  structures destroyed | buildings destroyed: "has destroyed {number} structures"
  homes destroyed: "has destroyed {number} homes"
  firefighters | personnel: "has {number} personnel assigned"
  evacuation order | evacuations: "led to {number} evacuations | prompted an evacuation order"
  deaths | fatalities | death toll | killed: "caused {number} deaths"
  injuries | injured: "caused {number} injuries"
  damage | damage cost | estimated damage | property damage: "caused {amount} in damage | caused {term} damage"
  evacuated | evacuees | people evacuated: "led to the evacuation of {number} people"
  year: "took place on {date}"
  fuel | fuel type: "is fueled by {term}"
