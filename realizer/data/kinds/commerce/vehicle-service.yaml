version: 2
noun: service
class: record
words: service record | vehicle service | repair | service
signs: vehicle + odometer + cost | vehicle + mechanic | vehicle + work + garage | vehicle + labor cost | vehicle + oil grade | vehicle + engine hours | vehicle + filter replaced
subject: "the service of the {@vehicle} | service {@id}"
headline:
  - "The {@vehicle} was serviced[ at {@garage}][ by {@mechanic}] on {@date:date}"
frames:
  vehicle | car | tractor | truck | van: "was for {name}"
  engine hours: "was done at {number} engine hours"
  oil grade | oil type | oil | oil weight: "used {name} oil"
  filter replaced | filter changed | oil filter: "included a filter change"
  filters changed | filters replaced: "included new {term} filters"
  greased: "included greasing"
  tires rotated | tyres rotated | tire rotation: "included a tire rotation"
  next service hours: "'s follow-up is due at {measure} | 's follow-up is due at {number} hours"
  date: "took place on {date}"
  garage | shop | workshop | service center: "was done at {name}"
  mechanic | technician: "was done by {name}"
  work | type | work done | work performed: "included {nouns}"
  odometer | mileage: "was done at {measure} | was done at an odometer reading of {number}"
  parts replaced | parts: "included replacing {term}"
  labor hours | labor time: "took {measure} of labor | took {number} hours of labor"
  parts cost: "cost {amount} in parts"
  labor cost: "cost {amount} in labor"
  cost | total | amount: "came to {amount}"
  under warranty | warranty: "was covered by warranty"
  next service | next service date | next service due: "'s follow-up is due on {date} | 's follow-up is due at {measure}"
  next due | next due miles | next service mileage: "is next due at {measure} | is next due on {date} | is next due at {amount}"
