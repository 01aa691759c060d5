"""A planned turn as the network's input.

The network reads what the planner found a slot to mean, and not its name, so `from_city` and `origin` are one input:

    Record("bus", flags=("confirm", "domain line"))
    Record("departure point", "Reno", flags=("confirm", "role origin"))

A text is a sequence of lower-case words, with a record's index wherever its value stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from neural.encoding.text import detokenize
from neural.source import Record, Source
from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.knowledge import english, looks
from realizer.responses.acts.meaning.turn import Move, Turn

Tokens = Sequence[str | int]


@dataclass(frozen=True, slots=True)
class Part:
    """What one record stands for: a move, or one value of one of its details."""

    move: Move
    detail: Detail | None = None
    value: str = ""

    @property
    def slot(self) -> str:
        """What kind of slot this is, in any domain and move."""
        detail = self.detail
        return "" if detail is None else " ".join(filter(None, (detail.role.id, detail.label, detail.after)))

    @property
    def shape(self) -> str:
        """What the words around the value depend on: "1 stop" and "2 stops", "on May 2" and "tomorrow"."""
        if self.detail is None or not self.value:
            return self.detail.stance if self.detail else ""
        shapes = ("one", "zero", "number") if self.detail.kind != "name" else ()
        if self.detail.kind in ("date", "time", "until", "place"):
            shapes = ("definite", "bare", "number")
        return next((shape for shape in shapes if looks(shape, self.value)), "words")

    @property
    def words(self) -> str:
        """The words that the network reads with the value."""
        if self.detail is not None:
            return f"{self.detail.label} {self.detail.after}".strip()
        intent = self.move.intent
        return " ".join((intent.verb, intent.noun, *intent.rest)).strip() if intent else self.move.noun

    @property
    def key(self) -> str:
        """All that the wording depends on. Training has covered a part if it saw this key."""
        move, unit = self.move, self.detail.unit if self.detail else ""
        several = "several" if self.detail and len(self.detail.values) > 1 else ""
        own = (self.slot, self.shape, unit, several) if self.detail else (self.words,)
        return "|".join((move.force, move.domain.kind.id or move.domain.topic, *own))


@dataclass(frozen=True, slots=True)
class Encoded:
    """A turn, and the part that each record of its source stands for."""

    turn: Turn
    parts: tuple[Part, ...]

    @property
    def source(self) -> Source:
        """The network's input."""
        return Source(tuple(map(_record, self.parts)), merge=False)

    def text(self, tokens: Tokens) -> str:
        """Return a text with its values in place, and "a" or "an" to suit them."""
        words = [token if isinstance(token, str) else self.parts[token].value for token in tokens]
        for index, token in enumerate(tokens[:-1]):
            if token in ("a", "an"):
                words[index] = english().article(words[index + 1])
        return detokenize(words)


def encode(turn: Turn) -> Encoded:
    """Return the parts of a turn."""
    parts = []
    for move in turn.moves:
        parts.append(Part(move))
        parts += [Part(move, detail, value) for detail in move.details for value in detail.values or ("",)]
    return Encoded(turn, tuple(parts))


def _record(part: Part) -> Record:
    if part.detail is None:
        return Record(part.words, flags=(part.move.force, f"domain {part.move.domain.kind.id}"))
    flags = (part.move.force, f"role {part.detail.role.id}", f"shape {part.shape}")
    return Record(part.words, part.value, flags=flags)
