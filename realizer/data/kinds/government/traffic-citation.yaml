version: 2
noun: ticket
class: record
words: parking ticket | traffic ticket | traffic citation | violation
signs: violation + fine | license plate + fine | speed + speed limit | violation + officer | license plate + violation | violation + points
subject: "ticket {@id} | {@driver}'s ticket | the ticket for {@license plate} | the ticket"
frames:
  id | citation number | ticket number | citation id | ticket id: "(number {code})"
  driver | offender: "was issued to {name}"
  name: "was issued to {name}"
  license plate | plate | plate number: "was issued to the vehicle with plate {code}"
  violation | offense | offence | violation type: "is for {nouns} | cites {quote}"
  location | address: "was issued at {name}"
  street: "was issued on {name}"
  date | issued | issue date: "was issued on {date}"
  time: "was issued at {time}"
  officer | issued by: "was issued by {name}"
  speed | recorded speed: "records a speed of {amount}[ in a {@speed limit:measure} zone]"
  speed limit: "cites a speed limit of {amount}"
  fine | fine amount | amount | penalty: "carries a fine of {amount}"
  points: "carries {number} points"
  due date | due: "is due on {date}"
  paid: "was paid on {date} | has been paid"
  contested: "is contested"
  appealed: "has been appealed"
  towed: "led to a tow"
