"""The data files: the roles of slots, the kinds of domain, and lists of words. Each file explains its own fields."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from realizer.english.lexicon import Lexicon

DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True, slots=True)
class Role:
    """An entry of roles.toml."""

    id: str
    names: str
    values: str = ".*"
    needs_value: bool = False
    domains: tuple[str, ...] = ()
    kind: str = "other"
    noun: str = ""
    unit: str = ""
    det: str = ""
    head: str = ""
    phrase: str = ""
    says: str = ""
    subject: str = ""
    doing: str = ""
    shared: bool = False
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Kind:
    """An entry of domains.toml."""

    id: str = ""
    names: str = ""
    noun: str = ""
    occasion: str = ""
    traits: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    verb: str = ""
    item: str = ""
    link: str = ""
    counts: tuple[str, ...] = ()
    record: str = ""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))


def _frozen(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}


def _split(listed: str) -> list[str]:
    return [word.strip() for word in listed.split("|")]


@cache
def roles() -> Mapping[str, Role]:
    """Return the roles by name, in the order in which they are tried."""
    return {name: Role(name, **_frozen(entry)) for name, entry in _file("roles")["roles"].items()}


def position(kind: str) -> int:
    """Return how early a slot of this kind is said."""
    return int(_file("roles")["order"].index(kind))


@cache
def kinds() -> tuple[Kind, ...]:
    """Return the kinds of domain."""
    return tuple(Kind(name, **_frozen(entry)) for name, entry in _file("domains")["domains"].items())


@cache
def forces() -> Mapping[str, str]:
    """Return the force of each name of an act, which is written with no separators, in the order of a turn."""
    return {name.replace(" ", ""): force for force, names in _file("words")["forces"].items() for name in _split(names)}


def force_rank(force: str) -> int:
    """Return how early in a turn an act of this force is said."""
    return list(_file("words")["forces"]).index(force)


@cache
def listed(name: str) -> frozenset[str]:
    """Return a list of words.toml."""
    return frozenset(_split(_file("words")["lists"][name]))


def table(name: str) -> Mapping[str, str]:
    """Return a table of words.toml."""
    entries: Mapping[str, str] = _file("words")[name]
    return entries


def looks(pattern: str, text: str) -> bool:
    """Say whether a text is what a pattern of words.toml describes."""
    return fits(table("patterns")[pattern], text) is not None


def fits(pattern: str, text: str) -> re.Match[str] | None:
    """Match the whole of a text, in any case, against a pattern from a data file."""
    return _compiled(pattern).fullmatch(text)


@cache  # bounded by the data files
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.DOTALL)


@cache
def english() -> Lexicon:
    """Return the lexicon by which the names of slots, domains and intents are read."""
    return Lexicon()
