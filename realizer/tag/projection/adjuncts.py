"""Modifiers: the label of each one's auxiliary tree, the features that place it, and its commas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from realizer.forms.nodes import (
    Adjective,
    Aside,
    Clause,
    Conj,
    Coordination,
    Gradable,
    LogicalForm,
    Name,
    Noun,
    Numeral,
    Predication,
    Prep,
    Pronoun,
    binds_gap,
    is_clausal,
)
from realizer.tag.phrases import Adjunct, Phrase
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

NEGATIVE_ADVERBS = frozenset({"never", "hardly", "scarcely", "seldom", "rarely", "barely", "no longer"})
CONNECTIVES = frozenset({"and", "but", "or", "nor", "&", "+"})
_FOCUS_ADVERBS = frozenset("only just even also not especially particularly almost nearly mostly".split())
_FOCUS_ADVERBS |= {"not just", "not only", "not merely", "not simply"}
PREVERBAL_ADVERBS = NEGATIVE_ADVERBS | _FOCUS_ADVERBS | set("always often usually still probably really ever".split())
_SCOPAL = (
    NEGATIVE_ADVERBS | _FOCUS_ADVERBS | set("really quite very still so too yet then well always simply back".split())
)
_ABOVE_NEGATION = frozenset(
    "still probably certainly definitely also perhaps maybe apparently unfortunately sadly sometimes therefore "
    "obviously surely evidently almost just simply".split()
)
_DAYS = frozenset({"today", "tomorrow", "yesterday", "tonight"})  # nouns to the treebanks, adverbs to users
_WORD_CLASSES = {
    **dict.fromkeys((*_DAYS, "now", "soon", "later", "ago", "early", "late", "again", "overnight", "daily"), "time"),
    **dict.fromkeys(
        "here there home away back outside inside abroad upstairs downstairs online nearby downtown "
        "around above below".split(),
        "location",
    ),
    **dict.fromkeys(
        "luckily fortunately unfortunately hopefully sadly honestly frankly apparently obviously ideally thankfully "
        "interestingly surprisingly importantly additionally alternatively consequently".split(),
        "stance",
    ),
    **dict.fromkeys("well hard fast much together alone long straight".split(), "manner"),
    **dict.fromkeys("always often usually sometimes never seldom rarely normally".split(), "frequency"),
}
_RANKING = frozenset(
    "first last next other same only main usual previous former following own whole entire very".split()
)
_UNPAUSED = CONNECTIVES | _SCOPAL | set("now maybe perhaps here there thus sometimes often soon please".split())
_PAUSED = frozenset("however therefore moreover furthermore nevertheless though".split()) | {"of course", "for example"}
_CLOSING = frozenset("too either at for from into of to with".split())  # or a preposition that has lost its object
_CONTRASTIVE = frozenset({"although", "though", "whereas", "even though", "so"})
_LABELS = {
    "adv": "adv",
    "wh": "adv",
    "prep": "pp",
    "conj": "sbar",
    "ordinal": "ord",
    "numeral": "num",
    "interjection": "intj",
    "aside": "aside",
}


def adjuncts(p: "Projector", host: LogicalForm, place: Place) -> list[Adjunct]:
    """Return the adjuncts of a node. In a clause, `place.subject` is that clause's subject."""
    result = []
    clausal = is_clausal(host)
    for modifier in _lifted(host.modifiers) if isinstance(host, Noun) else host.modifiers:
        if binds_gap(host, modifier):
            inside = Place("relative", antecedent=host)
            p.antecedents.update((id(node), host) for node in modifier.walk() if node.kind == "gap")
        elif clausal or isinstance(host, Gradable | Prep | Conj):
            inside = Place("adverbial", subject=place.subject)
        else:
            inside = Place("modifier")
        if isinstance(host, Noun) and isinstance(modifier, Adjective) and _splits(modifier):
            marker = "as" if modifier.degree == "equal" else "than"
            than = p.marked_phrase(marker, p.phrase(modifier.than, Place()) if modifier.than else None)
            result.append(Adjunct("pp", than, marker, position="end"))
            modifier = replace(modifier, than=None)
        if (phrase := p.phrase(modifier, inside)) is not None:
            result.append(_adjunct(p, modifier, phrase, inside.role, clausal))
    return result


def _lifted(modifiers: Sequence[LogicalForm]) -> Iterator[LogicalForm]:
    """Hand the noun the phrases of an adjective that cannot follow it: "the same seat as yours"."""
    for modifier in modifiers:
        if isinstance(modifier, Adjective) and modifier.word in ("same", "only", "main") and not modifier.position:
            if phrases := [each for each in modifier.modifiers if isinstance(each, Prep | Conj)]:
                yield from phrases
                modifier = replace(
                    modifier, modifiers=tuple(each for each in modifier.modifiers if each not in phrases)
                )
        yield modifier


def _splits(adjective: Adjective) -> bool:
    """Whether a comparative stands before its noun and its standard after: "a cheaper room than this"."""
    plain = adjective.complement is None and adjective.measure is None and adjective.position is None
    of_amount = adjective.word in ("many", "much", "few", "little", "more", "fewer", "less")
    compares = adjective.than is not None and (of_amount or adjective.degree in ("comparative", "less"))
    return plain and compares and all(modifier.kind == "adv" for modifier in adjective.modifiers)


def _adjunct(p: "Projector", modifier: LogicalForm, phrase: Phrase, role: str, in_clause: bool) -> Adjunct:
    core = modifier
    while isinstance(core, Coordination):
        core = core.members[0]
    label = _label(core, phrase, role)
    if (label in ("adj", "noun") and not _is_light(modifier)) or (label == "np" and role == "modifier"):
        label = "ap"  # a whole phrase, which stands where an adjective with its complement does
    if (
        label == "adv"
        and not in_clause
        and (_WORD_CLASSES.get(core.word) in ("time", "location") or core.word == "as well")
    ):
        label = "pp" if role == "modifier" or core.word == "as well" else label  # "years now" is like "years by now"
    if label == "adj" and isinstance(modifier, Clause):
        for adverb in phrase.adjuncts:
            adverb.position = "front"
    word = "just" if core.word.startswith("not ") and core.kind == "adv" and core.word in _FOCUS_ADVERBS else core.word
    adjunct = Adjunct(label, phrase, word.lower(), position=modifier.position)
    inner = core.object if isinstance(core, Prep) else core.content if isinstance(core, Aside) else None
    if inner is not None:
        adjunct.inner, adjunct.sense = inner.word.lower(), _sense(p, inner)
    elif isinstance(core, Conj):
        adjunct.sense = getattr(core.clause, "form", None) or core.clause.kind
    else:
        adjunct.sense = _sense(p, core)
    adjunct.scopal = adjunct.word in _SCOPAL
    adjunct.before_negation = core.word in _ABOVE_NEGATION
    if modifier.bracketed:
        adjunct.label, adjunct.position = "bracket", modifier.position or (None if in_clause else "end")
    elif isinstance(modifier, Predication) and not modifier.restrictive:
        adjunct.commas, adjunct.position = "always", modifier.position or ("end" if role == "relative" else None)
    elif adjunct.label == "aside":
        linked = inner is not None and any(m.word in CONNECTIVES or m.word == "so" for m in inner.modifiers)
        adjunct.commas = "semicolon" if in_clause and is_clausal(inner) and phrase.size > 3 and not linked else "always"
    elif adjunct.label == "intj" or (in_clause and _is_paused(adjunct)):
        adjunct.commas = "never" if adjunct.word == "please" or not adjunct.word[:1].isalnum() else "always"
    elif in_clause and adjunct.word not in _UNPAUSED:
        adjunct.commas = "front"
    if in_clause and (core.kind == "wh" or (core.kind == "adv" and not modifier.position and core.word in _CLOSING)):
        adjunct.position = "end"
    return adjunct


def _is_paused(adjunct: Adjunct) -> bool:
    if adjunct.label == "sbar":
        return adjunct.word in _CONTRASTIVE
    return adjunct.label == "ing" or adjunct.word in _PAUSED or f"{adjunct.word} {adjunct.inner}" in _PAUSED


def _label(node: LogicalForm, phrase: Phrase, role: str) -> str:
    if isinstance(node, Clause):
        labels = {"gerund": "ing", "participle": "ed", "infinitive": "inf"}
        label = labels.get(node.form or phrase.kind, "rel" if role == "relative" else "sbar")
        return "adj" if role != "adverbial" and label in ("ing", "ed") and _is_bare(node) else label
    if isinstance(node, Adjective):
        if node.word in _FOCUS_ADVERBS and node.word != "only":
            return "adv"
        return "adj"
    if node.word in _DAYS:
        return "np"
    if node.kind in _LABELS:
        return "cc" if node.word in CONNECTIVES and node.kind == "adv" else _LABELS[node.kind]
    bare = not isinstance(node, Noun | Name) or not (node.det or node.owner or node.apposition)
    return "noun" if role == "modifier" and bare and not isinstance(node, Pronoun) else "np"


def _is_bare(participle: Clause) -> bool:
    """Whether a participle can stand before a noun: "a newly built house"."""
    manner = all(
        m.kind == "adv" and (m.word.endswith("ly") or m.word in ("well", "much")) for m in participle.modifiers
    )
    return manner and _is_light(participle) and not (participle.particle or participle.negated or participle.perfect)


def _is_light(node: LogicalForm) -> bool:
    """Whether nothing has to follow a modifier's head, so that it can stand before a noun."""
    if isinstance(node, Coordination):
        return all(map(_is_light, node.members)) and all(m.kind == "adv" for m in node.modifiers)
    return not any(
        key in ("than", "complement", "theme", "agent", "recipient", "beneficiary", "attribute") and child.kind != "gap"
        if key != "modifiers"
        else isinstance(child, Prep | Conj) or is_clausal(child) or (isinstance(node, Clause) and child.kind != "adv")
        for key, child in node.children()
    )


def _sense(p: "Projector", node: LogicalForm) -> str:
    """Return a class of words that tend to stand in the same place."""
    if isinstance(node, Noun):
        return p.lexicon.noun_class(node.word.rpartition(" ")[2]) or "noun"
    if isinstance(node, Adjective):
        if node.word in _RANKING or node.degree == "superlative":
            return "rank"
        known = p.lexicon.adjective_class(node.word)
        return "quantity" if known == "addition" else known or _ending(node.word)
    if isinstance(node, Name):
        return "time" if p.lexicon.noun_class(node.word.partition(" ")[0]) == "time" else "name"
    if node.kind in ("date", "time") or (isinstance(node, Numeral) and len(node.word) == 4 and node.word.isdigit()):
        return "time"
    if node.kind == "adv":
        return _WORD_CLASSES.get(node.word) or ("ly" if node.word.endswith("ly") else "adv")
    return {"ordinal": "rank", "money": "possession", "value": "quantity", "text": "name"}.get(node.kind, node.kind)


def _ending(word: str) -> str:
    if word[0].isupper():
        return "origin"
    return "hyphen" if "-" in word else next((end for end in ("al", "ic", "ed", "ing") if word.endswith(end)), "adj")
