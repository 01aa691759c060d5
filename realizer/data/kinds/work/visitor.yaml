version: 2
noun: visitor
class: person
words: visitor | visitor log | sign in sheet
signs: visitor + host | host + badge | host + time in | visitor + time in + time out
subject: "{@visitor} | {@name}"
frames:
  visitor | visitor name: "is called {name}"
  company | organization: "{kind} from {name} | is from {name}"
  host | visiting | person visited | resident: "visited {name}[ on {@date:date}]"
  date | visit date: "visited on {date}"
  purpose | reason | purpose of visit: "came for {noun} | came for {nouns}"
  time in | sign in | signed in | check in | check in time | arrival | in: "signed in at {time} | signed in on {date}"
  time out | sign out | signed out | check out | check out time | departure | out: "signed out at {time} | signed out on {date} | has signed out"
  badge | badge number:
    type: code
    say: "was given badge {code}"
  nda signed: "signed an NDA"
  escorted | escort required: "was escorted"
  badge returned: "returned the badge"
  notes | note | comments | remarks: "has the note {quote}"
