version: 2
noun: paint
class: product
words: paint | wall paint | paint color
signs: room + finish + gallons | room + finish + coats
subject: "{@name}"
frames:
  brand | manufacturer: "{kind} from {name} | is made by {name}"
  color code | colour code | code: "(color code {code})"
  room | area: "is for the {term}"
  finish | sheen: "has a {term} finish"
  gallons: "'s quantity is {number} gallons | 's quantity is {measure}"
  liters | litres: "'s quantity is {number} liters | 's quantity is {measure}"
  coats: "takes {number} coats"
  price | cost: "costs {amount}"
