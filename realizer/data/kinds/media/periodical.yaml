version: 2
noun: publication
class: work
words: magazine | newspaper | periodical | journal | newsletter
signs: circulation + frequency | issn + publisher | impact factor | circulation + editor | frequency + editor + publisher | circulation | issn | editor + frequency | issues per year | subscribers + open rate | print run + cover price
subject: "{@name}"
frames:
  frequency | publication frequency: "{term} {kind} | comes out {term}"
  type: "is {noun}"
  topic | category | subject | field | focus: "covers {term}"
  city | headquarters: "{kind} based in {value} | is based in {value}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  publisher: "is published by {value}"
  editor | editor in chief: "is edited by {name}"
  circulation: "has a circulation of {number}"
  subscribers: "has {number} subscribers"
  impact factor: "has an impact factor of {amount}"
  open access: "is open access"
  peer reviewed: "is peer-reviewed"
  cover price: "has a cover price of {amount}"
  format: "is available in {term} format"
  price: "costs {amount}"
  language | in language | lang: "is in {name}"
  issn: "(ISSN {code})"
  issues per year: "publishes {number} issues a year"
  print run: "has a print run of {number}"
  written by | writer: "is written by {name}"
  open rate: "has an open rate of {amount}"
  subscription price: "costs {amount} for a subscription"
  paid: "is a paid publication"
  paywall: "has a paywall"
