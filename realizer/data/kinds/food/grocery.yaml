version: 2
noun: product
class: product
words: grocery | grocery item | produce
signs: organic + price | shelf life + price | best before + price | price per kg | price per lb | shelf life + storage | aisle + shelf life | refrigerated + shelf life | organic + expiry date
subject: "{@name}"
frames:
  organic: "organic {kind} | is organic"
  vegan: "vegan {kind} | is vegan"
  vegetarian | veggie: "vegetarian {kind} | is vegetarian"
  gluten free: "gluten-free {kind} | is gluten-free"
  dairy free: "dairy-free {kind} | is dairy-free"
  allergens | contains: "contains {term}"
  contains nuts | nuts: "contains nuts"
  variety: "is of the {name} variety"
  brand | producer: "{kind} from {name} | is made by {name}"
  farm | grower: "is grown by {name}"
  category | department: "is in the {term} category"
  origin | country of origin | country: "comes from {value}"
  season | in season: "is in season | is in season in {term}"
  weight | net weight: "weighs {measure}"
  size | package size | pack size | volume: "comes in a {measure} pack | comes in a pack of {number}"
  price | unit price: "costs {amount}"
  price per kg: "costs {amount} per kilogram"
  price per lb | price per pound: "costs {amount} per pound"
  aisle: "is in aisle {code}"
  storage: "is stored {adjective} | has the storage advice {quote}"
  refrigerated: "is refrigerated"
  frozen: "is frozen"
  shelf life: "keeps for {measure}"
  best before | best by: "is best before {date}"
  expiry date | expiration date | use by: "expires on {date}"
  in stock | stock: "has {number} units in stock | is in stock"
