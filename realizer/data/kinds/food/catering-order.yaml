version: 2
noun: order
class: record
words: catering order | catering | cake order | bakery order
signs: event date + guests + menu | flavor + pickup date | inscription | tiers + flavor | headcount + menu
subject: "{@client}'s order | order {@id}"
frames:
  client | customer: "is for {name}"
  event | occasion | event type: "is for {noun} | is for {nouns}"
  item | product: "is for {nouns}"
  cake | cake type: "'s cake is {term}"
  event date | date | delivery date: "is due on {date}"
  pickup date | pickup: "is due for pickup on {date}"
  time | delivery time | pickup time: "is due at {time}"
  venue | location | delivery address: "goes to {value}"
  guests | headcount | servings | serves | guest count | portions: "serves {number}"
  menu | dishes | menu items: "includes {term}"
  flavor | sponge: "is flavored with {term}"
  frosting | icing: "has {term} frosting"
  filling: "has {term} filling"
  tiers: "has {number} tiers"
  inscription | message: "carries the message {quote}"
  vegetarian meals | vegetarians: "includes {number} vegetarian meals"
  dietary needs | dietary restrictions: "has the dietary note {quote}"
  gluten free: "is gluten-free"
  price per head | price per person | per head: "costs {amount} a person"
  price | cost | fee | total | amount: "costs {amount}"
  deposit | deposit paid: "has a deposit of {amount} | is secured by a deposit"
  delivery: "includes delivery"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
