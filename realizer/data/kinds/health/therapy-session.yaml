version: 2
noun: session
class: record
words: therapy session | physiotherapy session | physical therapy
signs: patient + therapist + exercises | patient + therapist + pain level | client + therapist + session number
subject: "{@patient}'s session"
dated by: date
headline:
  - "{@patient} has a session with {@therapist}[ on {@date:date}][ at {@time:time}]"
frames:
  patient | client: "is for {name}"
  therapist | physiotherapist | counselor: "is with {name}"
  date | session date: "is on {date}"
  day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  session number | session: "is session number {code}"
  injury | condition | focus | body area: "addresses {nouns}"
  exercises: "includes {term}"
  pain level | pain score: "records a pain level of {amount}"
  range of motion: "records a range of motion of {amount}"
  copay: "has a copay of {amount}"
  telehealth: "is held remotely"
  price | cost | fee | total | amount: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
