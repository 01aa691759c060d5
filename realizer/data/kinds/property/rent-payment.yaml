version: 2
noun: rent
class: record
words: rent payment | rent roll | rent ledger
signs: tenant + rent due | tenant + amount paid | tenant + month + rent
subject: "{@tenant}'s rent for {@month} | {@tenant}'s rent"
frames:
  tenant | renter: "is owed by {name}"
  unit | apartment | apt | flat: "is for apartment {code}"
  property | address: "is for {name}"
  month | period: "covers {name}"
  rent due | rent | amount due | amount: "comes to {amount}"
  due date | due | deadline | due by: "is due on {date}"
  amount paid | received | rent paid: "was met with a payment of {amount}[ on {@paid on:date}]"
  paid on | date paid | payment date | paid: "was paid on {date} | has been paid"
  method | payment method: "was paid by {term}"
  late: "was late"
  late fee: "carries a late fee of {amount}"
  balance: "has a balance of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
