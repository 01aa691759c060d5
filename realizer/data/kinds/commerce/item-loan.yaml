version: 2
noun: loan
class: record
words: equipment loan | equipment checkout | key checkout | key loan | tool loan | instrument loan | device checkout
signs: item + borrower + due date | item + checked out + returned | item + lent to | item + issued to | item + borrower + returned | item + borrower + checked out | borrower + item + fee per term | pieces out + pieces back | issued to + condition out | item + borrower + condition out
subject: "the loan of {@title} to {@issued to} | the loan of the {@item:term} to {@borrower} | the loan of the {@item:term} to {@lent to} | the loan of the {@item:term} to {@issued to} | the loan of the {@item:term} | the loan to {@borrower} | the loan to {@issued to}"
headline:
  - "{@borrower} borrowed the {@item:term}[ on {@checked out:date}]"
  - "The {@item:term} was lent to {@lent to}[ on {@checked out:date}]"
  - "The {@item:term} was issued to {@issued to}[ on {@checked out:date}]"
  - "The {@key:name} key was issued to {@issued to}[ on {@checked out:date}]"
frames:
  item | tool | equipment | gear | device | instrument | toy | what | laptop | kit | chair | wheelchair: "is of the {term}"
  key: "is of the {name} key"
  title | textbook: "is of {name}"
  borrower | name | borrowed by | checked out by | checked out to | member | student | family: "was made to {name}"
  lent to | loaned to: "was made to {name}"
  issued to: "was made to {name}"
  lender | lent by | issued by: "was made by {name}"
  checked out | checkout date | date out | out | issued | since | borrowed | lent | loan date | date: "began on {date}"
  copy | copy number: "is for copy {code}"
  asset tag | tag: "is for the item marked {code}"
  condition out: "lists the item in {term} condition"
  accessories | includes: "includes {nouns}"
  case included | case: "includes a case"
  charger | charger included: "includes a charger"
  pieces out: "went out with {number} pieces"
  pieces back: "came back with {number} pieces"
  due date | due | due back | return by: "is due back on {date}"
  weeks: "runs for {number} weeks"
  days | loan days | trial days: "runs for {number} days | runs for {measure}"
  fee per term | termly fee:
    type: money
    say: "costs {amount} a term"
  fee:
    type: money
    say: "costs {amount}"
  deposit | deposit paid: "is secured by a deposit of {amount} | is secured by a deposit"
  replacement cost:
    type: money
    say: "carries a replacement cost of {amount}"
  renewals: "has had {number} renewals"
  reminders sent | reminders: "has prompted {number} reminders"
  returned | return date | date in: "was returned on {date} | has been returned"
  condition in | condition on return: "came back in {term} condition"
  overdue: "is overdue"
  notes | note | comments | remarks: "has the note {quote}"
