version: 2
noun: farm
class: place
words: farm | ranch | orchard | vineyard
signs: crops + area | crops + acres | crops + hectares | livestock + acres | crops + livestock | crops + organic + owner | herd size | crops + irrigation | crops + soil | livestock + area | crops + founded | crops + owner
subject: "{@name}"
frames:
  organic | certified organic: "organic {kind} | is organic"
  type:
    say:
      - "is {noun}"
    values: {"dairy": "dairy farm", "poultry": "poultry farm", "arable": "arable farm", "mixed": "mixed farm", "livestock": "livestock farm", "sheep": "sheep farm", "cattle": "cattle farm", "fruit": "fruit farm", "vegetable": "vegetable farm", "grain": "grain farm", "crop": "crop farm"}
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  county: "{kind} in {value} | is in {value}"
  owner: "is owned by {name}"
  farmer | operator: "is run by {name}"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  crops | main crop | primary crop | produce: "grows {term}"
  livestock | animals: "keeps {number} animals | raises {term}"
  herd size: "has a herd of {number}"
  irrigation: "uses {term} irrigation | is irrigated"
  soil | soil type: "has {term} soil"
  workers | employees: "employs {number} people"
  farm shop | farm stand: "has a farm shop"
