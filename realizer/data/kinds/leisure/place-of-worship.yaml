version: 2
noun: place of worship
class: place
words: place of worship | church | mosque | synagogue | cathedral | temple
signs: denomination + congregation size | denomination + service times | pastor | diocese | denomination + built | congregation size | service times | denomination + capacity | denomination + founded + city
subject: "{@name}"
frames:
  denomination | religion | faith: "{name} {kind} | is {name}"
  type: "is {noun}"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  address | street address: "is located at {name}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  built | year built | construction year | built year: "was built on {date}"
  completed | year completed | completion year | completion date: "was completed on {date}"
  style | architectural style: "is in the {name} style"
  architect: "was designed by {name}"
  diocese: "belongs to {value}"
  pastor | priest | minister | rabbi | imam: "is led by {name}"
  congregation size | congregation: "has a congregation of {number}"
  members: "has a congregation of {number}"
  capacity | seats: "seats {number} people"
  service times: "holds services at {time} | holds services on {name}"
  services: "holds services at {time} | holds services on {name}"
  wheelchair accessible | wheelchair access: "is wheelchair accessible"
