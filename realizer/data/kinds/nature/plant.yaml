version: 2
noun: plant
class: species
words: plant | houseplant | flower | herb | shrub
signs: sunlight + watering | hardiness zone | bloom time | sunlight + soil | sunlight + height | watering + toxic to pets | days to maturity | flower color + height | sunlight + bloom time | watering + soil | flower color | drought tolerant | deer resistant | toxic to pets | soil + fragrant | evergreen | sunlight + spacing | watering frequency
subject: "{@name}"
frames:
  name | common name: "is also called {name}"
  scientific name | latin name | binomial | botanical name: "({name})"
  type | life cycle | growth habit | category: "is {noun}"
  evergreen: "evergreen {kind} | is evergreen"
  family: "{kind} in the family {name} | belongs to the family {name}"
  native range | native to | origin | native region: "is native to {value}"
  height | mature height | max height: "grows to {measure} | has a height of {name}"
  spread | width | mature width: "spreads to {measure}"
  growth rate: "has a {term} growth rate"
  flower color | bloom color: "has {term} flowers"
  bloom time | bloom season | flowering season | blooms | flowering time | bloom period | bloom month: "blooms in {term}"
  fragrant: "is fragrant"
  sunlight | sun | light | sun exposure | light requirement | light needs:
    say:
      - "needs {term}"
    values: {"low": "low light", "medium": "medium light", "high": "bright light", "bright": "bright light", "indirect": "indirect light", "bright indirect": "bright indirect light", "full": "full sun", "partial": "partial sun"}
  watering | water | water needs | water requirement:
    say:
      - "needs watering every {measure}"
      - "needs {adjective} watering"
      - "needs watering {term}"
    values: {"low": "light", "medium": "moderate", "high": "heavy"}
  watering frequency | watering interval | water every: "needs watering every {measure} | needs watering {term}"
  soil | soil type: "grows in {term} soil"
  humidity: "needs {term} humidity"
  hardiness zone | usda zone: "is hardy in zone {count} | is hardy in zones {code}"
  zone: "is hardy in zone {count} | is hardy in zones {code}"
  sowing time | planting season | sow: "is sown in {term}"
  spacing: "needs a spacing of {amount}"
  days to germination | germination: "germinates in {measure} | germinates in {number} days"
  days to maturity | days to harvest: "matures in {measure} | matures in {number} days"
  drought tolerant: "is drought-tolerant"
  deer resistant: "is deer-resistant"
  edible: "is edible"
  toxic to pets | pet toxic: "is toxic to pets"
  pet safe | pet friendly: "is safe for pets"
  toxic | poisonous: "is toxic"
  attracts: "attracts {term}"
  price | cost | list price: "costs {amount} | is {adjective}"
  room | spot: "is kept in the {term}"
  last watered: "was last watered on {date}"
  last fertilized | last fed: "was last fertilized on {date}"
  last repotted | repotted: "was last repotted on {date}"
  pot size: "is in a {measure} pot"
