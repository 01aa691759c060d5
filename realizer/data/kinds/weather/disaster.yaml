version: 2
noun: disaster
class: event
words: disaster | natural disaster | flood
signs: people affected + deaths | deaths + damage | displaced | peak water level | people affected | type + deaths + injuries + location
subject: "{@name} | the {@type:term}"
frames:
  type | disaster type: "was {noun}"
  location | region | area: "struck {value}"
  country: "occurred in {value}"
  date | start date | year: "began on {date}"
  end date: "ended on {date}"
  cause: "was caused by {term}"
  river: "occurred on the {name}"
  peak water level | crest | peak level: "crested at {measure}"
  duration: "lasted {measure}"
  people affected | affected: "affected {number} people"
  displaced | people displaced: "displaced {number} people"
  homes damaged: "damaged {number} homes"
  homes destroyed: "destroyed {number} homes"
  deaths | fatalities | death toll | killed: "caused {number} deaths"
  injuries | injured: "caused {number} injuries"
  damage | damage cost | estimated damage | property damage: "caused {amount} in damage | caused {term} damage"
  evacuated | evacuees | people evacuated: "led to the evacuation of {number} people"
