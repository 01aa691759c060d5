version: 2
noun: sample
class: record
words: soil sample | soil test
signs: ph + organic matter | nitrogen + phosphorus + potassium | ph + texture | organic matter | sand + clay | ph + nitrogen
subject: "sample {@id} | the sample from the {@site:quarter} | the sample from {@site:value}"
frames:
  texture | soil type: "{term} {kind} | consists of {term}"
  site | field | location | plot | paddock | bed: "was taken at {value}"
  date | sample date | collected: "was taken on {date}"
  depth: "was taken at a depth of {amount}"
  ph: "had a pH of {amount}"
  organic matter: "had an organic matter content of {amount}"
  moisture: "had a moisture content of {amount}"
  nitrogen: "had a nitrogen level of {amount} | had {term} nitrogen"
  phosphorus: "had a phosphorus level of {amount} | had {term} phosphorus"
  potassium: "had a potassium level of {amount} | had {term} potassium"
  clay: "had a clay content of {amount}"
  sand: "had a sand content of {amount}"
  lime needed | needs lime: "showed a need for lime"
  recommendation: "led to the recommendation {quote}"
  worms per spade: "had {number} worms per spade"
  drains well: "showed good drainage"
