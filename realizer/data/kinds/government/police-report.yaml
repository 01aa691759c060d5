version: 2
noun: incident
class: record
words: police report | crime | crime report | traffic accident | collision
signs: offense + arrest | offense + precinct | offense + location + date | vehicles involved | officer + offense | arrest | offense + reported
subject: "incident {@id}"
frames:
  id | case number | incident number | report number | incident id: "(number {code})"
  offense | crime type | offence | primary type | incident type: "involved {term}"
  location | address | block | intersection | street: "occurred at {name}"
  neighborhood | district | city: "occurred in {value}"
  precinct | beat: "occurred in precinct {code}"
  date | occurred | incident date: "occurred on {date}"
  time: "occurred at {time}"
  weather: "occurred in {adjective} weather | occurred in {term}"
  reported | report date: "was reported on {date}"
  vehicles involved | vehicles: "involved {number} vehicles"
  weapon: "involved {noun}"
  victims: "involved {number} victims"
  cause | contributing factor: "was attributed to {term}"
  deaths | fatalities | death toll | killed: "caused {number} deaths"
  injuries | injured: "caused {number} injuries"
  damage | damage cost | estimated damage | property damage: "caused {amount} in damage | caused {term} damage"
  evacuated | evacuees | people evacuated: "led to the evacuation of {number} people"
  loss | property loss | value stolen: "caused a loss of {amount}"
  officer | responding officer: "was handled by {name}"
  arrest | arrest made | arrested: "led to an arrest"
