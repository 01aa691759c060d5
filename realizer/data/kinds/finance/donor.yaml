version: 2
noun: donor
class: person
words: donor | benefactor
signs: total given | largest gift | first gift year
subject: "{@name}"
frames:
  total given | lifetime giving | total donated:
    type: money
    say: "has given {amount} in all"
  gifts | gift count: "has made {number} gifts"
  first gift year | first gift | first gift date: "first gave on {date}"
  last gift date | last gift: "last gave on {date} | last gave {amount}"
  largest gift:
    type: money
    say: "has made a largest gift of {amount}"
  interests: "is interested in {term}"
  anonymous: "gives anonymously"
