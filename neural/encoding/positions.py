"""A source as the sequence of positions that the encoder reads."""

import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from neural.encoding.text import tokenize
from neural.settings import ModelConfig
from neural.source import Record, Source
from realizer.errors import InputError

MAX_POSITIONS = 4096  # attention takes time and memory in the square of this
SLOT_WORDS = 3  # the last words of a slot, which are added to each position of its record
VALUE_WORDS = 4  # the first words of a whole value, which are added to its position
_NUMBERED_VALUES = 32
_SHAPES = {
    "yes": r"yes|true|Yes|True",
    "no": r"no|false|No|False",
    "year": r"(1\d|20)\d\d",
    "number": r"[-+]?[\d.,]+",
    "date": r"\d{4}-\d\d(-\d\d)?|(\d\d? )?[A-Z][a-z]+( \d\d?)?,? \d{4}",
}
_SHAPE = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _SHAPES.items()))


class Position(NamedTuple):
    """One step of the encoder's input.

    `word` is read, with the `flags`, and the words of the `slot` and of the `spelling` of a whole value. Copying the
    position writes `text`. Positions with the same `key` are the same thing to copy, and None cannot be copied.
    """

    word: str
    key: Hashable = None
    text: str = ""
    record: int = -1
    role: str = "mark"  # or subject, slot, value
    flags: tuple[str, ...] = ()
    slot: tuple[str, ...] = ()
    spelling: tuple[str, ...] = ()

    @property
    def whole(self) -> bool:
        """Whether this is a whole value and not a word."""
        return isinstance(self.key, int)


@lru_cache(maxsize=4096)
def shape(value: str) -> str:
    """Return what a value looks like: yes, no, year, number, date, name or words."""
    if found := _SHAPE.fullmatch(value):
        return str(found.lastgroup)
    return "name" if value[:1].isupper() else "words"


def linearize(source: Source, config: ModelConfig) -> list[Position]:
    """Return the positions of a source: `< slot > value` word by word as in the paper, or with whole values."""
    positions = [Position("<flags>", flags=_symbols(source.flags))] if source.flags else []
    numbers: dict[Hashable, int] = {}
    for index, record in enumerate(source.records):
        parts = _words(record, index) if config.unit == "word" else _values(record, index, numbers, source.merge)
        if config.slot_features:
            slot = tuple(tokenize(record.slot)[-SLOT_WORDS:])
            parts = (part._replace(slot=slot, flags=(f"<{part.role}>", *part.flags)) for part in parts)
        positions += parts
    if not 0 < len(positions) <= MAX_POSITIONS:
        raise InputError(f"expected 1 to {MAX_POSITIONS:,} words and values, got {len(positions):,}", "table")
    return positions


def _symbols(flags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"<flag {flag}>" for flag in flags)


def _words(record: Record, index: int) -> Iterator[Position]:
    if record.subject:
        yield Position("<|>")
        yield from (Position(word, word, word, index, "subject") for word in tokenize(record.subject))
    yield Position("<<>", flags=_symbols(record.flags))
    yield from (Position(word, word, word, index, "slot") for word in tokenize(record.slot))
    yield Position("<>>")
    yield from (Position(word, word, word, index, "value") for word in tokenize(record.value))


def _values(record: Record, index: int, numbers: dict[Hashable, int], merge: bool) -> Iterator[Position]:
    """Each distinct value is read as its number, which shows the encoder where two records meet."""

    def whole(text: str, role: str, flags: tuple[str, ...]) -> Position:
        number = numbers.setdefault(text if merge else (index, role), len(numbers))
        word = f"<value {number % _NUMBERED_VALUES if merge else 0}>"
        spelling = tuple(tokenize(text[:200])[:VALUE_WORDS])
        return Position(word, number, text, index, role, (f"<{shape(text)}>", *flags), (), spelling)

    if record.subject:
        yield whole(record.subject, "subject", ())
    yield from (Position(word, word, word, index, "slot") for word in tokenize(record.slot))
    if record.value:
        yield whole(record.value, "value", _symbols(record.flags))
    elif record.flags:
        yield Position("<flags>", flags=_symbols(record.flags))
