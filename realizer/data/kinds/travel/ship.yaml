version: 2
noun: vessel
class: product
words: ship | vessel | boat | yacht
signs: length + beam | gross tonnage | imo | home port + length | flag + deadweight | hull material + length | flag + length + year built | beam + draft | berths | home port + crew | teu
subject: "{@name} | the {@builder} {@model} | vessel {@imo}"
frames:
  length | length overall | loa: "{measure} {kind} | is {measure} long | has a length of {amount}"
  type: "is {noun}"
  builder | shipyard | manufacturer | make: "was built by {name}"
  model: "(model {code})"
  year built | built | year: "was built in {year}"
  launched: "was launched on {date}"
  flag | flag state: "sails under the flag of {value}"
  home port | port of registry: "is based in {value}"
  owner: "is owned by {name}"
  operator: "is operated by {name}"
  beam: "has a beam of {amount}"
  draft | draught: "has a draft of {amount}"
  gross tonnage | tonnage | gt: "has a gross tonnage of {amount}"
  deadweight | dwt: "has a deadweight of {amount}"
  hull material | hull: "has a {term} hull"
  engine | engine power: "has a {measure} engine | has a {name} engine"
  cabins: "has {number} cabins"
  berths: "has {number} berths"
  crew: "has a crew of {number}"
  passengers | passenger capacity: "carries {number} passengers"
  teu | capacity teu: "carries {number} TEU"
  top speed | maximum speed: "has a top speed of {amount}"
  price | asking price: "is priced at {amount}"
  imo | imo number:
    type: code
    say:
      - "has the IMO number {code}"
  berth: "is at berth {code}"
  next port: "sails next to {value}"
  moored at | mooring: "is moored at {value}"
  engine hours: "has {number} engine hours"
