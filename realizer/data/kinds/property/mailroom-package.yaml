version: 2
noun: package
class: record
words: mailroom | package log | parcel locker
signs: recipient + carrier + picked up | resident + carrier
subject: "the package for {@recipient}"
frames:
  recipient | resident: "is for {name}"
  unit | apartment: "is addressed to unit {code}"
  sender: "is from {name}"
  carrier | courier: "was delivered by {name}"
  received | arrived | received at | date: "was delivered on {date}"
  size: "is {term}"
  locker: "is in locker {code}"
  shelf: "is on shelf {code}"
  signed by: "was signed for by {name}"
  picked up | collected: "was picked up on {date} | has been picked up"
  flat | apt: "is addressed to apartment {code}"
  notes | note | comments | remarks: "has the note {quote}"
