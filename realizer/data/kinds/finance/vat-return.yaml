version: 2
noun: VAT return
class: record
words: vat return
signs: output vat + input vat
subject: "the VAT return of {@business} | the VAT return"
frames:
  business | company: "is for {name}"
  period: "covers {name}"
  output vat:
    type: money
    say: "shows output VAT of {amount}"
  input vat:
    type: money
    say: "shows input VAT of {amount}"
  net vat due | vat due:
    type: money
    say: "shows {amount} due"
  submitted: "was submitted on {date} | has been submitted"
