version: 2
noun: tender
class: record
words: tender | rfp
signs: bids received + awarded to | authority + bids received
subject: "the {@name:quote} tender | tender {@id}"
frames:
  authority | buyer | contracting authority: "was issued by {value}"
  deadline | closing date: "closes on {date}"
  bids received | bids: "drew {number} bids"
  contract value | value: "is worth {amount} | is worth {name}"
  awarded to | winner: "was awarded to {name}"
