version: 2
noun: loan
class: record
words: loan | loan or credit | credit
signs: amount + interest rate + term | interest rate + monthly payment | amount + apr + term | borrower + amount + interest rate | apr + term | amount + credit score | lender + amount + term | days past due | collateral | borrower + amount + monthly payment | borrower + amount + maturity date | applicant + amount + credit score | borrower + balance + maturity date
subject: "{@borrower}'s {@type:term} loan | {@borrower}'s loan | loan {@id} | {@name}"
frames:
  id: "({code})"
  amount | principal | original amount | amount borrowed: "is for {amount}"
  type: "is a {term} loan"
  applicant: "was requested by {name}"
  borrower | customer | client: "was taken out by {name}"
  lender | bank | provider: "was issued by {name}"
  start date | origination date | issue date | disbursed | disbursement date | issued: "was issued on {date}"
  purpose: "is for {term}"
  term | duration | tenure | length: "runs for {measure} | has a term of {amount}"
  interest rate | rate | interest: "has an interest rate of {amount}"
  apr | annual percentage rate: "has an APR of {amount}"
  rate type: "has a {term} rate"
  monthly payment | monthly installment | emi: "has a monthly payment of {amount}"
  installment | payment: "has installments of {amount}"
  balance | outstanding balance | remaining balance | outstanding: "has {amount} outstanding"
  collateral | required collateral: "is secured by {noun}"
  secured: "is secured"
  credit score: "lists a credit score of {code}"
  grade: "is graded {code}"
  next payment | next payment date | next due date: "'s next payment is due on {date}"
  maturity date | end date | maturity: "matures on {date}"
  days past due: "is {number} days past due"
  defaulted | default: "is in default"
  fixed rate: "has a fixed rate"
