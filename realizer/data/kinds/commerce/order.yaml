version: 2
noun: order
class: record
words: order | sales order | online order
signs: customer + total + shipping method | customer + items + total | customer + date + shipping address | customer + total + shipped date | customer + total + payment method | customer + product + quantity | customer + carrier + date | gift wrap | shipping method + total | items + total + shipping address
subject: "order {@id} | {@customer}'s order"
frames:
  customer | buyer | client | ordered by | placed by | purchaser: "was placed by {name}"
  date | placed | placed date | ordered | ordered date | created date | purchase date: "was placed on {date}"
  channel | sales channel | platform: "was placed through {name}"
  store | seller | merchant | shop: "was placed with {name}"
  product | ordered item: "is for {@quantity:number} units of {name}[ at {@unit price:amount} each] | is for {name}"
  items | line items | products ordered: "contains {number} items | contains {nouns}"
  quantity | units: "is for {number} units[ at {@unit price:amount} each]"
  unit price | price each | price per unit: "has a unit price of {amount}"
  subtotal: "has a subtotal of {amount}"
  discount: "includes a discount of {amount}"
  coupon | coupon code | promo code | discount code: "uses the code {code}"
  tax | sales tax | vat: "includes {amount} in tax"
  shipping cost | shipping fee | delivery fee | freight: "has a shipping cost of {amount}"
  total | amount | grand total | value | total price:
    type: money
    say: "comes to {amount}"
  payment method | payment type | payment | paid with: "is paid by {term}"
  paid: "has been paid"
  gift: "is a gift"
  gift wrap | gift wrapped: "is gift-wrapped"
  shipping method | shipping | ship mode | delivery method: "has a shipping cost of {number} | ships by {term}"
  carrier | courier | shipper: "ships with {name}"
  shipping address | ship to | delivery address | shipping city | ship city | destination: "ships to {value}"
  shipped date | ship date | shipped: "was shipped on {date} | has been shipped"
  delivered date | delivered: "was delivered on {date} | has been delivered"
  estimated delivery | expected delivery | eta | estimated delivery date: "is expected on {date}"
  delivery date: "has a delivery date of {date}"
  tracking number | tracking | tracking code: "has the tracking number {code}"
