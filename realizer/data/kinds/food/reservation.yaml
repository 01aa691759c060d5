version: 2
noun: reservation
class: record
words: reservation | food establishment reservation | table booking | booking
signs: party size + time | party size + table | restaurant + party size | guest + party size + date
subject: "{@guest}'s reservation | reservation {@id}"
dated by: date
frames:
  id | confirmation code | confirmation number: "(reference {code})"
  guest | name | customer | under name | booked by: "is for a party of {number} | is under the name {name}"
  party size | covers | people | pax | diners: "is for a party of {number}"
  restaurant | venue | reservation for: "is at {name}"
  date: "is on {date}"
  time | start time: "is at {time} | is on {date}"
  table | table number: "is at table {code}"
  seating | area | section | seating preference: "is for {term} seating"
  duration: "lasts {measure}"
  occasion: "marks {noun}"
  dietary requirements | dietary restrictions | allergies | dietary notes: "notes {quote} as a dietary need"
  special requests | requests: "includes the request {quote}"
  high chair: "includes a high chair"
  deposit: "requires a deposit of {amount}"
  confirmed: "is confirmed"
  phone | phone number: "lists the phone number {code}"
