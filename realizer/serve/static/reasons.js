// The features of realizer/discourse/features.py in plain words: "recipient kind=name" is "The receiver is a name".

const ROLES = { theme: "The object", recipient: "The receiver" };
const KINDS = {
  personal: "a personal pronoun",
  demonstrative: "a word such as “this”",
  pronoun: "a pronoun such as “someone”",
  noun: "an ordinary noun",
  name: "a name",
  amount: "an amount",
  coordination: "a list",
  clause: "a clause",
  gap: "asked for, or named earlier in the sentence",
  other: "an unusual kind of phrase",
};
const GIVENNESS = { given: "is known to the hearer", new: "is new to the hearer", unknown: "may or may not be known" };
const FRAMES = {
  "double object": "The dictionary allows this verb both orders",
  "preposition only": "The dictionary gives this verb only “to” or “for”",
  unknown: "The dictionary does not have this verb",
};

const OF_AN_ARGUMENT = {
  kind: (kind) => `is ${KINDS[kind]}`,
  givenness: (givenness) => GIVENNESS[givenness],
  head: (word) => `is “${word}”`,
  class: (name) => `has a meaning of the class “${name}”`,
  definite: () => "is a particular one, not just any",
  plural: () => "is plural",
  "is speaker or hearer": () => "is the speaker or the hearer",
  mentioned: () => "was mentioned before",
  animate: () => "is a person or an animal",
  inanimate: () => "is not alive",
  concrete: () => "is physical",
  abstract: () => "is not physical",
};

const OF_THE_CLAUSE = {
  bias: () => "The usual order, before anything else is known",
  genre: (genre) => (genre === "dialog" ? "This is conversation" : "This is written text"),
  verb: (verb) => `The verb is “${verb}”`,
  "verb class": (name) => `The verb is of the same family as “${name.replaceAll("_", " ")}”`,
  "verb frames": (frames) => FRAMES[frames],
  "verb length": () => "Long verbs seldom take the receiver first",
  "verb of motion": () => "The verb is about moving something",
  "no double object on record": () => "The verb was never seen with the receiver first",
  "verb and recipient": (pair) => pair.replace(/(.*) (\w+)$/, "“$1” is used with a $2 as its receiver"),
  particle: (particle) => `The particle is “${particle}”`,
  "verb and particle": (pair) => `The phrase is “${pair}”`,
  "log length ratio": () => "The longer phrase tends to come last",
  parallelism: () => "The sentence before had such an order",
  "last construction": () => "Someone used such an order a moment ago",
};

export function inPlainWords(feature) {
  const [, name, value] = feature.match(/^([^=]*)=?(.*)$/s);
  const [, role, quality] = name.match(/^(theme|recipient) (.*)$/) ?? [];
  if (OF_AN_ARGUMENT[quality]) return `${ROLES[role]} ${OF_AN_ARGUMENT[quality](value)}`;
  return OF_THE_CLAUSE[name]?.(value) ?? feature;
}
