version: 2
noun: mortgage
class: record
words: mortgage | mortgage loan | home loan
signs: down payment + interest rate | property value + amount | loan to value | property + amount + interest rate | closing costs | down payment + monthly payment | fixed period | borrower + lender + rate type + monthly payment
subject: "{@borrower}'s mortgage | mortgage {@id} | {@name}"
frames:
  amount | loan amount | principal: "is for {amount}"
  borrower | customer | applicant: "was taken out by {name}"
  lender | bank: "was issued by {name}"
  property | address | property address: "is secured on {name}"
  property value | home value | appraised value: "is on a property worth {amount}"
  purchase price | home price: "is on a purchase of {amount}"
  term | loan term | length: "runs for {measure} | has a term of {amount}"
  interest rate | rate: "has a {@rate type:term} interest rate of {amount} | has an interest rate of {amount}"
  rate type: "has a {term} rate"
  type | loan type: "is a {term} mortgage"
  fixed period | fixed for: "is fixed for {measure}"
  fixed until: "has a rate fixed until {date}"
  first time buyer: "is for a first-time buyer"
  escrow: "has {amount} in escrow | includes escrow"
  apr: "has an APR of {amount}"
  down payment | deposit: "has a down payment of {amount}"
  loan to value | ltv: "has a loan-to-value ratio of {amount}"
  monthly payment: "has a monthly payment of {amount}"
  closing costs: "has closing costs of {amount}"
  balance | remaining balance | outstanding balance: "has {amount} outstanding"
  start date | origination date | closing date: "began on {date}"
  maturity date | end date: "matures on {date}"
