version: 2
noun: performer
class: person
words: open mic | audition | karaoke request
signs: performer + act + running order | performer + role + callback | performer + song + queue position
subject: "{@performer}"
frames:
  performer | actor | singer: "is called {name}"
  role: "auditioned for the role of {name}"
  act: "is listed for {term}"
  song: "is down to sing {quote}"
  voice | voice type: "sings {term}"
  running order: "is number {count} in the running order"
  queue position: "has place {count} in the queue"
  minutes | set length: "has {measure} on stage | has {number} minutes on stage"
  can dance: "can dance"
  callback: "has a callback"
  conflicts: "is unavailable on {name}"
  first timer: "is a first-timer"
