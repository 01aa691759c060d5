"""Sentences that are no plain clause ("How about Friday?", "The sooner, the better."), and the end mark of any."""

from typing import TYPE_CHECKING

from realizer.english import orthography as marks
from realizer.forms.nodes import (
    Aside,
    Clause,
    Coordination,
    Fragment,
    LogicalForm,
    Predication,
    Proportion,
    Utterance,
    is_clausal,
)
from realizer.tag.phrases import Leaf, Parts, Phrase
from realizer.tag.projection import dialog, movement
from realizer.tag.projection.adjuncts import adjuncts
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector


def fragment(p: "Projector", node: Fragment, place: Place) -> Phrase:
    suggests = node.mood == "suggestion"
    content = p.phrase(node.content, Place() if suggests else Place("root"))
    parts = ("how about",) * suggests + ("not",) * bool(node.negated) + ((content,) if content else ())
    attached = adjuncts(p, node, Place()) + dialog.addressing(p, node, please=node.polite)
    return Phrase("S", node.content.word, node, (Leaf("members", parts),), attached, kind="root")


def proportion(p: "Projector", node: Proportion, place: Place) -> Phrase:
    parts = ("that",) * (place.role == "complement") + (*_half(p, node.content), marks.COMMA, *_half(p, node.result))
    return Phrase("S", "the", node, (Leaf("members", parts),), adjuncts(p, node, Place()), kind="root")


def _half(p: "Projector", node: LogicalForm) -> Parts:
    """Return one side of a proportion. A clause says its own "the", with the comparative that it fronts."""
    phrase = p.phrase(node, Place("proportion"))
    return () if phrase is None else (phrase,) if is_clausal(node) else ("the", phrase)


def end_mark(p: "Projector", node: LogicalForm) -> str:
    """Return "?", "!" or "." for a sentence, by the moods of its clauses."""
    parts = [node, *([node.colon] if node.colon else [])]
    while isinstance(last := parts[-1], Coordination):
        parts += last.members
    found = [part for part in parts if isinstance(part, Utterance)]
    found += [m.content for m in node.modifiers if isinstance(m, Aside) and isinstance(m.content, Clause)]
    if any(map(_asks, found)) or (p.has_wh and movement.find(node, movement.asks) is not None):
        return marks.QUESTION_MARK
    return marks.EXCLAMATION_MARK if any(part.exclaim for part in found) else marks.FULL_STOP


def _asks(node: Utterance) -> bool:
    return node.mood == "question" or (node.tag if isinstance(node, Predication) else node.mood == "suggestion")
