"""Find coordinations among a phrase's children. The first conjunct heads the others."""

from grammars.penn.phrases import (
    ADJECTIVES,
    ADVERBS,
    CLAUSES,
    NOUN_PHRASES,
    NOUNS,
    PREPOSITIONAL,
    VERBS,
    Constituent,
)

CONJUNCTIONS = ("CC", "CONJP")
PAIRING_WORDS = ("both", "either", "neither")

_KINDS = {
    category: name
    for name, categories in {
        "clause": CLAUSES | {"FRAG"},
        "verb": VERBS,
        "noun": NOUNS | {"PRP"},
        "noun phrase": NOUN_PHRASES,
        "adjective": ADJECTIVES,
        "adverb": ADVERBS,
        "prepositional": PREPOSITIONAL,
    }.items()
    for category in categories
}
_INTERRUPTIONS = ("INTJ", "PRN", "UH", *CONJUNCTIONS)


def group_coordinations(phrase: Constituent) -> None:
    """Gather each run of conjuncts and conjunctions into one child, of the first conjunct's category."""
    children = phrase.children
    position = 1
    while position < len(children) - 1:
        if _is_conjunction(children[position]) and (places := _conjunct_places(children, position, phrase.category)):
            first = children[places[0]]
            span = slice(places[0], places[-1] + 1)
            conjuncts = tuple(children[place] for place in places)
            children[span] = [Constituent(first.category, children[span], first.functions, conjuncts=conjuncts)]
            position = places[0]
        position += 1


def _is_conjunction(phrase: Constituent) -> bool:
    return phrase.category in CONJUNCTIONS or (phrase.category == "SYM" and phrase.lemma == "/")


def _kind(phrase: Constituent) -> str:
    return _KINDS.get(phrase.category, phrase.category)


def _is_content(phrase: Constituent) -> bool:
    return not phrase.is_punctuation() and phrase.category not in _INTERRUPTIONS and not _is_conjunction(phrase)


def _conjunct_places(children: list[Constituent], conjunction: int, category: str) -> list[int]:
    """Return where the conjuncts stand, or nothing if the conjunction only opens the phrase."""
    before = [place for place in range(conjunction) if _is_content(children[place])]
    after = [place for place in range(conjunction + 1, len(children)) if _is_content(children[place])]
    if not before or not after or children[conjunction].lemma in PAIRING_WORDS:
        return []
    pairs = ((left, right) for left in before[:-3:-1] for right in after[:4])
    alike = next(((a, b) for a, b in pairs if _kind(children[a]) == _kind(children[b])), None)
    if category in CLAUSES and not alike and children[before[-1]].category not in (*CLAUSES, "FRAG", "VP"):
        return []  # "If so, and ...", or a speaker's name before "And ..."
    major = next((place for place in after if children[place].category not in ADVERBS), after[0])
    places = list(alike if alike and category != "UCP" else (before[-1], major))
    kind = _kind(children[places[0]])
    for place in reversed([place for place in before if place < places[0]]):
        separated = any(child.category in (",", ":") for child in children[place : places[0]])
        if not separated or (_kind(children[place]) != kind and category != "UCP"):
            break
        places.insert(0, place)
    return places + _further_places(children, [place for place in after if place > places[-1]], places[-1], kind)


def _further_places(children: list[Constituent], candidates: list[int], last: int, kind: str) -> list[int]:
    """Return the conjuncts that follow further conjunctions: "A and B and C"."""
    places = [last]
    for place in candidates:
        if not any(map(_is_conjunction, children[places[-1] : place])):
            break
        if _kind(children[place]) == kind:
            places.append(place)
    return places[1:]
