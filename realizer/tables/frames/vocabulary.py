"""Read the shipped data files that stand beside the frames: value types, word lists and patterns."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from realizer.errors import InputError

FORMAT = "realizer-frames"
VERSION = 1
FOLDER = Path(__file__).parents[2] / "data" / "frames"
_FIX = "reinstall realizer"
_DAMAGED = f"expected a file of slot frames; {_FIX}"


@dataclass(frozen=True)
class Vocabulary:
    """The contents of vocabulary.toml."""

    types: dict[str, list[str]]
    contexts: dict[str, str]
    countries: dict[str, list[str]]  # by lower-case nationality
    nationalities: dict[str, list[str]]  # by lower-case country


def checked_text(path: Path) -> str:
    """Return a shipped frame file between its header and its end mark, having checked both."""
    try:
        header, bracket, body = path.read_text(encoding="utf-8").partition("\n[")
        data = tomllib.loads(header)
    except (OSError, ValueError):
        raise InputError(_DAMAGED, str(path)) from None
    kind, version = data.get("format"), data.get("version")
    if (kind, version) != (FORMAT, VERSION):
        raise InputError(f"expected {FORMAT} version {VERSION}, got {kind} version {version}; {_FIX}", str(path))
    tables, end, _ = (bracket + body).rpartition("\n[end]")
    if not end:
        raise InputError(f"the file of slot frames is cut short; {_FIX}", str(path))
    return tables


def read_data(path: Path) -> dict[str, Any]:
    """Return the tables of a shipped frame file."""
    try:
        return tomllib.loads(checked_text(path))
    except tomllib.TOMLDecodeError:
        raise InputError(_DAMAGED, str(path)) from None


@cache
def vocabulary() -> Vocabulary:
    data = read_data(FOLDER / "vocabulary.toml")
    countries = {adjective.lower(): names.split(" | ") for adjective, names in data["nationalities"].items()}
    nationalities: dict[str, list[str]] = {}
    for adjective, names in countries.items():
        for name in names:
            nationalities.setdefault(name.lower(), []).append(adjective)
    return Vocabulary(data["types"], data["contexts"], countries, nationalities)


@cache
def _word_file() -> dict[str, Any]:
    return read_data(FOLDER / "words.toml")


@cache
def word_list(name: str) -> frozenset[str]:
    """Return one of the lists in words.toml."""
    return frozenset(_word_file()["lists"][name])


def word_map(name: str) -> Mapping[str, str]:
    """Return one of the maps in words.toml."""
    mapping: Mapping[str, str] = _word_file()["maps"][name]
    return mapping


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Return one of the patterns in words.toml."""
    return re.compile(_word_file()["patterns"][name])
