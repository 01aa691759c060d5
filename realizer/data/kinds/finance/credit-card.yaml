version: 2
noun: credit card
class: product
words: credit card | card | payment card
signs: annual fee + apr | credit limit + apr | annual fee + cash back | credit limit + minimum payment | annual fee + signup bonus | cardholder + credit limit | available credit | annual fee + rewards | foreign transaction fee | intro apr | monthly limit + spent this month
subject: "{@name} | {@cardholder}'s card"
frames:
  network | brand: "{name} {kind} | runs on the {name} network"
  issuer | bank | provider: "{kind} from {name} | is issued by {name}"
  cardholder | holder | issued to: "is held by {name}"
  last4 | last four | last 4:
    type: code
    say:
      - "ends in {code}"
  annual fee:
    say:
      - when: annual fee = 0
        say: "has no annual fee"
      - "has an annual fee of {amount}"
  apr | purchase apr | annual percentage rate: "has an APR of {amount}"
  interest rate: "has an interest rate of {amount}"
  intro apr: "has an introductory APR of {amount}"
  credit limit | limit: "has a credit limit of {amount}"
  monthly limit: "has a monthly limit of {amount}"
  spent this month: "has {amount} in spending this month"
  virtual: "is virtual"
  balance | current balance: "has a balance of {amount}"
  available credit: "has {amount} of available credit"
  foreign transaction fee | foreign fee: "has a foreign transaction fee of {amount} | has a foreign transaction fee"
  cash back | cashback | cashback rate | cash back rate: "earns {amount} cash back | earns cash back"
  rewards | reward type | rewards rate: "has rewards of {number} | earns {amount} in rewards | earns {term}"
  signup bonus | sign up bonus | welcome bonus: "offers a sign-up bonus of {amount} | offers a sign-up bonus of {name}"
  perks | benefits: "offers {nouns}"
  minimum payment: "requires a minimum payment of {amount}[ by {@due date:date}]"
  due date | payment due | payment due date: "'s payment is due on {date}"
  minimum credit score: "requires a credit score of at least {code}"
  contactless | contactless payment: "supports contactless payment"
  expiry | expiry date | expires: "expires on {date}"
