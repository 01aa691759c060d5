"""Read the check's data files: lists of words, synonyms, and the ties between slots and words that were learned."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from realizer.errors import InputError
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.vocabulary import read_data
from realizer.tables.frames.words import shipped_words, stem

FOLDER = Path(__file__).parents[2] / "data" / "check"
TIES_FORMAT, TIES_VERSION = "realizer-ties", 1


@dataclass(frozen=True)
class Ties:
    """The words that people's texts use for a slot. Each entry is a string of words.

    `frames` and `prepositions` go by `signature`, and `kinds` by the kind of subject. `slots` and `slot_words` go by a
    slot's name and by one word of it, in whatever sense, so they are cues but give no leave to use a word.
    """

    frames: Mapping[str, str]
    prepositions: Mapping[str, str]
    kinds: Mapping[str, str]
    slots: Mapping[str, str]
    slot_words: Mapping[str, str]


@cache
def ties() -> Ties:
    path = FOLDER / "ties.json"
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        if (data["format"], data["version"]) == (TIES_FORMAT, TIES_VERSION):
            return Ties(**data["ties"])
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise InputError(f"expected {TIES_FORMAT} version {TIES_VERSION}; reinstall realizer", str(path))


def signature(frame: Frame) -> str:
    """Name a slot in one sense: "stars: has {number} stars" is another than "stars: stars {name}"."""
    return f"{frame.name}: {frame.wordings[0].text}"


@cache
def section(name: str) -> Mapping[str, Any]:
    """Return a table of words.toml."""
    table: Mapping[str, Any] = _word_file()[name]
    return table


@cache
def listed_words(name: str) -> frozenset[str]:
    """Return one of the lists in words.toml. Its entries are parted by " | " if any has several words."""
    entries: str = section("lists")[name]
    return frozenset(entries.split(" | " if " | " in entries else None))


@cache
def listed_roots(name: str) -> frozenset[str]:
    return frozenset(map(root, listed_words(name)))


@cache
def synonyms(loose: bool = False) -> Mapping[str, frozenset[str]]:
    """Return, for the root of a slot's word, the roots that can stand for it, and if `loose` those that hint at it."""
    found: dict[str, frozenset[str]] = {}
    for line in section("cues")["sets"]:
        words = (line.replace("|", "") if loose else line.partition("|")[0]).split()
        found[root(words[0])] = found.get(root(words[0]), frozenset()) | set(map(root, words))
    return found


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    """Return what a word shares with its relatives, irregular ones too: "taught" and "teacher" give "teach"."""
    lexicon = shipped_words().lexicon
    if not word.isalpha():
        return word
    tags = ("VBZ",) if word.endswith("s") else ("VBG",) if word.endswith("ing") else ("VBN", "VBD")
    lemmas = (lexicon.verb_lemma(word, tag) for tag in tags)
    short = stem(next(filter(None, lemmas), None) or lexicon.singular(word))
    short = short.removesuffix("e") if word.endswith(("ee", "ees")) and len(short) > 5 else short  # "attendee"
    return short.removesuffix("y") if len(short) > 3 else short


@cache
def _word_file() -> dict[str, Any]:
    return read_data(FOLDER / "words.toml")
