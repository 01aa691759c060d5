version: 2
noun: berth
class: record
words: berth | slip | mooring | marina berth
signs: shore power | berth + boat | slip + boat
subject: "berth {@berth} | slip {@slip} | berth {@id}"
frames:
  berth | berth number: "(berth {code})"
  slip | slip number: "(slip {code})"
  marina: "is at {value}"
  dock | pier | pontoon: "is on dock {code}"
  boat | vessel | boat name | vessel name: "is occupied by {name}"
  owner | tenant | boat owner: "is rented to {name}"
  boat length | length | loa: "holds a {measure} boat"
  max length: "takes boats of up to {amount}"
  depth: "has a depth of {amount}"
  draft: "allows for a draft of {amount}"
  shore power | power: "has shore power | has {measure} shore power"
  liveaboard: "is used as a home"
  monthly fee | monthly rate | monthly rent: "costs {amount} a month"
  annual fee: "costs {amount} a year"
  nightly rate: "costs {amount} a night"
  lease end | contract end | paid through: "is taken until {date}"
  notes | note | comments | remarks: "has the note {quote}"
