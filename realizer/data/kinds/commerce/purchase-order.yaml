version: 2
noun: purchase order
class: record
words: purchase order | po | requisition
signs: supplier + total + expected delivery | supplier + approved by | supplier + requested by | supplier + item + quantity + date | supplier + item + quantity + unit price
subject: "purchase order {@id} | the purchase order to {@supplier}"
frames:
  supplier | vendor: "was placed with {name}"
  date | order date | issue date | created date: "was placed on {date}"
  requested by | buyer | requester | ordered by: "was requested by {name}"
  department: "was raised by the {name} department"
  item | product | material | description | item description | product description: "is for {@quantity:number} units of {name}[ at {@unit price:amount} each] | is for {name}"
  quantity | units | quantity ordered: "is for {number} units"
  line items | lines: "has {number} line items"
  unit price | unit cost: "has a unit price of {amount}"
  total | amount | value | total cost: "comes to {amount}"
  approved by: "was approved by {name}"
  approver: "names {name} as the approver"
  acknowledged: "has been acknowledged"
  approved: "was approved on {date} | has been approved"
  payment terms | terms: "has payment terms of {name}"
  ship to | deliver to | delivery address: "ships to {value}"
  expected delivery | due date | expected date | required by | eta: "is due on {date}"
  received | received date: "was received on {date} | has been received"
  delivery date: "has a delivery date of {date}"
