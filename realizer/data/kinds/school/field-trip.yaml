version: 2
noun: field trip
class: record
words: field trip | school trip | excursion
signs: chaperones | destination + students
subject: "the field trip to {@destination:value}"
dated by: date
frames:
  destination: "goes to {value}"
  date | day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  grade: "is for grade {code}"
  class: "is for {name}"
  teacher | organizer: "is led by {name}"
  students: "takes {number} students"
  chaperones: "takes {number} chaperones"
  cost per student | cost: "costs {amount} a student"
  bus booked: "has a bus booked"
  transport: "goes by {term}"
  lunch provided: "includes lunch"
  permission slips due: "requires permission slips by {date}"
  notes | note | comments | remarks: "has the note {quote}"
