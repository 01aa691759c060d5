version: 2
noun: practice session
class: record
words: practice log | music practice | study session | meditation session
signs: instrument + piece + duration | piece + tempo | technique + mood before | subject + duration + focus
subject: "{@student}'s session | the session"
frames:
  student | musician | name | user: "was logged by {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  time | start time | start: "ran from {time} to {@end time:time} | began at {time} | began on {date}"
  end time | end | finish time: "ended at {time} | ended on {date}"
  duration | minutes | minutes practiced | practice time: "lasted {measure} | lasted {number} minutes"
  instrument: "was on the {term}"
  piece | song: "covered {quote}"
  composer: "covered music by {name}"
  subject | topic: "covered {term}"
  technique | style: "used {term}"
  focus | focus area: "focused on {term} | had a focus score of {amount}"
  tempo: "reached a tempo of {amount}"
  metronome | used metronome: "used a metronome"
  guided: "was guided"
  mood before: "began with the mood {quote}"
  mood after: "ended with the mood {quote}"
  streak: "extended a streak to {measure} | extended a streak to {number} days"
  rating | stars | my rating: "was rated {amount}"
  notes | note | comments | remarks: "has the note {quote}"
