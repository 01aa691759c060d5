version: 2
noun: vendor
class: organization
words: wedding vendor | event vendor
signs: vendor + service + quote | vendor + service + deposit paid | vendor + deposit paid + balance due
subject: "{@vendor} | {@name}"
frames:
  vendor: "is called {name}"
  service | category: "'s service is {quote}"
  contact: "'s contact is {name}"
  quote: {type: money, say: "quoted {amount}"}
  cost | total | total cost: {type: money, say: "charges {amount}"}
  deposit paid: "has received a deposit of {amount} | has received a deposit"
  deposit: "'s deposit is {amount}"
  balance due | balance: {type: money, say: "is still owed {amount}"}
  booked: "has been booked"
  contract signed: "has a signed contract"
