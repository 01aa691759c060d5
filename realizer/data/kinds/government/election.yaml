version: 2
noun: election
class: event
words: election | referendum
signs: turnout + winner | turnout + registered voters | turnout + votes cast | winner + margin + party | turnout | registered voters | votes cast | winner + vote share
subject: "{@name} | the {@year} election in {@district:value} | the election in {@district:value} | the election"
frames:
  type: "{term} {kind} | was of the {term} type"
  office | position: "was for the office of {term}"
  district | constituency | region | state | county | city: "was held in {value}"
  date | election date: "was held on {date}"
  year: "was held on {date}"
  winner | winning candidate: "was won by {name}[ of the {@party}][ with {@vote share:amount} of the vote]"
  party | winning party: "was won by the {name}"
  vote share | winning share | winner percentage: "had a winning share of {amount}"
  votes | winner votes: "had {number} votes"
  runner up: "'s runner-up was {name}"
  margin | majority | margin of victory: "had a margin of {amount}"
  candidates: "had {number} candidates | was contested by {name}"
  seats: "is for {number} seats"
  registered voters | electorate | eligible voters: "had an electorate of {number}"
  votes cast | ballots cast: "had {number} votes cast"
  turnout | voter turnout: "had a turnout of {amount}"
