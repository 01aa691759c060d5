version: 2
noun: contact
class: person
words: card list | christmas card list
signs: card sent + card received | card sent + address
subject: "{@name}"
frames:
  address: "lives at {name}"
  card sent: "was sent a card on {date} | has been sent a card"
  card received: "sent a card that arrived on {date} | has sent a card"
