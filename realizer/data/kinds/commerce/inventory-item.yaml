version: 2
noun: item
class: product
words: inventory | stock item | inventory item | part
signs: reorder level | quantity + bin | sku + quantity + supplier | last restocked | quantity + unit cost + supplier | quantity + reserved | on order | safety stock | sku + quantity + warehouse | quantity + warehouse + unit cost | par level | part number + quantity + supplier | part number + quantity + warehouse | quantity + cost + supplier + warehouse
subject: "{@name} | {@product} | item {@sku} | part {@part number} | item {@id}"
frames:
  product: "is listed as {name}"
  sku | stock code: "(SKU {code})"
  part number: "(part number {code})"
  category: "is in the {term} category"
  quantity | on hand | quantity on hand | stock | in stock | stock level | units in stock | quantity in stock | current stock: "has {number} units in stock[ at {@warehouse:name}] | is in stock"
  reserved | allocated: "has {number} units reserved"
  on order | units on order | incoming: "has {number} units on order"
  reorder level | reorder point | reorder threshold | minimum stock: "has a reorder level of {number}"
  reorder quantity: "has a reorder quantity of {amount}"
  safety stock: "has a safety stock of {amount}"
  warehouse | location | site | store: "is stored at {name}"
  aisle: "is kept in aisle {code}[ in bin {@bin:code}]"
  shelf | rack: "is kept on shelf {code}"
  bin | bin location: "is kept in bin {code}"
  supplier | vendor: "is supplied by {name}"
  lead time: "has a lead time of {amount}"
  unit cost | cost per unit: "costs {amount} per unit"
  cost: "has a cost of {amount}"
  unit price | price | selling price: "sells for {amount}"
  last restocked | restocked | last restock date | last received: "was last restocked on {date}"
  last counted | last count date: "was last counted on {date}"
  expiry date | expiration date | expires: "expires on {date}"
  discontinued: "has been discontinued"
  par level: "has a par level of {amount}"
  last ordered | last order date: "was last ordered on {date}"
  notes | note | comments | remarks: "has the note {quote}"
