"""Gather a stream of pairs or triples into tables."""

import re
from collections.abc import Iterable, Iterator

from realizer.errors import InputError
from realizer.facts.table import NAME_KEYS, Table, slot_key
from realizer.io.records import Record, attempt
from realizer.limits import MAX_FACTS

_ID = re.compile(r"[A-Z]?\d+")


def fact_tables(facts: Iterable[Record[list[object]]], subject: str | None, *, split: bool) -> Iterator[Record[Table]]:
    """Gather pairs or triples into one table. With `split`, a fact about another entity starts the next one."""
    group = _Group()
    for fact in facts:
        if split and group.is_ended_by(fact):
            yield from group.table(subject)
            group = _Group()
        failed = group.failure
        group.add(fact, fill_down=split)
        if group.failure and not failed:  # said at once, since the rest of the table may be very long
            yield group.failure
    yield from group.table(subject)


class _Group:
    """The facts of one table so far, or the first thing wrong with them."""

    def __init__(self) -> None:
        self.place = ""
        self.rows: list[list[object]] = []
        self.entities: set[str] = set()
        self.failure: Record[Table] | None = None

    def is_ended_by(self, fact: Record[list[object]]) -> bool:
        """Pairs end when the name that they opened with comes again; triples, at one that is linked to none of them."""
        if not self.rows or isinstance(fact.item, InputError) or fact.item[0] is None:
            return False
        if len(fact.item) == 3:
            return str(fact.item[0]) not in self.entities and self.rows[0][0] != _value(fact.item)
        opening, latest, slot = (slot_key(str(row[0])) for row in (self.rows[0], self.rows[-1], fact.item))
        return slot == opening != latest and slot in NAME_KEYS

    def add(self, fact: Record[list[object]], fill_down: bool) -> None:
        self.place = self.place or fact.place
        if isinstance(fact.item, InputError):
            self.failure = self.failure or Record(fact.place, fact.item)
        elif len(self.rows) < MAX_FACTS:
            row = fact.item
            if fill_down and self.rows:  # a blank subject or slot, as under a merged cell, repeats the one above
                row = [above if cell is None else cell for cell, above in zip(row, self.rows[-1], strict=True)]
            if None in row[:-1]:
                self.failure = self.failure or Record(fact.place, InputError("the subject or the slot is empty"))
            self.rows.append(row)
            if fill_down:
                self.entities.update((str(row[0]), str(_value(row))))
        else:
            self.failure = self.failure or Record(
                fact.place, InputError(f"expected at most {MAX_FACTS:,} facts in a table")
            )

    def table(self, subject: str | None) -> Iterator[Record[Table]]:
        if self.rows and not self.failure:
            yield attempt(self.place, Table, _without_ids(self.rows) if self.entities else self.rows, subject)


def _without_ids(rows: list[list[object]]) -> list[list[object]]:
    """Triples about one numbered entity, such as 17 or Q42, one of which gives its name, are that entity's pairs."""
    numbered = all(len(row) == 3 and row[0] == rows[0][0] for row in rows) and _ID.fullmatch(str(rows[0][0]))
    return [row[1:] for row in rows] if numbered and any(slot_key(str(row[1])) in NAME_KEYS for row in rows) else rows


def _value(row: list[object]) -> object:
    return row[-1]["value"][0] if isinstance(row[-1], dict) else row[-1]
