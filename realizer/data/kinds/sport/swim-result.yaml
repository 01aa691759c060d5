version: 2
noun: competitor
class: person
words: swim result | swim meet
signs: swimmer + event | swimmer + time | relay team + stroke
subject: "{@swimmer} | {@name} | {@relay team}"
frames:
  swimmer: "is called {name}"
  event: "competed in the {name}[ at the {@meet}][ on {@date:date}]"
  stroke: "swam {term}"
  distance: "covered {amount}"
  meet date: "competed on {date}"
  meet: "competed at the {name}"
  date: "competed on {date}"
  team | club: "competed for {name}"
  heat: "was in heat {code}"
  lane: "was in lane {code}"
  time | final time:
    type: code
    say: "finished in {code}"
  place | rank | position:
    say:
      - when: place = 1
        say: "placed first"
      - when: place = 2
        say: "placed second"
      - when: place = 3
        say: "placed third"
      - "finished in position {code}"
  personal best | pb: "set a personal best"
  disqualified: "was disqualified[ for {@dq reason:nouns}]"
  relay team: "swam in the relay team {name}"
  age group:
    type: code
    say: "competed in the {code} age group"
  dq reason | disqualification reason: "was disqualified for {nouns}"
  notes | note | comments | remarks: "has the note {quote}"
  qualified: "qualified"
