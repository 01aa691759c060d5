"""Slot frames: for each slot, the ways to say it. The shipped ones, and a user's own over them."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from realizer.documents.document import read_document
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, shown, suggestion
from realizer.facts.table import slot_key
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import FOLDER, VERSION, read_data
from realizer.tables.frames.wording import Wording, form_wording, read_wording
from realizer.tables.frames.words import Words, shipped_words

KINDS = ("any", "place", "organization", "work", "product", "restaurant", "species", "event", "person")
# In the order in which an entry tells them.
TOPICS = (
    "identity birth location taxonomy background setting making release education content sport events service career "
    "office works government culture features size business links honors life family names contact other death"
).split()
_ENTRY_KEYS = ("say", "spellings", "topic", "kind", "role")


@dataclass(frozen=True, eq=False)
class Frame:
    """A slot's spellings and wordings. A spelling that ends in "?" holds only for subjects known to be of `kind`."""

    spellings: tuple[str, ...]
    kind: str
    topic: str
    source: tuple[str | Wording, ...]
    words: Words = field(repr=False)
    rank: int = 0  # its place in the topic
    known: bool = True  # False for a frame that was guessed from the slot's name
    role: Role | None = None
    paired: str = ""  # its wording beside its partner: an end beside a start, a father beside a mother

    @property
    def name(self) -> str:
        return self.spellings[0].rstrip("?")

    @cached_property
    def wordings(self) -> tuple[Wording, ...]:
        """The wordings, best first. Shipped ones are read only when their slot turns up."""
        qualifier = self.kind == "qualifier"
        read = (read_wording(item, self.words, qualifier) if isinstance(item, str) else (item,) for item in self.source)
        return tuple(wording for group in read for wording in group)

    @property
    def paired_wording(self) -> Wording | None:
        return read_wording(self.paired, self.words, self.kind == "qualifier")[0] if self.paired else None


Index = dict[str, list[tuple[Frame, bool]]]  # by spelling: each frame, and whether it needs its kind to be known


class Frames:
    """The frames in use, and the words that they are read with. `load_frames` makes one."""

    def __init__(self, words: Words, own: tuple[Frame, ...] = ()) -> None:
        self.words = words
        self._own = own
        self._index = _indexed(own)

    def __iter__(self) -> Iterator[Frame]:
        yield from self._own
        yield from (frame for frame in _shipped(self.words)[0] if frame.kind != "qualifier")

    def with_words(self, words: Words) -> "Frames":
        return Frames(words, tuple(replace(frame, words=words) for frame in self._own))

    def kinds(self, key: str) -> list[str]:
        """Return the kinds of subject that a slot points to."""
        entries = _entries(self._index, key)
        if all(frame.role and frame.kind == "any" for frame, _ in entries):  # a reworded "sex" still shows a person
            entries = _entries(_shipped(self.words)[1], key)
        kinds = [frame.kind for frame, weak in entries if not weak and frame.kind != "qualifier"]
        return [] if "any" in kinds else kinds

    def find(self, key: str, kind: str) -> Frame | None:
        """Return the frame of a slot for a subject of this kind. Any thing can borrow another thing's frame."""
        for index in (self._index, _shipped(self.words)[1]):
            borrowed = None
            for frame, weak in _entries(index, key):
                if frame.kind == kind:
                    return frame
                sides = {frame.kind == "person", kind == "person"}
                fits = frame.kind == "any" or kind == "any" or len(sides) == 1
                if fits and not weak and not borrowed and "qualifier" not in (kind, frame.kind):
                    borrowed = frame
            if borrowed:
                return borrowed
        return None


FrameSource = Frames | Mapping[str, Any] | str | os.PathLike[str] | None


def load_frames(source: FrameSource = None, lexicon: Lexicon | None = None) -> Frames:
    """Return the shipped frames with a user's own over them, from a mapping or a JSON or YAML file.

    `lexicon` has the user's own words, by which slots and values are then read and inflected.
    """
    words = shipped_words() if lexicon is None else Words(lexicon)
    if isinstance(source, Frames):
        return source if lexicon is None else source.with_words(words)
    if source is None:
        return Frames(words)
    if isinstance(source, str | os.PathLike):
        document = read_document(source)
        try:
            return Frames(words, _own_frames(document, words))
        except InputError as error:
            raise error.within(str(source)) from None
    try:
        return Frames(words, _own_frames(source, words))
    except InputError as error:
        raise error.within("frames", ".") from None


def _own_frames(document: object, words: Words) -> tuple[Frame, ...]:
    if isinstance(document, Mapping) and isinstance(document.get("frames"), Mapping) and "version" in document:
        if str(document["version"]) != str(VERSION):
            raise InputError(f"expected version {VERSION}, got {shown(document['version'])}; upgrade realizer")
        if extra := [key for key in document if key not in ("version", "frames")]:
            raise InputError(f"expected only 'version' and 'frames' at the top, got {shown(extra[0])}")
        document = document["frames"]
    if not isinstance(document, Mapping):
        raise InputError(f"expected a mapping of slots to wordings, got {shown(document)}")
    frames = []
    for rank, (slot, entry) in enumerate(document.items(), 1000):
        if not isinstance(slot, str) or not slot.strip():
            raise InputError(f"expected the name of a slot, got {shown(slot)}")
        try:
            frames.append(_own_frame(slot, entry, rank, words))
        except InputError as error:
            raise error.within(slot[:60], ".") from None
    return tuple(frames)


def _own_frame(slot: str, entry: Any, rank: int, words: Words) -> Frame:
    options = entry if isinstance(entry, Mapping) and not entry.keys().isdisjoint(_ENTRY_KEYS) else {"say": entry}
    if unknown := [key for key in options if key not in _ENTRY_KEYS]:
        raise InputError(f"unknown key {shown(unknown[0])}{suggestion(unknown[0], _ENTRY_KEYS)}")
    kind = _one_of(options.get("kind", "any"), (*KINDS, "qualifier"), "kind")
    replaced = _replaced(slot, kind, words)
    topic = replaced.topic if replaced and kind != "qualifier" else "other"
    topic = _one_of(options.get("topic", topic), tuple(TOPICS), "topic")
    spellings = _as_list(options.get("spellings", []))
    if not all(isinstance(spelling, str) and spelling.strip() for spelling in spellings):
        raise InputError(f"expected names of slots, got {shown(spellings)}", "spellings")
    wordings = [wording for item in _as_list(options.get("say")) for wording in _own_wording(item, kind, words)]
    if not any(wording.is_clause for wording in wordings):
        raise InputError("expected at least one wording that is a clause, such as 'was trained by {value}'")
    role = replaced.role if replaced else None
    if "role" in options:
        role = Role(_one_of(options["role"], tuple(each.value for each in Role), "role"))
    if replaced and replaced.role and (topic == replaced.topic or kind == "qualifier"):
        rank = replaced.rank
    return Frame((slot, *spellings), kind, topic, tuple(wordings), words, rank, role=role)


def _replaced(slot: str, kind: str, words: Words) -> Frame | None:
    """Return the shipped frame that a user's frame for this slot stands in for."""
    frames = [frame for frame, _ in _entries(_shipped(words)[1], slot_key(slot))]
    others = (frame for frame in frames if "qualifier" not in (kind, frame.kind))
    return next((frame for frame in frames if frame.kind == kind), None) or next(others, None)


def _own_wording(item: object, kind: str, words: Words) -> tuple[Wording, ...]:
    if isinstance(item, str) and 0 < len(item.strip()) <= 300:
        wordings = read_wording(item, words, kind == "qualifier")
        if kind == "qualifier" and not wordings[0].type:
            raise InputError(f"expected a placeholder for the qualifier's value, got {shown(item)}")
        return wordings
    if isinstance(item, Mapping) and kind != "qualifier":
        return (form_wording(item),)
    raise InputError(f"expected a wording such as 'was trained by {{value}}', or a logical form, got {shown(item)}")


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _one_of(value: object, choices: tuple[str, ...], key: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"expected one of {', '.join(choices)}, got {shown(value)}{suggestion(value, choices)}", key)
    return value


def _entries(index: Index, key: str) -> list[tuple[Frame, bool]]:
    """Look a slot up whatever its spacing, and as a plural ("awards") or a numbered column ("genre 2")."""
    joined = key.replace(" ", "")
    if not index or joined in index:
        return index.get(joined, [])
    return index.get(re.sub(r"(?<=[a-z]{3})(s|\(s\)|[1-9])$", "", joined), [])


def _indexed(frames: tuple[Frame, ...]) -> Index:
    index: Index = {}
    for frame in frames:
        for spelling in frame.spellings:
            weak = spelling.endswith("?") and frame.kind != "any"
            key = slot_key(spelling[:-1] if weak else spelling).replace(" ", "")
            index.setdefault(key, []).append((frame, weak))
    return index


@cache
def _shipped_lines() -> tuple[tuple[str, str, str, Mapping[str, str]], ...]:
    """Return the kind, the topic, the spellings and the entry of each line in the shipped files."""
    return tuple(
        (kind, topic, spellings, {"say": entry} if isinstance(entry, str) else entry)
        for kind in (*KINDS, "qualifier")
        for topic, lines in read_data(FOLDER / f"{kind}.toml").items()
        for spellings, entry in lines.items()
    )


@lru_cache(maxsize=16)
def _shipped(words: Words) -> tuple[tuple[Frame, ...], Index]:
    frames = []
    for rank, (kind, topic, spellings, entry) in enumerate(_shipped_lines()):
        names, wordings = tuple(spellings.split(" | ")), tuple(entry["say"].split(" | "))
        role = Role(entry["role"]) if "role" in entry else None
        frames.append(Frame(names, kind, topic, wordings, words, rank, role=role, paired=entry.get("paired", "")))
    return tuple(frames), _indexed(tuple(frames))
