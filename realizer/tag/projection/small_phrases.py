"""Phrases headed by an adjective, an adverb, a preposition, a conjunction, or a value that is said as one piece."""

from typing import TYPE_CHECKING

from realizer.english import usage
from realizer.english.lexicon import Lexicon
from realizer.english.orthography import Verbatim
from realizer.english.writing.style import Style
from realizer.forms.nodes import (
    Aside,
    Conj,
    Gradable,
    LogicalForm,
    Numbered,
    Prep,
    Text,
    Wh,
)
from realizer.tag.phrases import Leaf, Phrase, words_phrase
from realizer.tag.projection import values
from realizer.tag.projection.adjuncts import adjuncts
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
    if attributive and node.measure is not None and (compound := values.measure_compound(node.measure, p.style)):
        word = f"{compound}-{word}"
    elif word not in usage.words("adverbs.before_measure"):
        leaves += p.leaf("measure", node.measure, Place())
    leaves.append(
        Leaf("head", (word, *_measure(p, node)) if word in usage.words("adverbs.before_measure") else (word,))
    )
    if node.than is not None:
        marker = _STANDARD_MARKERS.get(degree or "") or usage.labels("comparing").get(node.word, "than")
        leaves.append(p.marked_leaf("than", marker, p.phrase(node.than, Place("subordinate", governor=marker))))
    kind = "degree" if degree in ("too", "enough") else node.kind
    leaves += p.leaf("ccomp", node.complement, Place("complement", "object", node.word, kind, place.subject))
    return Phrase(category, node.word, node, leaves, adjuncts(p, node, place))


def prep(p: "Projector", node: Prep, place: Place) -> Phrase:
    word = values.preposition_before(node, p.style)
    inside = Place(subject=place.subject, plain=word in usage.words("prepositions.of_place"), governor=word)
    leaves = (Leaf("head", (*_measure(p, node), word)), *p.leaf("obj", node.object, inside))
    return Phrase("PP", node.word, node, leaves, adjuncts(p, node, place) if node.modifiers else ())


def conj(p: "Projector", node: Conj, place: Place) -> Phrase:
    unreal = place.unreal and node.word in usage.words("conjunctions.conditional")
    inside = Place("subordinate", governor=node.word, subject=place.subject, plain=True, unreal=unreal)
    leaves = (Leaf("head", (*_measure(p, node), node.word)), *p.leaf("obj", node.clause, inside))
    return Phrase("SBAR", node.word, node, leaves, adjuncts(p, node, place) if node.modifiers else ())


def _measure(p: "Projector", node: Prep | Conj | Gradable) -> tuple[Phrase, ...]:
    """Return a node's measure, if it has one: the "two days" of "two days before the renewal"."""
    phrase = None if node.measure is None else p.phrase(node.measure, Place())
    return () if phrase is None else (phrase,)


def aside(p: "Projector", node: Aside, place: Place) -> Phrase:
    leaves = p.leaf("head", node.content, Place("root", "subject"))
    return Phrase("ASIDE", node.content.word, node, leaves, adjuncts(p, node, place))


def atom(p: "Projector", node: LogicalForm, place: Place) -> Phrase:
    words = (one_piece(node, p.lexicon, p.style, place),)
    if isinstance(node, Numbered) and node.bound:
        words = (" ".join((*values.bound_of(node, place.governor), *words)),)
    category = node.kind.upper() if node.kind in ("wh", "numeral", "interjection") else "NP"
    attached = adjuncts(p, node, place) if node.modifiers else ()
    return Phrase(category, node.word, node, (Leaf("head", words),), attached, kind=node.kind)


def one_piece(node: LogicalForm, lexicon: Lexicon, style: Style, place: Place) -> str:
    """Return the written form of a node that is said as one piece, without its bound."""
    if isinstance(node, Text):
        return Verbatim(node.word)
    if isinstance(node, Numbered):
        return values.written(node, lexicon, style, place.governor)
    if isinstance(node, Wh) and node.word == "who":
        after_preposition = place.role == "object" and place.governor
        return "whose" if place.case in ("possessive", "independent") else "whom" if after_preposition else "who"
    return node.word
