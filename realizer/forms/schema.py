"""The keys that each kind of node takes, and the values that each key takes."""

from realizer.forms import nodes
from realizer.forms.nodes import ROLES, LogicalForm

COORDINATORS = ("and", "or", "but", "nor", "list")
MODALS = ("can", "could", "may", "might", "must", "shall", "should", "will", "would", "have to", "ought to", "need to")

HEADS: dict[str, type[LogicalForm]] = {
    "verb": nodes.Clause,
    "noun": nodes.Noun,
    "name": nodes.Name,
    "pronoun": nodes.Pronoun,
    "wh": nodes.Wh,
    "gap": nodes.Gap,
    "adj": nodes.Adjective,
    "adv": nodes.Adverb,
    "prep": nodes.Prep,
    "conj": nodes.Conj,
    **dict.fromkeys(COORDINATORS, nodes.Coordination),
    "date": nodes.Date,
    "time": nodes.Time,
    "money": nodes.Money,
    "value": nodes.Value,
    "ordinal": nodes.Ordinal,
    "numeral": nodes.Numeral,
    "text": nodes.Text,
    "interjection": nodes.Interjection,
    "aside": nodes.Aside,
}

CHOICES: dict[str, tuple[str, ...]] = {
    "tense": ("present", "past", "future"),
    "modal": MODALS,
    "voice": ("active", "passive"),
    "promote": ("theme", "recipient"),
    "mood": ("statement", "question", "command", "suggestion"),
    "form": ("finite", "infinitive", "bare", "gerund", "participle"),
    "dative": ("np", "pp"),
    "degree": ("comparative", "superlative", "equal", "less", "least", "too", "enough"),
    "gender": ("male", "female", "neuter"),
    "status": ("given", "new"),
    "position": ("front", "end"),
}
FLAGS = frozenset(
    "perfect progressive negated existential emphatic restrictive polite elide tag exclaim "
    "plural animate concrete silent paired quoted bracketed".split()
)
LINKS = frozenset((*ROLES, "vocative", "owner", "apposition", "than", "measure", "object", "clause"))
# The remaining keys: `modifiers` is a list of nodes, `count` a number, `id` a string or an integer, and the
# others are words.

CLAUSE_KEYS = (
    *ROLES,
    *"tense perfect progressive negated existential emphatic modal particle voice promote mood form dative".split(),
    *"restrictive polite opener vocative elide tag exclaim".split(),
)
_ANY = ("modifiers", "position", "quoted", "bracketed")
_ENTITY = ("plural", "apposition", "id", "gender", "animate", "concrete", "status", "hypernym")
_DETERMINED = (*_ENTITY, "det", "predeterminer", "owner")
_GRADABLE = ("degree", "than", "measure", "complement")
_OWN_KEYS: dict[str, tuple[str, ...]] = {
    "verb": (*CLAUSE_KEYS, "verb_class", "hypernym"),
    "noun": (*_DETERMINED, "count", "bound", "complement"),
    "name": _DETERMINED,
    "pronoun": (*_ENTITY, "silent"),
    "adj": _GRADABLE,
    "adv": _GRADABLE,
    "prep": ("object",),
    "conj": ("clause",),
    **dict.fromkeys(COORDINATORS, (*CLAUSE_KEYS, "paired", "coordinator")),
    "date": ("format",),
    "time": ("format",),
    "money": ("currency", "bound"),
    "value": ("unit", "bound"),
    "text": ("plural",),
}
KEYS: dict[str, frozenset[str]] = {head: frozenset((*_OWN_KEYS.get(head, ()), *_ANY)) for head in HEADS}
KEYS["gap"] = frozenset({"position"})
REQUIRED = {"prep": "object", "conj": "clause"}

# The strings that are pronouns where a role, `object`, `than` or `owner` holds them, and the lemma of each.
PRONOUN_STRINGS = {
    **{word: word for word in ("I", "you", "he", "she", "it", "we", "they", "this", "that")},
    **{"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"},
}
