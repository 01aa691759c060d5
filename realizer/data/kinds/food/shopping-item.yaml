version: 2
noun: item
class: record
words: shopping list | grocery list
signs: item + aisle + purchased | item + store + purchased + quantity | item + estimated price | item + purchased + quantity | item + needed + quantity
subject: "{@item}"
frames:
  item: "is {term}"
  quantity: "is on the list in a quantity of {amount}"
  store: "is listed for {name}"
  aisle: "is in aisle {numeral} | is in the {term} aisle"
  estimated price | estimated cost: "should cost about {amount}"
  price: "costs {amount}"
  added by: "was added by {name}"
  on sale: "is on sale"
  purchased | bought | got it | in cart: "has been bought"
  notes | note | comments | remarks: "has the note {quote}"
  needed | need: "is needed"
