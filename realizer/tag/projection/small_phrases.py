"""Phrases headed by an adjective, an adverb, a preposition, a conjunction, or a value that is said as one piece."""

from typing import TYPE_CHECKING

from realizer.english import dates, numbers, usage
from realizer.english.orthography import Verbatim
from realizer.forms.nodes import (
    Aside,
    Conj,
    Date,
    Gradable,
    LogicalForm,
    Money,
    Ordinal,
    Prep,
    Text,
    Time,
    Value,
    Wh,
)
from realizer.tag.phrases import Leaf, Phrase, words_phrase
from realizer.tag.projection.adjuncts import adjuncts
from realizer.tag.projection.entities import measure_compound
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_DEGREE_WORDS = {
    "comparative": "more",
    "superlative": "most",
    "equal": "as",
    "less": "less",
    "least": "least",
    "too": "too",
}
_STANDARD_MARKERS = {"equal": "as", "superlative": "of", "least": "of", "too": "for", "enough": "for"}


def gradable(p: "Projector", node: Gradable, place: Place) -> Phrase:
    category = "AP" if node.kind == "adj" else "ADVP"
    word, leaves = node.word, []
    degree = node.degree or ("comparative" if node.than is not None and word not in usage.labels("comparing") else None)
    if degree is None and not (node.modifiers or node.than or node.measure or node.complement):
        return words_phrase(category, word, node=node)
    if degree in ("comparative", "superlative") and (graded := p.lexicon.graded(word, degree)):
        word = graded
    elif degree == "enough":
        leaves.append(Leaf("enough", ("enough",)))
    elif degree is not None:
        leaves.append(Leaf("degree", (_DEGREE_WORDS[degree],)))
    attributive = place.role == "modifier" and not (degree or node.than or node.complement)
    if attributive and node.measure is not None and (compound := measure_compound(node.measure)):
        word = f"{compound}-{word}"
    else:
        leaves += p.leaf("measure", node.measure, Place())
    leaves.append(Leaf("head", (word,)))
    if node.than is not None:
        marker = _STANDARD_MARKERS.get(degree or "") or usage.labels("comparing").get(node.word, "than")
        leaves.append(p.marked_leaf("than", marker, p.phrase(node.than, Place("subordinate", governor=marker))))
    kind = "degree" if degree in ("too", "enough") else node.kind
    leaves += p.leaf("ccomp", node.complement, Place("complement", "object", node.word, kind, place.subject))
    return Phrase(category, node.word, node, leaves, adjuncts(p, node, place))


def prep(p: "Projector", node: Prep, place: Place) -> Phrase:
    inside = Place(subject=place.subject, plain=node.word in usage.words("prepositions.of_place"), governor=node.word)
    leaves = (Leaf("head", (node.word,)), *p.leaf("obj", node.object, inside))
    return Phrase("PP", node.word, node, leaves, adjuncts(p, node, place) if node.modifiers else ())


def conj(p: "Projector", node: Conj, place: Place) -> Phrase:
    inside = Place("subordinate", governor=node.word, subject=place.subject, plain=True)
    leaves = (Leaf("head", (node.word,)), *p.leaf("obj", node.clause, inside))
    return Phrase("SBAR", node.word, node, leaves, adjuncts(p, node, place) if node.modifiers else ())


def aside(p: "Projector", node: Aside, place: Place) -> Phrase:
    leaves = p.leaf("head", node.content, Place("root", "subject"))
    return Phrase("ASIDE", node.content.word, node, leaves, adjuncts(p, node, place))


def atom(p: "Projector", node: LogicalForm, place: Place) -> Phrase:
    words = (spelled(node, place),)
    if isinstance(node, Money | Value) and node.bound:
        words = (f"{node.bound} {words[0]}",)
    category = node.kind.upper() if node.kind in ("wh", "numeral", "interjection") else "NP"
    attached = adjuncts(p, node, place) if node.modifiers else ()
    return Phrase(category, node.word, node, (Leaf("head", words),), attached, kind=node.kind)


def spelled(node: LogicalForm, place: Place) -> str:
    """Return the written form of a node that is said as one piece."""
    if isinstance(node, Text):
        return Verbatim(node.word)
    if isinstance(node, Money):
        return numbers.format_money(node.amount, node.currency)
    if isinstance(node, Value):
        number = numbers.format_number(node.amount)
        return (
            f"{number}{'' if node.unit in usage.words('units.unspaced') else ' '}{node.unit}" if node.unit else number
        )
    if isinstance(node, Ordinal):
        return numbers.spell_ordinal(node.amount)
    if isinstance(node, Date | Time):
        return (dates.format_date if isinstance(node, Date) else dates.format_time)(node.word, node.format)
    return "whose" if isinstance(node, Wh) and node.word == "who" and place.case == "possessive" else node.word
