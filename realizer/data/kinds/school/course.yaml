version: 2
noun: course
class: work
words: course | course instance | online course
signs: credits + instructor | credits + semester | prerequisites + credits | instructor + semester | instructor + lessons | instructor + enrolled | instructor + prerequisites | credits + department | instructor + certificate | lessons + level | prerequisites | instructor + room + days | enrolled + capacity + room | instructor + price + duration | instructor + rating + level | lessons + price | lessons + duration | instructor + start date + price | instructor + capacity + department
subject: "{@name} | course {@id}"
frames:
  id | code | course code | catalog number: "({code})"
  credits | credit hours | ects: "{count}-credit {kind} | is worth {number} credits"
  units: "{count}-credit {kind} | is worth {number} credits"
  level | difficulty | educational level | skill level: "is at level {number} | {term} {kind} | is at the {term} level"
  subject | topic | category | discipline: "{kind} in {term} | covers {term}"
  instructor | teacher | professor | lecturer | taught by | tutor: "is taught by {name}"
  department | faculty: "is offered by the {name} department"
  provider | institution | university | school | offered by: "is offered by {value}"
  platform: "is offered on {name}"
  semester | term | quarter: "is offered in {name}"
  format | mode | delivery | course mode | delivery mode:
    say:
      - "is taught {term}"
    values: {"hybrid": "in a hybrid format", "in-person": "in person", "self-paced": "at the student's own pace"}
  online: "is taught online"
  language | in language: "is taught in {name}"
  days | meeting days | schedule: "meets on {name}[ at {@time:time}]"
  time | start time | meeting time: "meets at {time}"
  room | classroom | room number: "meets in room {count} | meets in {name}"
  duration | length | time required: "lasts {measure} | has a duration of {amount}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  lessons | lectures: "has {number} lessons"
  modules: "has {number} modules"
  enrolled | enrollment | students | students enrolled | enrolled students: "has {number} students enrolled"
  capacity | max students | seats | max enrollment | enrollment cap: "has room for {number} students"
  prerequisites | prereq | course prerequisites: "requires {name} | has prerequisites"
  certificate | certificate offered | certification: "comes with a certificate"
  price | fee | tuition | cost: "costs {amount}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
