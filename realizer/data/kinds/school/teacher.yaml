version: 2
noun: teacher
class: person
words: teacher | tutor | instructor | educator
signs: subject + years teaching | subject + classroom | subject + grade level + school | subject + hourly rate | subject + school + experience | subject + experience + grade level | years teaching | subject + school | subject + hire date | subject + certified | subject + degree + experience | subject + grade level
subject: "{@name}"
frames:
  id | code | reference: "(ID {code})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  school | institution: "{kind} at {value} | teaches at {value}"
  subject | subjects taught | teaches | subject area: "teaches {term}"
  grade level | grade | grades taught: "teaches grade {count} | teaches {term}"
  classroom | room | room number: "teaches in room {code}"
  students | class size: "has {number} students"
  years teaching | years taught | teaching experience: "has been teaching for {measure} | has been teaching for {number} years"
  experience | years of experience | years experience: "has {measure} of experience | has {number} years of experience"
  degree | qualification | highest degree: "holds {noun}"
  certified | licensed: "is certified"
  languages: "speaks {name}"
  hourly rate | rate per hour | price per hour: "charges {amount} an hour"
  online | teaches online: "is available online"
  hire date | hired: "was hired on {date}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
