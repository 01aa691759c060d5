version: 2
noun: reservation
class: record
words: reservation | food establishment reservation | table booking | booking
signs: party size + table | guest + party size + date | party size + dietary requirements | party size + occasion | guest + party size + time | restaurant + party size + time | party size + special requests
subject: "{@guest}'s reservation | reservation {@id}"
dated by: date
frames:
  id | confirmation code | confirmation number: "(reference {code})"
  guest | name | customer | under name | booked by: "is under the name {name}"
  party size | guests | covers | people | pax | diners | party of | party: "is for a party of {number}[ at {@restaurant}][ on {@date:date}][ at {@time:time}] | is for the party {name}"
  restaurant | venue | reservation for: "is at {name}"
  date: "is on {date}[ at {@time:time}]"
  time | start time: "is at {time} | is on {date}"
  table | table number: "is at table {code}"
  seating | area | section | seating preference: "is for {term} seating"
  duration: "lasts {measure}"
  occasion: "marks {noun}"
  dietary requirements | dietary restrictions | allergies | dietary notes: "has the dietary note {quote}"
  special requests | requests: "includes the request {quote}"
  high chair: "includes a high chair"
  deposit: "requires a deposit of {amount}"
  confirmed: "is confirmed"
  phone | phone number: "lists the phone number {code}"
  high chairs: "includes {number} high chairs"
  no show: "was missed"
