version: 2
noun: child
class: person
words: pocket money | allowance | screen time
signs: child + earned + spent | child + saving for | child + minutes used | child + allowance
subject: "{@child}"
frames:
  child: "is called {name}"
  allowance | pocket money:
    type: money
    say: "gets an allowance of {amount}"
  earned:
    type: money
    say: "earned {amount}[ in the week ending {@week ending:date}]"
  week ending: "has a record for the week ending {date}"
  spent:
    type: money
    say: "spent {amount}"
  balance:
    type: money
    say: "has a balance of {amount}"
  saving for: "is saving for {nouns}"
  minutes used: "spent {number} minutes on the {@device:term} | used {number} minutes"
  device: "used the {term}"
  daily limit min | daily limit | daily limit minutes: "has a daily limit of {measure} | has a daily limit of {number} minutes"
  top app: "'s most used app was {name}"
