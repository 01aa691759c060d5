version: 2
noun: lead
class: person
words: lead | prospect | sales lead
signs: source + score + company | company + source + owner | company + last contacted | source + score + owner | source + owner + stage | next follow up | source + qualified | source + estimated value + company | downloaded + job title | company size + job title
subject: "{@name} | {@contact} | lead {@id}"
frames:
  contact: "is listed as {name}"
  job title | title | position | role: "is {noun}"
  company | organization | account: "{kind} at {name} | works at {name}"
  industry: "works in {term}"
  city | location: "is based in {value}"
  source | channel: "came in through {nouns}"
  company size: "works at a company of size {name}"
  downloaded: "downloaded the {term}"
  campaign: "came from the {name} campaign"
  created date | created | date added: "was added on {date}"
  interest | interested in | product interest: "is interested in {name}"
  score: "has a lead score of {amount}"
  stage: "is at the {term} stage"
  budget: "has a budget of {amount}"
  estimated value | value | potential value | deal size: "represents a potential deal of {amount}"
  owner | assigned to | sales rep | rep: "is assigned to {name}"
  last contacted | last contact | last contact date: "was last contacted on {date}"
  next follow up | follow up date | follow up: "is due for a follow-up on {date}"
  qualified: "is qualified"
  converted: "has converted"
  date: "has an entry dated {date}"
