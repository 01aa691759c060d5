version: 2
noun: badge
class: record
words: access badge | key card
signs: holder + areas + reported lost | holder + areas + deactivated
subject: "{@holder}'s badge | badge {@id}"
frames:
  holder: "belongs to {name}"
  areas | access areas: "gives access to the {term}"
  issued: "was issued on {date}"
  reported lost: "has been reported lost"
  deactivated: "was deactivated on {date} | has been deactivated"
