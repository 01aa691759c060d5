version: 2
noun: precinct
class: record
words: precinct | polling place | polling station
signs: precinct + ballots cast | precinct + registered voters | polling place + registered voters | precinct + turnout | registered voters + ballots issued
subject: "precinct {@precinct:numeral} | {@precinct} | {@name}"
frames:
  precinct | ward: "is in {name}"
  county: "is in {name}"
  polling place | polling station | location | place: "votes at {value}"
  registered voters | registered | electorate | electors: "has {number} registered voters"
  ballots cast | votes cast | total votes | ballots: "recorded {number} ballots"
  turnout:
    type: percent
    say: "had a turnout of {amount}"
  mail ballots | absentee ballots: "received {number} mail ballots"
  provisional ballots: "received {number} provisional ballots"
  spoiled ballots | spoilt | spoiled: "had {number} spoiled ballots"
  winner: "was won by {name}"
  leading candidate: "is led by {name}"
  reporting complete | reported | fully reported: "has reported in full"
  poll workers: "has {number} poll workers"
  wheelchair accessible | accessible: "is wheelchair accessible"
  ballots issued: "issued {number} ballots"
  presiding officer: "had {name} as presiding officer"
  notes | note | comments | remarks: "has the note {quote}"
