version: 2
noun: voicemail
class: record
words: voicemail
signs: from + length + listened
subject: "the voicemail from {@from}"
frames:
  from | caller: "was left by {name}"
  for | to: "is for {name}"
  received: "was received on {date} | was received at {time}"
  length | duration: "lasts {measure}"
  listened | heard: "has been played"
