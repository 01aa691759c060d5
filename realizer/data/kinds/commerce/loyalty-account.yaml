version: 2
noun: member
class: person
words: loyalty member | loyalty account | loyalty | rewards member | program membership | frequent flyer
signs: points + tier | points + points redeemed | miles + tier | points + points expiry | program + tier
subject: "{@name} | {@member} | member {@id}"
frames:
  member | customer: "is registered as {name}"
  tier | level | status level | membership level: "{name} {kind} | is in the {name} tier"
  program | airline: "{kind} of {name} | belongs to {name}"
  member since | joined | join date | enrolled: "joined on {date}"
  points | points balance | balance: "has {number} points"
  miles | miles balance: "has {number} miles"
  points earned | lifetime points: "has earned {number} points"
  points redeemed: "has redeemed {number} points"
  points to next tier: "is {number} points from the next tier"
  points expiry | points expire: "has points expiring on {date}"
  visits: "has made {number} visits"
  last visit: "last visited on {date}"
  home store | favorite store: "shops at {name}"
  id: "(ID {code})"
