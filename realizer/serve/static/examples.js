// What the playground's menus offer.

const labelled = (inputs) => Object.entries(inputs).map(([label, input]) => ({ label, input }));

export const FORMS = labelled({
  "Sending something": `{
  "verb": "send",
  "tense": "past",
  "agent": {"name": "Air Porto"},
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
  "A polite request": `{
  "verb": "pick",
  "particle": "up",
  "mood": "command",
  "polite": true,
  "theme": {"noun": "ticket", "owner": "you", "plural": true}
}`,
});

export const TABLES = labelled({
  "Orders, in CSV": `order_id,customer,total_usd,status,gift_wrap,lane
A-1029,Maria Silva,59.90,shipped,yes,Express
A-1030,Tom Berg,12.50,pending,no,N/A`,
  "A person, one fact a row": `slot,value
name,Ada Lovelace
date of birth,1815-12-10
place of birth,London
date of death,1852-11-27
occupation,mathematician
occupation,writer
father,Lord Byron
field of work,computing`,
  "Cities, from a spreadsheet": `name\tcountry\tpopulation
Porto\tPortugal\t231800
Bergen\tNorway\t291940`,
  "A career, in JSON": `{
  "name": "Grace Hopper",
  "gender": "female",
  "date of death": "1992-01-01",
  "educated at": ["Vassar College", "Yale University"],
  "employer": {"value": "Remington Rand", "start time": 1950}
}`,
});

export const ACTS = [
  ...labelled({
    "Confirm a booking": `[
  ["confirm", "bus", "from_location", "Reno"],
  ["confirm", "bus", "to_location", "Boise"],
  ["confirm", "bus", "leaving_date", "May 2"],
  ["confirm", "bus", "travelers", "2"]
]`,
    "Report and ask": `[
  ["request", "hotel", "area", ""],
  ["inform", "hotel", "choice", "3"]
]`,
    "A domain of your own": `[
  ["inform", "freight", "weight_kg", "2.5"],
  ["offer_intent", "freight", "intent", "CancelOrder"]
]`,
  }),
  {
    label: "The user's turn",
    speaker: "user",
    input: `[
  ["inform", "hotel", "area", "east"],
  ["request", "hotel", "parking", ""]
]`,
  },
];
