version: 2
noun: guest
class: person
words: wedding guest | invitee | attendee
signs: rsvp + table | plus one | rsvp + meal | meal + table | rsvp + party size | rsvp | party size + dietary restrictions
subject: "{@name}"
frames:
  side: "is on the {term}'s side"
  relationship: "is listed as {noun}"
  event: "is invited to {name}"
  invitation sent | invited: "was invited on {date} | has been invited"
  rsvp | rsvp status | attending | response: "is attending | has the RSVP status {quote}"
  plus one | plus 1: "is bringing a guest | is bringing {name}"
  party size | guests: "is in a party of {number}"
  table | table number: "is seated at table {code}"
  meal | meal choice | entree | meal preference: "has chosen the {term} meal"
  dietary restrictions | dietary needs | diet: "has the dietary note {quote}"
  gift: "gave {noun}"
  adults: "accounts for {number} adults"
  children | kids: "accounts for {number} children"
  bringing: "is bringing {term}"
  checked in: "has checked in"
  allergies | allergy | food allergies: "is allergic to {term}"
  needs hotel | hotel needed: "needs a hotel room"
  thank you sent: "has been thanked"
  song request: "has requested {quote}"
