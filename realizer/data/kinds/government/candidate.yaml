version: 2
noun: candidate
class: person
words: election candidate | election result
signs: party + votes | party + vote share | party + incumbent + office | running mate | incumbent | party + funds raised | office + votes | district + votes + elected | votes + elected
subject: "{@candidate} | {@name}"
frames:
  candidate: "is {name}"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  party | political party: "{name} {kind} | is affiliated with {name}"
  office | running for | race: "{kind} for {term} | ran for {term}"
  district | constituency | ward | state | county: "{kind} in {value} | ran in {value}"
  year | election year | election date: "ran on {date}"
  incumbent: "is the incumbent"
  votes | votes received | candidate votes: "received {number} votes"
  vote share | percentage | percent | vote percentage | share: "took {amount} of the vote"
  elected | won | winner: "was elected"
  funds raised | raised: "raised {amount}"
  running mate: "ran with {name}"
  endorsements | endorsed by: "was endorsed by {value}"
