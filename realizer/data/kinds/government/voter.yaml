version: 2
noun: voter
class: person
words: voter | voter registration
signs: voter + ward | voter + precinct | voter + postal vote
subject: "{@voter} | {@name}"
frames:
  voter: "is called {name}"
  ward: "is registered in ward {numeral} | is registered in the {name} ward"
  precinct: "is registered in precinct {code}"
  registered | registration date: "registered on {date} | is registered"
  postal vote: "has a postal vote"
  last voted: "last voted in {year} | last voted on {date}"
