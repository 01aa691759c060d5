version: 2
noun: meeting
class: record
words: parent conference | parents evening | parent teacher conference
signs: teacher + parent + slot | teacher + parent + time | teacher + parent + date
subject: "the meeting between {@teacher} and {@parent}"
dated by: date
frames:
  teacher: "is with {name}"
  parent | guardian: "is for {name}"
  child | student | pupil: "is about {name}"
  date: "takes place on {date}"
  slot | time slot: "is at {time} | is in the {code} slot"
  time: "is at {time}"
  room: "is in room {code}"
  interpreter: "has a {language} interpreter | has {name} as interpreter | has an interpreter"
  confirmed: "is confirmed"
