"""Say rows by their patterns, and learn those from the rows that are said in full.

Every row is read in full: its kind, its cells and its subject. What follows is done once for all rows with one key.
A pattern is used only after two rows with different names have both given it, and only if the grammar sees no second
way to say its sentences, since which way wins could depend on the values.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from realizer.facts.table import Omission, Table
from realizer.tables.backend import GrammarBackend
from realizer.tables.description import Description
from realizer.tables.interpret import Guess
from realizer.tables.interpret.omissions import sift
from realizer.tables.interpret.profile import profile
from realizer.tables.interpret.subjects import Reading, read_subject
from realizer.tables.patterns.likeness import Likeness, likeness
from realizer.tables.patterns.pattern import Pattern, pattern_of

_MOST_KEYS = 1024
_MOST_PATTERNS = 16  # for one key
_MOST_COLUMNS = 100
_MOST_CHARACTERS = 4000  # in a text whose pattern is kept


class Said(NamedTuple):
    """A row's text, with what was guessed and left out for it."""

    text: str
    guesses: tuple[Guess, ...]
    omitted: tuple[Omission, ...]


@dataclass(slots=True)
class _Learned:
    pattern: Pattern
    name: str  # of the row that first gave it
    guesses: tuple[Guess, ...]
    usable: bool | None = None  # None until a second row has given it


class RowWriter:
    """Gives the text that the grammar ranks first. `by_pattern` counts the rows that needed no plan of their own."""

    def __init__(self, grammar: GrammarBackend) -> None:
        self._grammar, self._frames = grammar, grammar.frames
        self._learned: dict[Hashable, list[_Learned]] = {}
        self.by_pattern = 0

    def say(self, table: Table) -> Said:
        if not _is_row(table):
            return _said(self._described(table))
        profiles = profile(table.sample)
        facts, omitted = sift(table, self._frames, profiles, None)
        reading = read_subject(table, facts, None, self._frames, profiles)
        row = likeness(reading)
        key = table.sample, table.subject_slot, row.key
        for each in self._learned.get(key, ()):
            if each.usable and (text := each.pattern.filled(reading, row)) is not None:
                self.by_pattern += 1
                return Said(text, each.guesses, (*omitted, *reading.omitted))
        description = self._described(table)
        self._learn(key, description, reading, row)
        return _said(description)

    def _described(self, table: Table) -> Description:
        description: Description = self._grammar.rank(table, 1)[0].derivation
        return description

    def _learn(self, key: Hashable, description: Description, reading: Reading, row: Likeness) -> None:
        pattern = pattern_of(description, reading, row) if len(description.text) <= _MOST_CHARACTERS else None
        if pattern is None or pattern.filled(reading, row) != description.text:
            return
        if len(self._learned) >= _MOST_KEYS and key not in self._learned:
            self._learned.clear()
        learned, name = self._learned.setdefault(key, []), reading.entity.name.text
        same = next((each for each in learned if each.pattern == pattern), None)
        if same is None and len(learned) < _MOST_PATTERNS:
            learned.append(_Learned(pattern, name, description.guesses))
        elif same and same.usable is None and (name != same.name or all(hole.wording for hole in pattern.holes)):
            same.usable = all(len(self._grammar.rank(each.plan.form, 2)) == 1 for each in description.sentences)


def _said(description: Description) -> Said:
    return Said(description.text, description.guesses, description.omitted)


def _is_row(table: Table) -> bool:
    """Say whether a table has one subject, one value in each column, and no qualifiers."""
    keys = {fact.key for fact in table.facts if not fact.qualifiers}
    return not table.triples and len(keys) == len(table.facts) <= _MOST_COLUMNS
