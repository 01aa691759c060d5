"""Heads and relations within prepositional, adjective and adverb phrases, and relations that any phrase can hold."""

from grammars.penn.coordination import CONJUNCTIONS, PAIRING_WORDS
from grammars.penn.movement import FREE_RELATIVE
from grammars.penn.phrases import (
    ADJECTIVES,
    ADVERBIAL_FUNCTIONS,
    ADVERBS,
    CLAUSES,
    NOUN_PHRASES,
    NOUNS,
    PREPOSITIONAL,
    VERBS,
    Constituent,
    attach,
)
from grammars.tags import AUXILIARY_RELATIONS, FINITE_TAGS
from grammars.words import Word

_PREPOSITIONS = VERBS | {"IN", "TO", "RP", "SYM"}


def marks(word: Word) -> list[str]:
    """Return the subordinators and the "to" of a clause."""
    return [mark.lemma for mark in word.dependents("mark")]


def is_finite(word: Word) -> bool:
    """Whether the clause that a word heads has a finite verb."""
    return any(verb.xpos in FINITE_TAGS for verb in [word, *word.dependents(*AUXILIARY_RELATIONS)])


def is_clausal(phrase: Constituent) -> bool:
    """Whether a phrase is a clause, with or without a preposition before it."""
    if phrase.category in PREPOSITIONAL:
        return bool(marks(phrase.head))
    return phrase.category in (*CLAUSES, "SBAR", "FRAG") and FREE_RELATIVE not in phrase.functions


def loose_relation(phrase: Constituent) -> str | None:
    """Return the relation of a phrase that has the same one wherever it stands."""
    category = phrase.category
    if "VOC" in phrase.functions:
        return "vocative"
    if category in ("INTJ", "UH", "LST") and phrase.functions.isdisjoint(("SEZ", "PRD")):
        return "discourse"
    if category in CONJUNCTIONS:
        return "cc:preconj" if phrase.lemma in (*PAIRING_WORDS, "not", "only") else "cc"
    if category == "PRN":
        return "parataxis"
    return {"REF": "parataxis", "X": "dep", "XX": "dep", "GW": "dep"}.get(category)


def adverbial_relation(phrase: Constituent) -> str:
    """Return the relation of a modifier of a verb, an adjective or an adverb."""
    word = phrase.head
    if is_clausal(phrase) or phrase.category == "VP":
        return "advcl"
    if phrase.category in PREPOSITIONAL or word.dependents("case"):
        return "obl"
    if phrase.category in ADVERBS or word.xpos in ADVERBS or word.xpos in ("IN", "RP", "DT", "AFX"):
        return "obl:unmarked" if word.xpos in NOUNS else "advmod"
    if word.xpos in ADJECTIVES:
        return "advcl" if phrase.category == "ADJP" and not phrase.functions else "advmod"
    return "obl:unmarked"


def head_prepositional(phrase: Constituent) -> Constituent:
    """Attach the children of a PP to its object, which is its head. A stranded preposition heads itself."""
    children = [child for child in phrase.children if not child.is_punctuation()]
    objects = [child for child in children if child.category not in _PREPOSITIONS and not loose_relation(child)]
    first = next((place for place, child in enumerate(children) if child.category in _PREPOSITIONS), None)
    later = [child for child in objects if first is not None and children.index(child) > first]
    core = [child for child in later or objects if child.category not in ADVERBS and child.category != "JJ"]
    if first is None:
        core = [child for child in core if child.category in PREPOSITIONAL] or core
    head = (core or later or [child for child in children if child.category in _PREPOSITIONS] or children)[0]
    introduces = "mark" if is_clausal(head) else "case"
    for child in children:
        if child is head:
            continue
        if child.category in _PREPOSITIONS or child.lemma in ("such", "due", "instead", "rather", "prior", "next"):
            relation = introduces
        elif child.category in PREPOSITIONAL:
            relation = "nmod"
        else:
            relation = loose_relation(child) or adverbial_relation(child).replace("obl", "nmod")
        attach(head.head, child.head, relation)
    return head


def head_modifier(phrase: Constituent) -> Constituent:
    """Attach the children of an adjective or adverb phrase, and return its head."""
    children = [child for child in phrase.children if not child.is_punctuation()]
    adjectival = phrase.category in ADJECTIVES
    own = (ADJECTIVES | {"VBN", "VBG", "VBD"}) if adjectival else ADVERBS | {"RP"}
    for categories in (own, ADJECTIVES | ADVERBS | {"IN"}, NOUNS | {"CD", "QP", "$"}, NOUN_PHRASES):
        if candidates := [child for child in children if child.category in categories]:
            break
    candidates = [child for child in candidates if child.lemma not in ("enough", "else")] or candidates or children
    nested = [child for child in candidates if child.category == phrase.category and child.children]
    head = nested[0] if nested and candidates[0] is nested[0] and candidates[-1].children else candidates[-1]
    for child in children:
        if child is not head:
            attach(head.head, child.head, loose_relation(child) or _complement_relation(child, head))
    return head


def _complement_relation(child: Constituent, head: Constituent) -> str:
    adverbial = not child.functions.isdisjoint(ADVERBIAL_FUNCTIONS)
    graded = any(word.lemma in ("too", "enough", "so", "as") for word in [head.head, *head.head.dependents("advmod")])
    if child.category == "S" and not adverbial and not graded:
        return "ccomp" if is_finite(child.head) else "xcomp"
    if child.category == "SBAR" and not adverbial and not graded and head.category in ADJECTIVES:
        introducers = set(marks(child.head))
        return "xcomp" if introducers == {"to"} else "ccomp" if introducers <= {"that", "if", "whether"} else "advcl"
    if child.category == head.category == "ADJP":
        return "conj"
    if head.head.xpos in NOUNS and child.category in ("CD", "QP", "JJ", "DT"):
        return {"JJ": "amod", "DT": "det"}.get(child.category, "nummod")
    if child.category in NOUNS and child.head.index < head.head.index and not child.children:
        return "compound"
    return "case" if child.lemma == "at" and child.category == "IN" else adverbial_relation(child)
