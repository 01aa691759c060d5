"""The keys that each kind of node takes, and the values that each key takes."""

from realizer.english.pronouns import PERSONAL
from realizer.forms import nodes
from realizer.forms.nodes import ROLES, LogicalForm

COORDINATORS = ("and", "or", "but", "nor", "list")
MODALS = (
    *("can", "could", "may", "might", "must", "shall", "should", "will", "would", "have to", "ought to", "need to"),
    *("be able to", "be going to", "be supposed to", "be allowed to", "used to"),
)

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
    "duration": nodes.Duration,
    "ordinal": nodes.Ordinal,
    "numeral": nodes.Numeral,
    "text": nodes.Text,
    "interjection": nodes.Interjection,
    "aside": nodes.Aside,
    "possessive": nodes.Possessive,
    "fragment": nodes.Fragment,
    "proportion": nodes.Proportion,
}
WRAPPERS = tuple(head for head, kind in HEADS.items() if issubclass(kind, nodes.Wrapper))  # their value is a node
SPANNED = ("count", "money", "value", "ordinal", "duration", "date", "time")  # they take a range or alternatives too

CHOICES: dict[str, tuple[str, ...]] = {
    "tense": ("present", "past", "future"),
    "modal": MODALS,
    "voice": ("active", "passive"),
    "promote": ("theme", "recipient"),
    "mood": ("statement", "question", "command", "suggestion"),
    "form": ("finite", "infinitive", "bare", "gerund", "participle"),
    "dative": ("np", "pp"),
    "cleft": ("it", "what"),
    "degree": ("comparative", "superlative", "equal", "less", "least", "too", "enough"),
    "gender": ("male", "female", "neuter"),
    "status": ("given", "new"),
    "position": ("front", "middle", "end"),
}
FLAGS = frozenset(
    "perfect progressive negated existential emphatic restrictive polite elide tag exclaim "
    "plural animate concrete silent paired quoted bracketed "
    "focus strong gapped bulleted numbered spelled compact relative".split()
)
LINKS = frozenset((*ROLES, *"vocative owner apposition than measure object clause result corrects colon".split()))
# The remaining keys: `modifiers` is a list of nodes, `count` a number, `id` a string or an integer, and the
# others are words.

CLAUSE_KEYS = (
    *ROLES,
    *"tense perfect progressive negated existential emphatic modal particle voice promote mood form dative".split(),
    *"restrictive polite opener vocative elide tag exclaim".split(),
)
_ANY = ("modifiers", "position", "quoted", "bracketed", "focus", "strong", "corrects", "colon")
_ENTITY = ("plural", "apposition", "id", "gender", "animate", "concrete", "status", "hypernym")
_DETERMINED = ("det", "predeterminer", "owner")
_GRADABLE = ("degree", "than", "measure", "complement", *_DETERMINED)
_AMOUNT = ("bound", "spelled", "compact")
_OWN_KEYS: dict[str, tuple[str, ...]] = {
    "verb": (*CLAUSE_KEYS, "cleft", "verb_class", "hypernym"),
    "noun": (*_ENTITY, *_DETERMINED, *_AMOUNT, "count", "complement"),
    "name": (*_ENTITY, *_DETERMINED),
    "pronoun": (*_ENTITY, "silent"),
    "adj": _GRADABLE,
    "adv": _GRADABLE,
    "prep": ("object", "measure"),
    "conj": ("clause", "measure"),
    **dict.fromkeys(COORDINATORS, (*CLAUSE_KEYS, *_DETERMINED, *"paired coordinator gapped bulleted numbered".split())),
    "date": ("format", "bound", "relative"),
    "time": ("format", "bound"),
    "money": ("currency", *_AMOUNT, *_DETERMINED),
    "value": ("unit", *_AMOUNT, *_DETERMINED),
    "duration": ("unit", "bound", "spelled", *_DETERMINED),
    "ordinal": ("spelled", *_DETERMINED),
    "numeral": _DETERMINED,
    "text": ("plural",),
    "possessive": ("plural",),
    "fragment": ("mood", "negated", "polite", "opener", "vocative", "exclaim"),
    "proportion": ("result",),
}
KEYS: dict[str, frozenset[str]] = {head: frozenset((*_OWN_KEYS.get(head, ()), *_ANY)) for head in HEADS}
KEYS["gap"] = frozenset({"position"})
REQUIRED = {"prep": "object", "conj": "clause", "proportion": "result"}

# The strings that are pronouns where a role, `object`, `than` or `owner` holds them, and the lemma of each.
PRONOUN_STRINGS = {
    **{word: word for word in ("I", "you", "he", "she", "it", "we", "they", "this", "that")},
    **{"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"},
    **{word: word for word in ("these", "those", "no one")},
    **{word: word for word in "someone somebody something anyone anybody anything".split()},
    **{word: word for word in "everyone everybody everything nobody nothing".split()},
}
# As an owner, these strings are pronouns too.
OWNER_STRINGS = {forms["possessive"]: lemma for lemma, forms in PERSONAL.items()}
# The strings that are question words in a role, and among the modifiers of anything but an entity.
ASKING_ROLES = ("who", "what")
ASKING_MODIFIERS = ("where", "when", "why", "how")
