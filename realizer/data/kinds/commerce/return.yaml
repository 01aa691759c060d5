version: 2
noun: return
class: record
words: return | rma | return request | product return
signs: order + reason + product | restocking fee | order + reason + refund amount | product + reason + refund amount | item + size returned | product + resolution + condition | product + reason + refund method
subject: "return {@id} | {@customer}'s return | the return for order {@order}"
frames:
  customer | buyer | requested by: "was requested by {name}"
  date | request date | requested | requested date | created date: "was requested on {date}"
  product | item: "is for {@quantity:number} units of {name} | is for the {name}[ from order {@order:code}]"
  order | order id | order number | original order: "is for order {code}"
  quantity | units: "covers {number} units"
  reason | reason code: "gives {quote} as the reason"
  condition | item condition: "lists the condition as {term}"
  received | received date: "was received on {date} | has been received"
  approved: "has been approved"
  refund amount | amount | refund: "carries a refund of {amount}"
  resolution: "is resolved with {nouns}"
  size returned: "involves the return of size {code}"
  size sent | replacement size: "has a replacement in size {code}"
  refund method | method | refund type: "is refunded by {term}"
  had receipt | receipt: "came with a receipt"
  restocked: "has been restocked"
  restocking fee: "carries a restocking fee of {amount}"
  refunded | refunded date: "was refunded on {date} | has been refunded"
  exchange: "is an exchange"
  item received | received back: "has been received"
  purchased | purchase date: "'s purchase date is {date}"
  return date | returned | date returned: "has a return date of {date}"
