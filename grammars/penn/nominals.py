"""Heads and relations within noun phrases, names and quantities."""

from grammars.penn.coordination import PAIRING_WORDS
from grammars.penn.modifiers import is_clausal, is_finite, loose_relation, marks
from grammars.penn.movement import RELATIVE
from grammars.penn.phrases import (
    ADJECTIVES,
    ADVERBIAL_FUNCTIONS,
    ADVERBS,
    NOUN_PHRASES,
    NOUNS,
    PREPOSITIONAL,
    VERBS,
    Constituent,
    attach,
)
from grammars.words import Word
from realizer.english.dates import MONTHS
from realizer.english.lexicon import Lexicon

_LEXICON = Lexicon()
_NAMES = ("NNP", "NNPS")
_NUMBERS = ("CD", "QP")
_TITLES = frozenset(
    "mister mr mrs ms dr prof professor sir president senator sen justice judge general captain".split()
)
_NAMED_THINGS = ("act", "artifact", "cognition", "communication", "event", "group", "location", "object", "time")
_HEAD_PREFERENCE = (
    ("$", "#"),
    NOUNS | {"PRP", "EX", "WP"},
    NOUN_PHRASES,
    _NUMBERS,
    ADJECTIVES | VERBS,
    ("DT", "WDT", "PDT", "PRP$", "SYM"),
    ADVERBS,
)


def head_nominal(phrase: Constituent) -> Constituent:
    """Attach the children of a noun phrase, and return its head."""
    children = [child for child in phrase.children if not child.is_punctuation()]
    head = _head(phrase, children)
    name = _personal_name(children, head)
    head = name[0] if name else head
    listed = sum(child.category == "NP" and not child.functions for child in children) > 2
    for child in children:
        if child is head:
            continue
        if child in name:
            relation = "flat"
        elif phrase.category == "QP":
            relation = _quantity_relation(child, head)
        else:
            relation = _relation(child, head)
        attach(head.head, child.head, "conj" if listed and relation == "appos" else relation)
    return head


def _is_possessor(phrase: Constituent) -> bool:
    return phrase.category in ("PRP$", "WP$") or any(word.xpos == "POS" for word in phrase.head.children)


def _head(phrase: Constituent, children: list[Constituent]) -> Constituent:
    if phrase.category == "QP":
        numbers = [child for child in children if child.category in _NUMBERS]
        ranged = numbers[:1] if phrase.child(("TO", "SYM", "HYPH")) else numbers[-1:]
        return phrase.child(("$",)) or (ranged or children)[-1]
    candidates = [child for child in children if not _is_possessor(child)]
    if candidates and candidates[0].category in NOUN_PHRASES and candidates[0].head.xpos not in _NUMBERS:
        return candidates[0]
    for categories in _HEAD_PREFERENCE:
        if found := [child for child in candidates if child.category in categories]:
            return found[0] if categories is NOUN_PHRASES else found[-1]
    return next((child for child in children if not loose_relation(child)), children[0])


def _personal_name(children: list[Constituent], head: Constituent) -> list[Constituent]:
    """Return the words of a name that has no head of its own, such as "Ada Lovelace", without a title."""
    if head.category != "NNP" or head.children:
        return []
    start = end = children.index(head)
    while start and children[start - 1].category == "NNP" and not _is_title(children[start - 1]):
        start -= 1
    name = children[start : end + 1]
    first, last = (_LEXICON.word_classes(part.lemma.lower()) for part in (name[0], head))
    described = "adjective" in first and "proper" not in first
    common = "noun" in last and ("noun" in first or _LEXICON.noun_class(head.lemma.lower()) in _NAMED_THINGS)
    person = "proper" in last and _LEXICON.is_person(head.lemma) and first != {"noun"}
    return [] if described or (common and not person) else name


def _is_title(phrase: Constituent) -> bool:
    return phrase.category == "NNP" and phrase.lemma.lower().rstrip(".") in _TITLES


def _quantity_relation(child: Constituent, head: Constituent) -> str:
    if child.category in _NUMBERS:
        return "nummod" if head.category == "$" else "compound" if child.head.index < head.head.index else "nmod"
    return loose_relation(child) or {"DT": "det", "TO": "advmod", "NN": "compound"}.get(child.category, "advmod")


def _relation(child: Constituent, head: Constituent) -> str:
    category, follows = child.category, child.head.index > head.head.index
    if category == "PRN":
        return "parataxis" if is_finite(child.head) else "nmod" if child.head.dependents("case") else "appos"
    if loose := loose_relation(child):
        return loose
    if follows and child.head.dependents("cc"):
        return "conj"  # "a day or two"
    if category == "POS":
        return "case"
    if _is_possessor(child):
        return "nmod:poss"
    if category in ("DT", "WDT", "WP", "PDT"):
        paired = child.lemma in PAIRING_WORDS and head.head.dependents("conj")
        return "cc:preconj" if paired else "det:predet" if category == "PDT" else "det"
    if is_clausal(child) or category in ("VP", "RRC"):
        return _clause_relation(child, head.head, follows)
    if category in PREPOSITIONAL:
        return "nmod" if follows or child.head.dependents("case") else "compound"
    if category in _NUMBERS:
        if follows and head.lemma in MONTHS:
            return "nummod" if len(child.lemma) <= 2 else "nmod:unmarked"
        return "flat" if follows and head.category in NOUNS else "nummod"
    if category in ADJECTIVES | VERBS or child.head.xpos in ADJECTIVES:
        return "amod"
    if category in ADVERBS or category in ("IN", "RP"):
        return "advmod"
    if follows:
        measures = not child.functions.isdisjoint(ADVERBIAL_FUNCTIONS) or child.lemma.endswith(("self", "selves"))
        return "nmod:unmarked" if measures else "appos"
    return "nmod:desc" if _is_title(child) and head.category in _NAMES else "compound"


def _clause_relation(clause: Constituent, noun: Word, follows: bool) -> str:
    if clause.category == "SBAR":
        introducers = marks(clause.head)
        if "to" in introducers or not set(introducers) <= {"that"}:
            return "acl"
        content = _LEXICON.complement_form(noun.lemma, False, "noun") == ("finite", None) or introducers
        return "acl:relcl" if RELATIVE in clause.functions or not content else "acl"
    if not follows and clause.category == "VP" and len(clause.words()) < 3:
        return "amod"
    return "appos" if clause.category not in ("VP", "PP") and is_finite(clause.head) else "acl"
