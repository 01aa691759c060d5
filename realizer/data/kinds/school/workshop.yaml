version: 2
noun: class
class: record
words: workshop | evening class
signs: topic + tutor + places | tutor + places + booked | tutor + booked + waiting list
subject: "the class on {@topic:term} | {@name}"
dated by: date
frames:
  topic: "covers {term}"
  tutor | instructor | teacher: "is taught by {name}"
  date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  slot | time slot: "is in the {code} slot"
  places | spaces | capacity: "has {number} places"
  booked | enrolled | signed up: "has {number} bookings"
  waiting list | waitlist: "has {number} people on the waiting list | has a waiting list"
  machines provided: "comes with machines"
  materials provided | materials included: "comes with materials"
  price | fee | cost:
    type: money
    say: "costs {amount}"
