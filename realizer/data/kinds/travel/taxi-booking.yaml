version: 2
noun: booking
class: record
words: taxi booking | airport transfer
signs: passenger + pickup time + pickup address | fixed fare | child seat + pickup time
subject: "{@passenger}'s ride | booking {@id}"
frames:
  passenger | customer: "is for {name}"
  pickup address | pickup location | pickup: "goes from {value} to {@destination:value} | starts at {value}"
  destination | going to | dropoff address: "goes to {value}"
  pickup time: "is booked for {time} | is booked for {date}"
  luggage | bags: "includes {number} bags"
  child seat: "includes a child seat"
  fixed fare: "has a fixed fare of {amount}"
