version: 2
noun: politician
class: person
words: politician | legislator | senator | representative | council member
signs: chamber + district | terms served | bills sponsored | first elected | chamber + committees | district + committees
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  chamber | house | body:
    say: "sits in the {name}"
    values: {house: House, senate: Senate}
  district | constituency | ward: "represents district {count} | represents {value}"
  state: "represents {value}"
  first elected | year elected: "was first elected on {date}"
  elected: "was first elected on {date}"
  terms served: "has served {number} terms"
  terms: "has served {number} terms"
  committees: "sits on {number} committees | has committee seats on {name}"
  bills sponsored: "has sponsored {number} bills"
  attendance | attendance rate: "has an attendance rate of {amount}"
  incumbent: "is an incumbent"
  next election: "is up for election on {date}"
