version: 2
noun: booking
class: record
words: taxi booking | airport transfer
signs: passenger + pickup time + pickup address | fixed fare | child seat + pickup time | chauffeur + pickup time
subject: "{@passenger}'s ride | booking {@id}"
frames:
  passenger | customer: "is for {name}"
  pickup address | pickup location | pickup: "goes from {value} to {@destination:value} | starts at {value}"
  destination | going to | dropoff address: "goes to {value}"
  pickup time: "is for {time} | is for {date}"
  luggage | bags: "includes {number} bags"
  child seat: "includes a child seat"
  fixed fare: "has a fixed fare of {amount}"
  chauffeur: "has {name} as chauffeur"
  occasion: "is for {noun} | is for {term}"
  party of | passengers: "is for {number} people"
  minimum hours: "has a minimum of {number} hours"
