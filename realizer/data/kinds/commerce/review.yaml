version: 2
noun: review
class: record
words: review | product review | customer review | user review | feedback
signs: helpful votes + rating | product + rating + text | reviewer + rating + product | reviewer + stars + product | reviewer + rating + text | reviewer + stars + text | verified purchase + rating | verified purchase + stars
subject: "{@reviewer}'s review of {@product} | {@reviewer}'s review | review {@id} | the review of {@product}"
headline:
  - "{@reviewer} gave {@product} {@stars:number} stars[ on {@date:date}]"
  - "{@reviewer} gave {@product} a rating of {@rating:amount}[ on {@date:date}]"
frames:
  reviewer | author | user | username | customer | guest: "was written by {name}"
  product | item | item reviewed | business | restaurant | hotel: "is about {name}"
  date | posted | posted date | date published | created date: "was posted on {date}"
  platform | source | site: "was posted on {name}"
  stars | star rating: "gives {number} stars"
  rating | score | rating value: "gives a rating of {amount}"
  title | headline | summary: "is titled {quote}"
  text | comment | body | content: "says {quote}"
  pros: "praises {term}"
  cons: "criticizes {term}"
  sentiment: "is {adjective}"
  verified purchase | verified | verified buyer: "comes from a verified purchase"
  recommend | would recommend | recommended: "includes a recommendation"
  helpful votes | helpful | upvotes: "has {number} helpful votes"
  id: "(ID {code})"
  location | branch | store: "is about the {name} location"
  replied | responded: "has had a reply"
