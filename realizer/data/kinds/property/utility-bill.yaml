version: 2
noun: bill
class: record
words: utility bill | electricity bill | energy bill | water bill | bill
signs: usage + amount + due date | usage + rate + amount | standing charge | usage + amount + provider | utility + amount + due date + customer | billing period + usage + amount
subject: "{@customer}'s {@utility:term} bill | {@customer}'s bill | bill {@id} | the {@utility:term} bill"
frames:
  customer | account holder: "is addressed to {name}"
  utility | utility type | service | type: "is for {term}"
  provider | supplier | company: "comes from {name}"
  account | account number: "is for account {code}"
  address | service address: "is for {name}"
  billing period | period | month: "covers {name}"
  period start | start date: "covers the period from {date} to {@period end:date} | covers the period from {date}"
  period end | end date: "covers the period to {date}"
  usage | consumption | energy used | units used: "shows usage of {amount}"
  rate | unit rate | tariff | price per kwh | rate per kwh | rate ($/kwh): "is charged at a unit rate of {amount}"
  standing charge | fixed charge: "includes a fixed charge of {amount}"
  amount | amount due | total | total due | charges: "comes to {amount}"
  due date | due: "is due on {date}"
  paid: "was paid on {date} | has been paid"
  autopay | auto pay: "is on autopay"
  previous reading: "shows a previous reading of {amount}"
  current reading: "shows a current reading of {amount}"
  late fee: "includes a late fee of {amount}"
  paperless: "is paperless"
