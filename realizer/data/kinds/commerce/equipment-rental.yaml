version: 2
noun: rental
class: record
words: tool rental | equipment rental | equipment loan | equipment checkout | key checkout | bike rental
signs: item + daily rate + deposit | item + borrower + due date | item + checked out + returned | item + due date + deposit
subject: "{@borrower}'s rental | rental {@id}"
headline:
  - "{@borrower} took out the {@item:term}[ on {@date:date}]"
frames:
  item | tool | equipment | gear | device | key | instrument: "is for the {term}"
  borrower | customer | renter | rented by | checked out by | checked out to | issued to | member: "was made to {name}"
  checked out | date | date out | rental date | start date | rented | checkout date | pickup date: "began on {date}"
  days | rental days | duration: "runs for {measure} | runs for {number} days"
  due date | due | due back | return by | end date: "is due back on {date}"
  daily rate | rate per day | rate: "costs {amount} a day"
  hourly rate: "costs {amount} an hour"
  total | cost: "comes to {amount}"
  deposit: "requires a deposit of {amount}"
  returned | return date | date in: "was returned on {date} | has been returned"
  late fee: "carries a late fee of {amount}"
  damage waiver | insurance: "includes a damage waiver"
  damaged: "ended with damage"
  overdue: "is overdue"
  id | code | reference: "(ID {code})"
  notes | note | comments | remarks: "has the note {quote}"
