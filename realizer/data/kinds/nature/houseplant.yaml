version: 2
noun: houseplant
class: record
words: houseplant | house plant | indoor plant
signs: last watered + location | last watered + light | last watered + species | last repotted | last repotted
subject: "the {@common name:term} | {@name}"
frames:
  common name | plant | bonsai: "is {noun}"
  species | scientific name | latin name: "is of the species {name}"
  location | room | spot: "is kept in the {term}"
  height: "is {measure} tall"
  pot size: "is in a {measure} pot"
  light | sunlight | light needs:
    say:
      - when: light = low
        say: "needs low light"
      - when: light = medium
        say: "needs medium light"
      - when: light = bright
        say: "needs bright light"
      - when: light = indirect
        say: "needs indirect light"
      - when: light = bright indirect
        say: "needs bright indirect light"
      - "needs {term}"
  water every | watering interval | watering frequency | watering | interval days: "is watered every {measure} | is watered every {number} days"
  last watered: "was last watered on {date}"
  last fertilized | last fed: "was last fertilized on {date}"
  last repotted | repotted: "was last repotted on {date}"
  needs repotting: "needs a new pot"
  acquired | bought: "was acquired on {date}"
  toxic to pets | toxic: "is toxic to pets"
  pet safe | pet friendly: "is safe for pets"
  notes | note | comments | remarks: "has the note {quote}"
