version: 2
noun: application
class: record
words: credit application | loan application
signs: applicant + credit score + decision | applicant + requested amount + annual income | debt to income
subject: "{@applicant}'s application | application {@id}"
frames:
  applicant | borrower | customer: "was made by {name}"
  requested amount | amount requested | loan amount | amount: "is for {amount}"
  purpose | loan purpose: "is for {nouns} | 's purpose is {quote}"
  submitted | application date | date: "was submitted on {date}"
  credit score | fico: "lists a credit score of {code}"
  annual income: "lists an annual income of {amount}"
  income: "lists an income of {amount}"
  debt to income | dti | debt to income ratio: "lists a debt-to-income ratio of {amount}"
  decision | outcome: "was {adjective} | has the decision {quote}"
