version: 2
noun: item
class: record
words: pantry item | pantry | freezer inventory
signs: item + best before | item + opened + expiry date | item + frozen on
subject: "the stock of {@item:term}"
frames:
  item | food | contents | food item: "is {term}"
  portions: "comes to {number} portions"
  drawer: "is kept in drawer {numeral} | is kept in the {term} drawer"
  quantity | amount: "comes to {amount}"
  location | stored in | shelf: "is kept in the {term}"
  purchased | bought: "was bought on {date}"
  frozen on | date frozen: "was frozen on {date}"
  opened: "was opened on {date} | has been opened"
  best before | use by: "should be used by {date}"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  running low | low: "is running low"
  notes | note | comments | remarks: "has the note {quote}"
  packs: "comes to {number} packs"
