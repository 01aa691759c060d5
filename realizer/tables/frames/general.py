"""The shipped frames that belong to no one kind of record: those of any person, place, work and so on."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from realizer.facts.table import slot_key
from realizer.tables.frames.frame import KINDS, Frame, Rule, ValueType
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import FOLDER, read_data
from realizer.tables.frames.words import Words

Index = dict[str, list[tuple[Frame, bool]]]  # by spelling: each frame, and whether it needs its kind to be known


def entries(index: Index, key: str) -> list[tuple[Frame, bool]]:
    """Look a slot up whatever its spacing, and as a plural ("awards") or a numbered column ("genre 2")."""
    joined = key.replace(" ", "")
    if not index or joined in index:
        return index.get(joined, [])
    return index.get(re.sub(r"(?<=[a-z]{3})(s|\(s\)|[1-9])$", "", joined), [])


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
    index: Index = {}
    for frame in frames:
        for spelling in frame.spellings:
            weak = spelling.endswith("?") and frame.kind != "any"
            key = slot_key(spelling[:-1] if weak else spelling).replace(" ", "")
            index.setdefault(key, []).append((frame, weak))
    return index


def replaced_frame(slot: str, kind: str, words: Words, exact: bool) -> Frame | None:
    """Return the general frame that another for this slot stands in for. Unless `exact`, any kind's will do."""
    index = general_frames(words)[1]
    if exact and kind != "any":
        return frame_for(index, slot_key(slot), kind)
    frames = [frame for frame, _ in entries(index, slot_key(slot))]
    others = (frame for frame in frames if "qualifier" not in (kind, frame.kind))
    return next((frame for frame in frames if frame.kind == kind), None) or next(others, None)


@cache
def _lines() -> tuple[tuple[str, str, str, Mapping[str, Any]], ...]:
    """Return the kind, the topic, the spellings and the entry of each line in the shipped files."""
    return tuple(
        (kind, topic, spellings, {"say": entry} if isinstance(entry, str) else entry)
        for kind in (*KINDS, "qualifier")
        for topic, lines in read_data(FOLDER / f"{kind}.toml").items()
        for spellings, entry in lines.items()
    )


@lru_cache(maxsize=16)
def general_frames(words: Words) -> tuple[tuple[Frame, ...], Index]:
    """Return the frames in their order, and by spelling."""
    frames = tuple(
        Frame(
            tuple(spellings.split(" | ")),
            kind,
            topic,
            tuple(Rule(text) if "{@" in text else text for text in entry["say"].split(" | ")),
            words,
            rank,
            role=Role(entry["role"]) if "role" in entry else None,
            paired=entry.get("paired", ""),
            value_type=ValueType(entry["type"]) if "type" in entry else None,
            values=entry.get("values", {}),
        )
        for rank, (kind, topic, spellings, entry) in enumerate(_lines())
    )
    return frames, indexed(frames)
