version: 2
noun: statement
class: record
words: royalty statement
signs: copies sold + royalty rate | advance recouped
subject: "{@author}'s royalty statement"
frames:
  author: "is for {name}"
  book | title: "covers {name}"
  copies sold: "shows {number} copies sold"
  royalty rate: "shows a royalty rate of {amount}"
  earned | royalties:
    type: money
    say: "shows {amount} earned"
  advance recouped: "shows the advance as recouped"
