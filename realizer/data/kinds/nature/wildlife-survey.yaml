version: 2
noun: survey
class: record
words: wildlife survey | moth trap | bat survey | transect | bird count
signs: site + moths | bats counted | observer + total seen | site + species count + highlights | toads + site | total seen + commonest | site + toads + volunteers | site + creatures | site + main species
subject: "the survey at {@site:value} | {@observer}'s survey"
frames:
  site | location | garden | structure | pond | reserve | crossing | trap site: "took place at {value}"
  observer | walker | recorder | surveyor: "was made by {name}"
  date | night | evening: "took place on {date}"
  section: "covered section {code}"
  moths: "recorded {number} moths"
  bats counted | bats: "recorded {number} bats"
  butterflies: "recorded {number} butterflies"
  birds counted: "recorded {number} birds"
  toads | toads carried: "recorded {number} toads"
  casualties: "recorded {number} casualties"
  creatures | species seen: "found {nouns}"
  main species: "'s main species was {name}"
  volunteers | patrollers: "involved {number} volunteers"
  total seen | total counted: "recorded {number} individuals"
  species count | species recorded: "recorded {number} species"
  species: "recorded {number} species | found the species {term}"
  highlights: "'s highlights were {term}"
  commonest | most common: "'s commonest species was the {term}"
  first emergence:
    type: time
    say: "noted the first emergence at {time}"
  sunset:
    type: time
    say: "noted sunset at {time}"
  minimum temperature: "had a low of {measure}"
  sun:
    type: percent
    say: "had {amount} sun"
  notes | note | comments | remarks: "has the note {quote}"
