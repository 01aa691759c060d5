version: 2
noun: refund
class: record
words: refund
signs: refunded to | amount + restocking fee + customer
subject: "refund {@id} | {@customer}'s refund | the refund for order {@order}"
frames:
  amount | total | amount refunded: "is for {amount}"
  customer | issued to | buyer | client: "was issued to {name}"
  issued by | processed by | agent: "was issued by {name}"
  date | processed | issued | refunded | created date: "was issued on {date}"
  order | order id | order number: "relates to order {code}"
  invoice | invoice number | original invoice: "relates to invoice {code}"
  refunded to: "was paid to the {term}"
  method | payment method: "was paid by {term}"
  reason: "gives {quote} as the reason"
  restocking fee: "carries a restocking fee of {amount}"
  partial: "is partial"
  approved by: "was approved by {name}"
