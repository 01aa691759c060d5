version: 2
noun: credit note
class: record
words: credit note | credit memo
signs: against invoice
subject: "credit note {@id} | the credit note for {@customer}"
frames:
  amount | total: "is for {amount}"
  customer | issued to | client: "was issued to {name}"
  date | issued | issue date: "was issued on {date}"
  against invoice | invoice | original invoice: "applies to invoice {code}"
  reason: "gives {quote} as the reason"
