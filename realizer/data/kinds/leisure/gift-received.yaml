version: 2
noun: gift
class: record
words: gift received | thank you list
signs: gift received + thank you sent | gift received + occasion
subject: "the gift from {@name}"
frames:
  name | from | giver | given by | guest: "came from {name}"
  gift received | gift | present: "was {nouns}"
  occasion: "'s occasion was {quote}"
  date | date received: "was received on {date}"
  thank you sent | thanked | thank you card sent: "was acknowledged on {date} | has been acknowledged with a thank-you"
