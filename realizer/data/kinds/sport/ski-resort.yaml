version: 2
noun: ski resort
class: place
words: ski resort | ski area
signs: lifts + runs | vertical drop | skiable area | lifts + summit elevation | lifts + lift ticket | base elevation + summit elevation | night skiing | lift ticket | runs + snow depth | runs + annual snowfall
subject: "{@name}"
frames:
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  runs | trails | slopes | pistes | trails total | total runs: "has {number} runs | has {measure} of runs"
  lifts | ski lifts | chairlifts | lifts total: "has {number} lifts"
  skiable area | skiable acres | skiable terrain: "has {measure} of skiable terrain"
  vertical drop | vertical: "has a vertical drop of {amount}"
  base elevation: "has a base elevation of {amount}"
  summit elevation | top elevation | peak elevation: "has a summit elevation of {amount}"
  annual snowfall | average annual snowfall: "gets {measure} of snow a year"
  snow depth | base depth: "has a snow depth of {amount}"
  night skiing: "offers night skiing"
  lift ticket | lift ticket price | lift pass: "charges {amount} for a lift ticket"
  day pass | day pass price: "charges {amount} for a day pass"
  season start | opening date: "opens for the season on {date}"
  season end | closing date: "closes for the season on {date}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  new snow | fresh snow | overnight snow | snowfall: "has had {measure} of new snow"
  lifts open | open lifts: "is running {number} of its {@lifts:number} lifts | is running {number} lifts"
  runs open | trails open | open runs | open trails: "has opened {number} of its {@runs:number} runs | has opened {number} runs"
  first chair | opens: "opens at {time}"
  last chair: "closes at {time}"
