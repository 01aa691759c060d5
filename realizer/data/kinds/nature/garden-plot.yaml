version: 2
noun: plot
class: record
words: garden plot | allotment | garden bed | raised bed
signs: gardener + crops | plot + gardener | bed + crop + planted | plot + annual fee + size
subject: "plot {@plot} | bed {@bed:numeral} | {@bed} | plot {@id}"
frames:
  plot | plot number: "(plot {code})"
  bed: "(bed {code})"
  gardener | holder | plot holder | tenant | member: "is tended by {name}"
  tenant since | held since | member since: "has had the same holder since {date}"
  size | area: "measures {measure} | measures {name}"
  crops | crop | plants | growing: "is planted with {term}"
  variety: "grows the {name} variety"
  planted | planting date: "was planted on {date}"
  sown: "has a sowing date of {date}"
  expected harvest | harvest date: "should be ready on {date}"
  sun | sun exposure: "gets {term}"
  raised bed | raised: "has a raised bed"
  water access: "has water access"
  irrigation: "has {term} irrigation | is irrigated"
  organic: "is organic"
  mulched: "is mulched"
  annual fee | fee | annual rent | rent per year: "costs {amount} a year"
  shed: "has a shed"
  greenhouse: "has a greenhouse"
  fee paid | paid: "has been paid for"
  last watered: "was last watered on {date}"
  notes | note | comments | remarks: "has the note {quote}"
