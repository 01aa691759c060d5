// What the playground's menus offer.

export const FORMS = {
  "A dative": `{
  "verb": "send",
  "tense": "past",
  "agent": {"noun": "airline", "det": "the"},
  "recipient": {"name": "Maria"},
  "theme": {
    "noun": "ticket",
    "det": "a",
    "modifiers": ["new"]
  }
}`,
  "A question": `{
  "verb": "fly",
  "progressive": true,
  "agent": "you",
  "modifiers": [{
    "prep": "from",
    "object": {"noun": "airport", "det": "which"}
  }]
}`,
  "A relative clause": `{
  "verb": "be",
  "agent": {
    "noun": "train", "det": "the", "plural": true,
    "modifiers": [{
      "verb": "stop",
      "agent": {"gap": true},
      "modifiers": [{"prep": "in", "object": "Porto"}]
    }]
  },
  "attribute": "full",
  "negated": true
}`,
  "A particle": `{
  "verb": "pick",
  "particle": "up",
  "mood": "command",
  "polite": true,
  "theme": {"noun": "ticket", "owner": "you", "plural": true}
}`,
};

export const TABLES = {
  "A person": `slot,value
name,Ada Lovelace
date of birth,1815-12-10
place of birth,London
date of death,1852-11-27
occupation,mathematician
occupation,writer
father,Lord Byron
field of work,computing`,
  "One entity a row": `name\tcountry\tpopulation
Porto\tPortugal\t231800
Bergen\tNorway\t291940`,
  "Qualifiers, in JSON": `{
  "name": "Grace Hopper",
  "gender": "female",
  "date of death": "1992-01-01",
  "educated at": ["Vassar College", "Yale University"],
  "employer": {"value": "Remington Rand", "start time": 1950}
}`,
};
