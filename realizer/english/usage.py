"""Lists of the words that behave alike in a sentence, from `data/lexicon/usage.toml`, which explains each list.

>>> "never" in words("adverbs.negative")
True
>>> labels("adverb_classes")["soon"]
'time'
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from realizer.english.word_table import FOLDER


@cache
def words(*names: str) -> frozenset[str]:
    """Return the words of one or more lists, each named as "section.key"."""
    paths = (name.split(".") for name in names)
    return frozenset(word for section, key in paths for word in split(_sections()[section][key]))


@cache
def labels(section: str) -> Mapping[str, str]:
    """Return, for each word of a section, the key that it is listed under."""
    return {word: key for key, listed in _sections()[section].items() for word in split(listed)}


def entries(section: str) -> Mapping[str, str]:
    """Return a section that maps each word to its own value."""
    listed: Mapping[str, str] = _sections()[section]
    return listed


def split(listed: str) -> list[str]:
    """Split a list at white space; "_" stands for a space within a word."""
    return [word.replace("_", " ") for word in listed.split()]


@cache
def _sections() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "usage.toml").read_text(encoding="utf-8"))
