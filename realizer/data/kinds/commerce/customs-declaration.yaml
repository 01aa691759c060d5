version: 2
noun: declaration
class: record
words: customs declaration
signs: hs code + declared value | importer + hs code
subject: "the declaration by {@importer} | the declaration for shipment {@shipment:code} | declaration {@id}"
frames:
  importer: "was made by {name}"
  goods: "covers {term}[ from {@country of origin:value}]"
  country of origin: "covers goods from {value}"
  hs code:
    type: code
    say: "lists HS code {code}"
  declared value: "lists a value of {amount}"
  duty rate: "lists a duty rate of {amount}"
  shipment | shipment id: "is for shipment {code}"
