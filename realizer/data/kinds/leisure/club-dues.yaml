version: 2
noun: member
class: person
words: dues | club dues
signs: member + amount due + amount paid
subject: "{@member}"
frames:
  member: "is called {name}"
  category | membership type: "is in the {term} category"
  amount due | dues:
    type: money
    say: "was billed {amount}[ for {@year:code}]"
  year: "is listed for {code}"
  amount paid:
    type: money
    say: "has paid {amount}[ by {@method:term}]"
  method | payment method: "pays by {term}"
