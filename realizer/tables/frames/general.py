"""The shipped frames that belong to no one kind of record: those of any person, place, work and so on.

A table needs a few of them, and parsing them all would delay it. Their files have one frame on each line, so the
spellings are picked out at once, and the rest of a line is parsed when its slot turns up.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from realizer.facts.table import slot_key
from realizer.tables.frames.frame import KINDS, Frame, Rule, ValueType
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import FOLDER, checked_text
from realizer.tables.frames.words import Words

Index = Mapping[str, list[tuple[Frame, bool]]]  # by spelling: each frame, and whether it needs its kind to be known
_LINE = re.compile(r'^(?:\[(\w+)\]|"([^"]+)" = (.+))$', re.MULTILINE)  # a topic, or spellings and their entry
_PLURAL_OR_NUMBER = re.compile(r"(?<=[a-z]{3})(s|\(s\)|[1-9])$")


def entries(index: Index, key: str) -> list[tuple[Frame, bool]]:
    """Look a slot up whatever its spacing, and as a plural ("awards") or a numbered column ("genre 2")."""
    joined = key.replace(" ", "")
    if not index:
        return []
    for _ in range(2):  # "clubs2" has both
        joined = joined if joined in index else _PLURAL_OR_NUMBER.sub("", joined)
    return index[joined] if joined in index else []  # noqa: SIM401 (`get` would raise and catch an error)


def frame_for(index: Index, key: str, kind: str) -> Frame | None:
    """Return the frame of a slot for a subject of this kind. Any thing can borrow another thing's frame."""
    borrowed = None
    for frame, weak in entries(index, key):
        if frame.kind == kind:
            return frame
        sides = {frame.kind == "person", kind == "person"}
        fits = frame.kind == "any" or kind == "any" or len(sides) == 1
        if fits and not weak and not borrowed and "qualifier" not in (kind, frame.kind):
            borrowed = frame
    return borrowed


def indexed(frames: Iterable[Frame]) -> Index:
    index: dict[str, list[tuple[Frame, bool]]] = {}
    for frame in frames:
        for spelling in frame.spellings:
            weak = spelling.endswith("?") and frame.kind != "any"
            key = slot_key(spelling[:-1] if weak else spelling).replace(" ", "")
            index.setdefault(key, []).append((frame, weak))
    return index


def replaced_frame(slot: str, kind: str, words: Words, exact: bool) -> Frame | None:
    """Return the general frame that another for this slot stands in for. Unless `exact`, any kind's will do."""
    index = general_frames(words)
    if exact and kind != "any":
        return frame_for(index, slot_key(slot), kind)
    frames = [frame for frame, _ in sorted(entries(index, slot_key(slot)), key=lambda entry: entry[1])]  # weak last
    others = (frame for frame in frames if "qualifier" not in (kind, frame.kind))
    return next((frame for frame in frames if frame.kind == kind), None) or next(others, None)


class _Line(NamedTuple):
    kind: str
    topic: str
    spellings: str
    entry: str  # in TOML


@cache
def _lines() -> tuple[list[_Line], dict[str, list[tuple[int, bool]]]]:
    """Return the lines of the shipped files, and for each spelling their numbers and whether it is weak there."""
    lines: list[_Line] = []
    numbers: dict[str, list[tuple[int, bool]]] = {}
    for kind in (*KINDS, "qualifier"):
        topic = ""
        for heading, spellings, entry in _LINE.findall(checked_text(FOLDER / f"{kind}.toml")):
            if heading:
                topic = heading
                continue
            for key in spellings.replace(" ", "").replace("-", "").split("|"):
                numbers.setdefault(key.rstrip("?"), []).append((len(lines), key[-1] == "?" and kind != "any"))
            lines.append(_Line(kind, topic, spellings, entry))
    return lines, numbers


class GeneralFrames(Index):
    """The index of the shipped frames. Each is made once, when it is first asked for."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._lines, self._numbers = _lines()
        self._made: dict[int, Frame] = {}

    def __getitem__(self, key: str) -> list[tuple[Frame, bool]]:
        return [(self._frame(number), weak) for number, weak in self._numbers[key]]

    def __contains__(self, key: object) -> bool:
        return key in self._numbers

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def frames(self) -> Iterator[Frame]:
        """Yield every frame, in the order of the files."""
        return map(self._frame, range(len(self._lines)))

    def _frame(self, number: int) -> Frame:
        return self._made.get(number) or self._made.setdefault(number, _read(self._lines[number], number, self._words))


def _read(line: _Line, rank: int, words: Words) -> Frame:
    given = tomllib.loads(f"entry = {line.entry}")["entry"]
    entry: dict[str, Any] = {"say": given} if isinstance(given, str) else given
    return Frame(
        tuple(line.spellings.split(" | ")),
        line.kind,
        line.topic,
        tuple(Rule(text) if "{@" in text else text for text in entry["say"].split(" | ")),
        words,
        rank,
        role=Role(entry["role"]) if "role" in entry else None,
        paired=entry.get("paired", ""),
        value_type=ValueType(entry["type"]) if "type" in entry else None,
        values=entry.get("values", {}),
    )


@lru_cache(maxsize=16)
def general_frames(words: Words) -> GeneralFrames:
    return GeneralFrames(words)
