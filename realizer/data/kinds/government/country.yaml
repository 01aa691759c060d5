version: 2
noun: country
class: place
words: country | nation | sovereign state
signs: capital + currency | capital + official language | capital + gdp | capital + continent | calling code + capital | gdp per capita + life expectancy | continent + population + life expectancy | government + independence | gdp + population | literacy rate + population | official language + population | capital + population + area
subject: "{@name}"
frames:
  landlocked: "landlocked {kind} | is landlocked"
  continent | region | subregion: "{kind} in {value} | is in {value}"
  population | pop: "has a population of {amount}"
  area | size: "has an area of {amount}"
  population density | density: "has a population density of {amount}"
  capital | capital city: "'s capital is {value}"
  largest city: "'s largest city is {value}"
  official language: "'s official language is {name}"
  language | languages spoken: "has speakers of {name}"
  currency: "uses the {name}"
  government | government type | form of government: "is {noun}"
  head of state: "'s head of state is {name}"
  president: "is led by President {name}"
  prime minister: "is led by Prime Minister {name}"
  independence | independence year | independence date: "became independent on {date}"
  gdp: "has a GDP of {amount}"
  gdp per capita | gdp percap: "has a GDP per capita of {amount}"
  life expectancy | life exp: "has a life expectancy of {amount}"
  literacy rate | literacy: "has a literacy rate of {amount}"
  unemployment rate | unemployment: "has an unemployment rate of {amount}"
  inflation | inflation rate: "has an inflation rate of {amount}"
  hdi: "has a Human Development Index of {amount}"
  borders | neighbors: "borders {value}"
  exports | main exports: "has exports of {amount} | exports {term}"
  calling code | dialing code | phone code: "has the calling code {code}"
  iso code | iso | iso3 | iso2 | code: "({code})"
