version: 2
noun: order
class: record
words: order | sales order | online order | food order | customer order | web order | preorder
signs: customer + total + shipping method | customer + items + total | customer + date + shipping address | customer + total + shipped date | customer + total + payment method | customer + product + quantity | customer + carrier + date | gift wrap | shipping method + total | items + total + shipping address | customer + items + delivered date | customer + carrier + delivered date | fulfillment status | order type + total | date + shipping method + profit | sales rep + backordered | customer + preorder | recipient + total + deliver on | cancel reason + refund amount
subject: "order {@id} | {@customer}'s order | the order from {@store}"
frames:
  customer | buyer | client | ordered by | placed by | purchaser | account | sender | shopper: "was placed by {name}"
  date | placed | placed date | ordered | ordered date | created date | purchase date: "was placed on {date}"
  channel | sales channel | platform: "was placed through {name}"
  store | seller | merchant | shop | restaurant: "was placed with {name}"
  sales rep | salesperson | taken by: "was taken by {name}"
  region: "was placed in the {name} region"
  product | ordered item | item | drink | bouquet | dish: "is for {@quantity:number} units of {name}[ at {@unit price:amount} each] | is for {name}"
  items | line items | products ordered | dishes | order items: "contains {number} items | contains {nouns}"
  category | product category: "is in the {term} category"
  order type: "is a {term} order"
  preorder: "is a preorder"
  takeaway | takeout | to go: "is for takeout"
  recipient: "is addressed to {name}"
  quantity | units: "is for {number} units[ at {@unit price:amount} each]"
  unit price | price each | price per unit:
    type: money
    say: "has a unit price of {amount}"
  subtotal: "has a subtotal of {amount}"
  discount: "includes a discount of {amount}"
  coupon | coupon code | promo code | discount code: "uses the code {code}"
  tax | sales tax | vat: "includes {amount} in tax"
  shipping cost | shipping fee | delivery fee | freight: "has a shipping cost of {amount}"
  total | amount | grand total | value | total price | sales | order total | total amount:
    type: money
    say: "comes to {amount}"
  price: "has a price of {amount}"
  profit:
    type: money
    say: "has a profit of {amount}"
  payment status | financial status:
    say:
      - {when: payment status = paid, say: "has been paid"}
      - {when: payment status = unpaid, say: "has not been paid"}
      - {when: payment status = refunded, say: "has been refunded"}
      - {when: payment status = pending, say: "is awaiting payment"}
      - "has the payment status {quote}"
  payment method | payment type | payment | paid with: "is paid by {term}"
  paid: "has been paid"
  charged: "has been charged"
  gift: "is a gift"
  gift message | card message: "carries the message {quote}"
  card included: "includes a card"
  rush | expedited | rush order: "is a rush order"
  warehouse | ships from | fulfillment center: "ships from {value}"
  fulfillment status | shipping status | delivery status: "is {adjective} | has the fulfillment status {quote}"
  backordered | on backorder | backorder: "is on backorder"
  items shipped: "has {number} items shipped"
  items pending: "has {number} items pending"
  gift wrap | gift wrapped: "is gift-wrapped"
  shipping method | shipping | ship mode | delivery method: "has a shipping cost of {number} | ships by {adjective} delivery | ships by {term}"
  carrier | courier | shipper: "ships with {name}"
  shipping address | ship to | delivery address | shipping city | ship city | destination: "ships to {value}"
  shipped date | ship date | shipped: "was shipped on {date} | has been shipped"
  promised date | promised by: "is promised for {date}"
  required date | needed by: "is needed by {date}"
  deliver on: "is to be delivered on {date}"
  ready at | ready by | ready time: "is due to be ready at {time} | is due to be ready on {date}"
  pickup time | collection time: "is due for pickup at {time} | is due for pickup on {date}"
  delivered date | delivered: "was delivered on {date} | has been delivered"
  returned: "has been returned"
  canceled | cancelled | canceled date | cancelled date: "was canceled on {date} | has been canceled"
  cancel reason | cancellation reason: "gives {quote} as the reason for cancellation"
  refund amount | refunded amount: "has a refund of {amount}"
  estimated delivery | expected delivery | eta | estimated delivery date: "is expected on {date}"
  delivery date: "has a delivery date of {date}"
  tracking number | tracking | tracking code: "has the tracking number {code}"
  size: "specifies size {code}"
  color | colour: "specifies the color {term}"
  notes | note | comments | remarks: "has the note {quote}"
