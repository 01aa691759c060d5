"""Modifiers: the label of each one's auxiliary tree, the features that place it, and its commas.

`{"prep": "on", "object": {"noun": "weekday", "plural": True}}` among a clause's modifiers becomes an `Adjunct` with the
label `pp`, the word "on" and the sense `time`, which takes a comma if it lands at the front.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from realizer.english import usage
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
    is_sentence,
)
from realizer.tag.constraints import PINS, position_of, precedes_negation, with_ways_joined
from realizer.tag.phrases import Adjunct, Phrase
from realizer.tag.projection import values
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_UNPAUSED = ("conjunctions.connective", "adverbs.negative", "adverbs.focusing", "adverbs.scopal", "adverbs.unpaused")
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
    clausal = is_sentence(host)
    for modifier in _lifted(host.modifiers) if isinstance(host, Noun) else host.modifiers:
        if id(modifier) in p.moved:
            continue
        modifier = values.with_preposition(modifier) if clausal else modifier
        if binds_gap(host, modifier):
            inside = Place("relative", antecedent=host)
            p.antecedents.update((id(node), host) for node in modifier.walk() if node.kind == "gap")
        elif clausal or isinstance(host, Gradable | Prep | Conj):
            inside = Place("adverbial", subject=place.subject, unreal=place.unreal and clausal)
        else:
            inside = Place("modifier")
        if isinstance(host, Noun) and isinstance(modifier, Adjective) and _splits(modifier):
            marker = "as" if modifier.degree == "equal" else "than"
            than = p.marked_phrase(
                marker, p.phrase(modifier.than, Place("subordinate", governor=marker)) if modifier.than else None
            )
            result.append(Adjunct("pp", than, marker, position=PINS["standard"]))
            modifier = replace(modifier, than=None)
        if (phrase := p.phrase(modifier, inside)) is not None:
            result.append(_adjunct(p, modifier, phrase, inside.role, host))
    return with_ways_joined(result) if len(result) > 1 else result


def is_unreal(clause: Predication) -> bool:
    """Whether a clause says what would be, so that its conditions are contrary to fact."""
    return clause.modal in ("would", "could", "might") and clause.tense != "past"


def inverts(modifier: LogicalForm) -> bool:
    """Whether a modifier inverts its clause when it stands at the front: "never", "neither", "at no time"."""
    if isinstance(modifier, Prep) and isinstance(noun := modifier.object, Noun):
        phrase = f"{modifier.word} {noun.det} {noun.word}"
        return not usage.words("prepositions.inverting").isdisjoint((phrase, phrase.removesuffix("s")))
    return modifier.word in usage.words("adverbs.negative") or modifier.word in ("neither", "nor", "not only")


def is_preverbal(adverb: str) -> bool:
    """Whether an adverb stands before its verb, and never after it: "never", "also", "probably"."""
    return adverb in usage.words("adverbs.negative", "adverbs.focusing", "adverbs.preverbal")


def _lifted(modifiers: Sequence[LogicalForm]) -> Iterator[LogicalForm]:
    """Move "as yours" from "same" up to the noun, so that the noun can stand between: "the same seat as yours"."""
    for modifier in modifiers:
        if (
            isinstance(modifier, Adjective)
            and modifier.word in usage.words("adjectives.attributive")
            and not modifier.position
        ):
            if phrases := [each for each in modifier.modifiers if isinstance(each, Prep | Conj)]:
                yield from phrases
                modifier = replace(
                    modifier, modifiers=tuple(each for each in modifier.modifiers if each not in phrases)
                )
        yield modifier


def _splits(adjective: Adjective) -> bool:
    """Whether a comparative stands before its noun and its standard after: "a cheaper room than this"."""
    of_amount = adjective.word in usage.words("adjectives.of_amount")  # "twice as many seats as we need"
    plain = adjective.complement is None and (adjective.measure is None or of_amount) and adjective.position is None
    compares = adjective.than is not None and (of_amount or adjective.degree in ("comparative", "less"))
    return plain and compares and all(modifier.kind == "adv" for modifier in adjective.modifiers)


def _adjunct(p: "Projector", modifier: LogicalForm, phrase: Phrase, role: str, host: LogicalForm) -> Adjunct:
    in_clause = is_sentence(host)
    core = modifier
    while isinstance(core, Coordination):
        core = core.members[0]
    label = _label(core, phrase, role)
    if (label in ("adj", "noun") and not is_light(modifier)) or (label == "np" and role == "modifier"):
        label = "ap"  # a whole phrase, which stands where an adjective with its complement does
    if (
        label == "adv"
        and not in_clause
        and (usage.labels("adverb_classes").get(core.word) in ("time", "location") or core.word == "as well")
    ):
        label = "pp" if role == "modifier" or core.word == "as well" else label  # "years now" is like "years by now"
    if label == "adj" and isinstance(modifier, Clause):
        for adverb in phrase.adjuncts:
            adverb.position = PINS["adverb of a participle"]
    word = (
        "just"
        if core.word.startswith("not ") and core.kind == "adv" and core.word in usage.words("adverbs.focusing")
        else core.word
    )
    position = position_of(modifier, core, host, relative=role == "relative")
    adjunct = Adjunct(label, phrase, word.lower(), position=position)
    inner = core.object if isinstance(core, Prep) else core.content if isinstance(core, Aside) else None
    if inner is not None:
        adjunct.inner, adjunct.sense = inner.word.lower(), _sense(p, inner)
    elif isinstance(core, Conj):
        adjunct.sense = getattr(core.clause, "form", None) or core.clause.kind
    else:
        adjunct.sense = _sense(p, core)
    adjunct.before_negation = precedes_negation(core.word)
    adjunct.is_bound = (
        in_clause and isinstance(core, Prep) and f"{host.word} {core.word}" in usage.words("verbs.prepositional")
    )
    if modifier.bracketed:
        adjunct.label = "bracket"
    elif isinstance(modifier, Predication) and not modifier.restrictive:
        adjunct.commas = "always"
    elif adjunct.label == "aside":
        linked = inner is not None and any(
            m.word in usage.words("conjunctions.connective") or m.word == "so" for m in inner.modifiers
        )
        stands_alone = is_clausal(inner) and getattr(inner, "form", None) in (None, "finite") and phrase.size > 3
        adjunct.commas = "semicolon" if in_clause and stands_alone and not linked else "always"
    elif isinstance(core, Prep) and core.word in usage.words("prepositions.parenthetical"):
        adjunct.commas = "always"
    elif adjunct.label == "intj" or (in_clause and _is_paused(adjunct)):
        adjunct.commas = "never" if adjunct.word == "please" or not adjunct.word[:1].isalnum() else "always"
    elif in_clause and adjunct.word not in usage.words(*_UNPAUSED) and not inverts(modifier):
        if modifier.position != "middle":  # "a tribe that first appeared" has nothing before its adverb
            adjunct.commas = "front"
    return adjunct


def _is_paused(adjunct: Adjunct) -> bool:
    node = adjunct.phrase.node
    if adjunct.label == "ed":
        return isinstance(node, Clause) and node.agent is not None  # ", followed by Asia"
    if isinstance(node, Prep) and node.word in usage.words("prepositions.commenting"):
        return bool(node.modifiers) or node.word == "according to"  # ", mainly because of the rain"
    if adjunct.label == "sbar":
        return adjunct.word in usage.words("conjunctions.contrastive")
    return adjunct.label == "ing" or not usage.words("adverbs.paused").isdisjoint(
        (adjunct.word, f"{adjunct.word} {adjunct.inner}")
    )


def _label(node: LogicalForm, phrase: Phrase, role: str) -> str:
    if isinstance(node, Clause):
        labels = {"gerund": "ing", "participle": "ed", "infinitive": "inf"}
        label = labels.get(node.form or phrase.kind, "rel" if role == "relative" else "sbar")
        return "adj" if role != "adverbial" and label in ("ing", "ed") and _is_bare(node) else label
    if isinstance(node, Adjective):
        if node.word in usage.words("adverbs.focusing") and node.word != "only":
            return "adv"
        return "adj"
    if node.word in usage.words("adverbs.days"):
        return "np"
    if node.kind in _LABELS:
        return (
            "cc" if node.word in usage.words("conjunctions.connective") and node.kind == "adv" else _LABELS[node.kind]
        )
    bare = not isinstance(node, Noun | Name) or not (node.det or node.owner or node.apposition)
    return "noun" if role == "modifier" and bare and not isinstance(node, Pronoun) else "np"


def _is_bare(participle: Clause) -> bool:
    """Whether a participle can stand before a noun: "a newly built house"."""
    manner = all(
        m.kind == "adv" and (m.word.endswith("ly") or m.word in usage.words("adverbs.of_participles"))
        for m in participle.modifiers
    )
    return manner and is_light(participle) and not (participle.particle or participle.negated or participle.perfect)


def is_light(node: LogicalForm) -> bool:
    """Whether nothing has to follow a modifier's head, so that it can stand before a noun."""
    if isinstance(node, Coordination):
        return all(map(is_light, node.members)) and all(m.kind == "adv" for m in node.modifiers)
    if getattr(getattr(node, "measure", None), "bound", None):
        return False  # "a film about 90 minutes long"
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
        if node.word in usage.words("adjectives.ranking") or node.degree == "superlative":
            return "rank"
        known = p.lexicon.adjective_class(node.word)
        return "quantity" if known == "addition" else known or _ending(node.word)
    if isinstance(node, Name):
        return "time" if p.lexicon.noun_class(node.word.partition(" ")[0]) == "time" else "name"
    if node.kind in ("date", "time") or (isinstance(node, Numeral) and len(node.word) == 4 and node.word.isdigit()):
        return "time"
    if node.kind == "adv":
        return usage.labels("adverb_classes").get(node.word) or ("ly" if node.word.endswith("ly") else "adv")
    return {"ordinal": "rank", "money": "possession", "value": "quantity", "duration": "time", "text": "name"}.get(
        node.kind, node.kind
    )


def _ending(word: str) -> str:
    if word[0].isupper():
        return "origin"
    return "hyphen" if "-" in word else next((end for end in ("al", "ic", "ed", "ing") if word.endswith(end)), "adj")
