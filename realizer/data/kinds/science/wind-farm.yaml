version: 2
noun: wind farm
class: place
words: wind farm
signs: turbines + offshore | turbines + homes powered | turbines + hub height
subject: "{@name}"
frames:
  capacity | installed capacity | nameplate capacity: "{measure} {kind} | has a capacity of {amount}"
  fuel | primary fuel | fuel type | energy source | technology | source: "{term} {kind} | runs on {term}"
  type:
    say:
      - "is {noun}"
    values: {"solar": "solar power plant", "wind": "wind power plant", "nuclear": "nuclear power plant", "coal": "coal power plant", "gas": "gas power plant", "natural gas": "natural gas power plant", "geothermal": "geothermal power plant", "hydroelectric": "hydroelectric power plant", "hydro": "hydro power plant", "biomass": "biomass power plant"}
  offshore: "offshore {kind} | is offshore"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  operator: "is operated by {value}"
  owner: "is owned by {value}"
  commissioned | commissioning year | year commissioned | commission date | online since: "was commissioned on {date}"
  turbines: "has {number} turbines"
  panels | solar panels: "has {number} panels"
  reactors: "has {number} reactors"
  units: "has {number} units"
  annual output | annual generation | annual production: "generates {measure} a year"
  homes powered | households served: "powers {number} homes"
  capacity factor: "has a capacity factor of {amount}"
  efficiency: "has an efficiency of {amount}"
  emissions | co2 emissions: "emits {measure}"
  decommissioned: "was decommissioned on {date} | has been decommissioned"
  hub height: "has a hub height of {amount}"
  rotor diameter: "has a rotor diameter of {amount}"
