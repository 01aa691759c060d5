"""Spell out the abbreviated names of a table's columns, as far as their cells and their neighbours settle them.

    Frt       always "freight"
    Vol       "volunteer" over a person's name
    Gr        "grade" beside a student

The senses are in data/frames/abbreviations.toml. A name with no sense that holds stays as typed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from realizer.facts.table import slot_key
from realizer.tables.frames.vocabulary import FOLDER, read_data

_SENSE = re.compile(r"([^<@]+?)(?: <(\w+)>)?(?: @(\w+))?")
_LONGEST_PHRASE = 3  # words
_LONGEST_NAME = 60  # characters
_CELLS_READ = 12
_LONGEST_CELL = 100  # characters that are read


class Sense(NamedTuple):
    """What an abbreviation stands for, over one sort of `value` and among one group of `neighbours`, if given."""

    text: str
    value: str
    neighbours: str


class _Setting(NamedTuple):
    """A column's filled cells, and the words of the other columns' names."""

    cells: Sequence[str]
    others: frozenset[str]

    def choice(self, senses: Sequence[Sense]) -> str | None:
        return next((sense.text for sense in senses if self._holds(sense)), None)

    def _holds(self, sense: Sense) -> bool:
        if sense.neighbours and self.others.isdisjoint(_group(sense.neighbours)):
            return False
        if not sense.value:
            return True
        fitting = sum(_value(sense.value).fullmatch(cell[:_LONGEST_CELL]) is not None for cell in self.cells)
        return 3 * fitting > 2 * len(self.cells)


def spelled_names(columns: Sequence[tuple[str, Sequence[str]]]) -> dict[str, str]:
    """Return the full names of those slots that have one, given each with its cells. No two columns get the same."""
    taken, found = {slot_key(slot) for slot, _ in columns}, {}
    everywhere = frozenset(word.lower() for slot, _ in columns for word in _words(slot))
    for slot, cells in columns:
        if _may_be_short(slot):
            others = everywhere.difference(map(str.lower, _words(slot)))
            name = _spelled(slot, _Setting([cell for cell in cells if cell][:_CELLS_READ], others))
            if name and slot_key(name) not in taken:
                taken.add(slot_key(name))
                found[slot] = name
    return found


def _spelled(slot: str, setting: _Setting) -> str | None:
    typed = _words(slot)
    key = " ".join(typed).lower()
    name = setting.choice(_senses("names").get(key, ())) or " ".join(_phrases(typed, setting))
    if len(name.split()) > 1 and setting.choice([Sense("count", "whole", "")]):
        name = re.sub(_data()["starts"]["counted"], "number of ", name, flags=re.IGNORECASE)
    if name.lower() == key:
        return None
    name = re.sub(r"(?<=\w) (#|no)$", " number", name, flags=re.IGNORECASE)
    return name + "?" * slot.endswith("?")


def _phrases(typed: Sequence[str], setting: _Setting) -> Iterator[str]:
    """Yield the words of a name, with each longest phrase that has a sense spelled out."""
    start = 0
    while start < len(typed):
        for end in range(min(start + _LONGEST_PHRASE, len(typed)), start, -1):
            if text := setting.choice(_senses("words").get(" ".join(typed[start:end]).lower(), ())):
                break
        yield text or typed[start]
        start = end


@lru_cache(maxsize=2048)
def _words(slot: str) -> tuple[str, ...]:
    """Return a name's words, as typed unless all is in capitals. A leading "No." is given as "#"."""
    if len(slot) > _LONGEST_NAME or not slot.isascii() or re.search(r"\w\w\.\w\w", slot):
        return ()
    text = re.sub(r"^no\. ?(?=[a-z])", "# ", slot.removesuffix("?"), flags=re.IGNORECASE).replace("#", " # ")
    text = re.sub(r"(?<=[A-Za-z]{2})\.(?= |$)", "", text)
    typed = {} if slot.isupper() else {each.lower(): each for each in re.split(r"[\s_-]+", text)}
    return tuple(typed.get(word, word) for word in slot_key(text).split())


@lru_cache(maxsize=2048)
def _may_be_short(slot: str) -> bool:
    words = [word.lower() for word in _words(slot)]
    key = " ".join(words)
    return (
        key in _senses("names")
        or not _starts().isdisjoint(words)
        or re.match(_data()["starts"]["counted"], key) is not None
    )


@cache
def _data() -> dict[str, Any]:
    return read_data(FOLDER / "abbreviations.toml")


@cache
def _senses(section: str) -> Mapping[str, tuple[Sense, ...]]:
    return {
        spelling: tuple(Sense(*match.groups("")) for each in senses.split(" | ") if (match := _SENSE.fullmatch(each)))
        for spellings, senses in _data()[section].items()
        for spelling in spellings.split(" | ")
    }


@cache
def _starts() -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in _senses("words"))


@cache
def _group(name: str) -> frozenset[str]:
    return frozenset(_data()["neighbours"][name].split())


@cache
def _value(name: str) -> re.Pattern[str]:
    return re.compile(_data()["values"][name])
