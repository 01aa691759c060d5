version: 2
noun: gift
class: record
words: wish list | wishlist | gift idea | gift list | registry
signs: recipient + gift | recipient + occasion + budget | wrapped | item + priority + purchased | item + occasion + budget
subject: "the gift for {@recipient} | the {@item:term}"
frames:
  item | gift | gift idea | present: "is {nouns}"
  recipient | for | person | name | who: "is for {name}"
  occasion: "is for {nouns} | 's occasion is {quote}"
  from | giver | given by: "is from {name}"
  store | shop | retailer: "comes from {name}"
  budget: "has a budget of {amount}"
  price | cost | fee | total | amount: "costs {amount}"
  priority: "has {term} priority"
  purchased | bought: "has been bought"
  wrapped: "has been wrapped"
  reserved by: "is reserved by {name}"
  thank you sent: "has been acknowledged"
  ideas | idea | suggestions: "has the suggestion {quote}"
  notes | note | comments | remarks: "has the note {quote}"
