version: 2
noun: loan
class: record
words: library loan | book loan
signs: book + borrower + due date | renewals + due date | book + due date + returned | book + fine | borrower + due date + checkout date | book + borrower + checkout date | borrower + renewals | days overdue + fine | book + borrower + returned | member id + checkout date + due date | card no + book + due date | name + checkout date + due date + member id
subject: "{@borrower}'s loan of {@book} | the loan of {@book} | loan {@id}"
headline:
  - "{@borrower} borrowed {@book}[ by {@author}][ from {@branch:value}][ on {@checkout date:date}]"
frames:
  id | code | reference: "(ID {code})"
  book | book title | title | item | item title: "is for {name}"
  author: "is for a book by {name}"
  borrower | patron | member | borrowed by | reader | student: "was made to {name}"
  branch | library: "was made at {value}"
  checkout date | checked out | borrowed | borrow date | issue date | loan date | date out: "began on {date}"
  due date | due | due back: "is due on {date}"
  returned | return date: "was returned on {date} | has been returned"
  renewals | times renewed | renewed: "has had {number} renewals | has been renewed"
  overdue: "is overdue"
  days overdue: "is {measure} overdue | is {number} days overdue"
  fine | late fee | fine amount | overdue fee: "carries a fine of {amount}"
  card no | card number | library card | card: {type: code, say: "is on card {code}"}
  member id | patron id | borrower id: {type: code, say: "was made to member {code}"}
