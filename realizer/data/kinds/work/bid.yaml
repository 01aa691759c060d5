version: 2
noun: bid
class: record
words: bid
signs: bidder + amount + shortlisted | bidder + job + amount
subject: "{@bidder}'s bid | bid {@id}"
frames:
  bidder: "was made by {name}"
  job | project: "is for the {term}"
  amount | price: "comes to {amount}"
  weeks to complete: "allows {number} weeks for the work | allows {measure} for the work"
  rank: "is ranked number {number}"
  shortlisted: "has been shortlisted"
