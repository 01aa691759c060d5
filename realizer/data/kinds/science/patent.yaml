version: 2
noun: patent
class: work
words: patent
signs: inventor + filing date | inventor + assignee | patent number | claims + filing date | inventor + claims | inventor + grant date | claims + assignee | inventor + citations
subject: "{@name} | patent {@patent number}"
frames:
  patent number | publication number: "(patent {code})"
  number: "(patent {code})"
  type: "{term} {kind} | is of the {term} type"
  inventor: "names {name} as inventor"
  assignee | owner | holder: "is assigned to {value}"
  applicant: "was filed by {value}"
  filing date | filed | application date: "was filed on {date}"
  country | jurisdiction: "was filed in {value}"
  grant date | granted | issue date | issued: "was granted on {date} | has been granted"
  claims: "has {number} claims"
  citations: "has {number} citations"
  field | technology: "is in the field of {term}"
  classification | ipc | cpc: "is classified as {code}"
  expiry date | expires | expiration date: "expires on {date}"
