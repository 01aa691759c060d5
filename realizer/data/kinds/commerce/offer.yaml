version: 2
noun: offer
class: record
words: offer | aggregate offer | marketplace listing | classified ad
signs: seller + condition + price | availability + price | seller + price + negotiable | low price + high price | price + negotiable + posted
subject: "{@name} | the offer for {@item offered} | offer {@id}"
frames:
  item offered | item | product: "is for {name}"
  seller | offered by | vendor | merchant: "comes from {name}"
  location | city | available at or from: "gives the location as {value}"
  condition | item condition: "lists the condition as {shape} | lists the condition as {quote}"
  category: "is in the {term} category"
  price | asking price: "asks {amount}"
  low price: "ranges from {amount} to {@high price:amount} | starts at {amount}"
  high price: "costs up to {amount}"
  negotiable | accepts offers: "is open to offers"
  availability: "is {term}"
  shipping cost | shipping: "costs {amount} to ship"
  free shipping: "comes with free shipping"
  posted | posted date | listed | listed date | listed on | date listed: "was listed on {date}"
  views: "has {number} views"
  watchers: "has {number} watchers"
  valid from: "is valid from {date}"
  price valid until | valid through | valid until: "is valid until {date}"
  pickup only | collection only: "is for pickup only"
  delivery | delivery available: "includes delivery | lists the delivery as {quote}"
  pickup location: "is for pickup in {value}"
  sold: "has ended in a sale"
