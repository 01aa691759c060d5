version: 2
noun: storm
class: event
words: storm | hurricane | cyclone | typhoon | tornado
signs: category + max wind | landfall | max wind + min pressure | storm surge | ef rating | formed + dissipated | max wind + deaths | max wind + basin
subject: "{@name}"
frames:
  category | saffir simpson category: "Category {count} {kind} | reached Category {count} | was classed as {noun}"
  type: "was {noun}"
  ef rating | ef scale | fujita scale: "was rated {code}"
  basin: "{kind} in the {name} basin | formed in the {name} basin"
  year | season: "occurred on {date}"
  date: "occurred on {date}"
  formed: "formed on {date}"
  start date: "formed on {date}"
  max wind | max wind speed | wind speed | peak winds | max sustained winds: "had winds of {amount}"
  min pressure | lowest pressure | pressure: "had a pressure of {amount}"
  landfall | landfall location: "made landfall on {date} | made landfall in {value}[ on {@landfall date:date}] | made landfall"
  landfall date: "made landfall on {date}"
  location | areas affected | affected areas | region | state: "affected {value}"
  path length: "traveled {measure}"
  rainfall: "brought {measure} of rain"
  storm surge: "brought a storm surge of {amount}"
  deaths | fatalities | death toll | killed: "caused {number} deaths"
  injuries | injured: "caused {number} injuries"
  damage | damage cost | estimated damage | property damage: "caused {amount} in damage | caused {term} damage"
  evacuated | evacuees | people evacuated: "led to the evacuation of {number} people"
  dissipated: "ended on {date}"
  end date: "ended on {date}"
  made landfall: "made landfall"
