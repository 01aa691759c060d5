version: 2
noun: part
class: product
words: spare part | auto part | replacement part
signs: fits + part number | fits + oem number | fits + stock + price
subject: "{@name} | part {@part number}"
frames:
  part number | part no: {type: code, say: "(part number {code})"}
  oem number | oem: {type: code, say: "has the OEM number {code}"}
  brand | manufacturer: "is made by {name}"
  fits | fitment | compatible with | compatible models | compatible vehicles: "fits the {name}"
  material: "is made of {term}"
  price: "costs {amount}"
  list price | msrp: "has a list price of {amount}"
  stock | in stock | quantity | on hand: "has {number} units in stock | is in stock"
  bin: "is kept in bin {code}"
