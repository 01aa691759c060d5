version: 2
noun: power plant
class: place
words: power plant | power station | solar farm
signs: fuel + capacity | turbines + capacity | capacity + commissioned | capacity factor | homes powered | panels + capacity | annual output + capacity | panels + annual output | reactors | fuel + commissioned | fuel + decommissioned | turbines + operator
subject: "{@name}"
frames:
  capacity | installed capacity | nameplate capacity: "{measure} {kind} | has a capacity of {amount}"
  fuel | primary fuel | fuel type | energy source | technology: "{term} {kind} | runs on {term}"
  source: "'s source is {name}"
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
  operational from | operating since | in service from: "operated from {date} to {@operational to:date} | began operating on {date}"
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
  operational to | operational until | in service until | shutdown date: "stopped operating on {date}"
