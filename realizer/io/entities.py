"""Read a sheet in which each row is an entity, under a header of slots."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown, warn
from realizer.facts.cells import LeftOut
from realizer.facts.table import NAME_KEYS, Table, slot_key
from realizer.io.cells import Row, as_day, holds_day_numbers, is_filled, missing_marks, read_cell
from realizer.io.joining import Pairs, joined
from realizer.io.records import Record, ahead, attempt
from realizer.limits import MAX_CELLS

_SAMPLE_ROWS = 40
_MAX_JOINED_COLUMNS = 500
_KEY_WORDS = frozenset(word_lists("sheets")["headers"]["keys"])
_OPTION = re.compile(word_lists("sheets")["patterns"]["option"])


def entity_tables(header: list[str], top: Row, rows: Iterator[Row], subject: str | None) -> Iterator[Record[Table]]:
    """Yield a table for each row, or for each run of rows that continue the first."""
    first, rest = ahead(rows, max(1, min(_SAMPLE_ROWS, MAX_CELLS // max(len(header), 1))))
    sheet = _Sheet(header, top, first, subject)
    return (attempt(run[0].place, sheet.table, run) for run in sheet.runs(chain(first, rest)))


def headless(cell: object, column: int) -> InputError:
    """Return the error for a value in a column that has no header."""
    fix = "give the column a header, or put quotes around a value that holds the separator"
    return InputError(f"{shown(cell)} stands in column {column + 1}, which has no header; {fix}")


class _Sheet:
    """What the header and the first rows tell of the columns."""

    def __init__(self, header: list[str], top: Row, first: Sequence[Row], subject: str | None) -> None:
        self.header, self.hidden_header, self.subject = header, top.hidden, subject
        keys = list(map(slot_key, header))
        self.wanted = NAME_KEYS if subject is None else (slot_key(subject),)
        self.naming = [column for column, key in enumerate(keys) if key in self.wanted]
        self.marks = missing_marks(header, (row.cells for row in first))
        self.days = [i for i, slot in enumerate(header) if holds_day_numbers(slot, (_given(row, i) for row in first))]
        for column in self.days:
            warn(f"the numbers under {shown(header[column])} are read as a spreadsheet's dates", top.place)
        identifying = (column for column, key in enumerate(keys[:3]) if key.rpartition(" ")[2] in _KEY_WORDS)
        self.key = next(chain(identifying, self.naming), None) if len(header) <= _MAX_JOINED_COLUMNS else None
        self.options = {  # a shop's "Option1 Name" holds the slot of its "Option1 Value"
            column: column + 1
            for column, key in enumerate(keys[:-1])
            if (option := _OPTION.fullmatch(key)) and keys[column + 1] == f"{option[1]} value"
        }

    def runs(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        """Yield each row together with those that continue it."""
        run: list[Row] = []
        told = False
        try:
            for row in rows:
                if run and not (len(run) * len(self.header) < MAX_CELLS and self._continues(row, run[0])):
                    yield run
                    run = []
                if run and not told:
                    told = True
                    warn("continues the row above, so it and others like it are read as parts of one thing", row.place)
                run.append(row)
        except InputError:
            yield from [run] if run else []
            raise
        yield from [run] if run else []

    def _continues(self, row: Row, start: Row) -> bool:
        """Whether a row repeats the key of a run's first row, and leaves its name or most of its cells blank."""
        if self.key is None or not (key := _text(row, self.key)) or key != _text(start, self.key):
            return False
        filled = [column for column in range(len(self.header)) if _text(start, column)]
        blank = [column for column in filled if not _text(row, column)]
        unnamed = bool(self.naming) and not any(_text(row, column) for column in self.naming)
        return (unnamed and not set(blank).isdisjoint(self.naming)) or len(blank) > max(2, len(filled) / 2)

    def table(self, run: list[Row]) -> Table:
        """Return the table of a row and those that continue it."""
        pairs = joined([self._pairs(cells) for cells in self._completed(run)])
        pairs = [(slot, value) for slot, value in pairs if slot]
        filled = [slot for slot, value in pairs if is_filled(value)]
        if self.naming and filled and not any(slot_key(slot) in self.wanted for slot in filled):
            raise InputError("expected the name of the subject, got nothing", self.header[self.naming[0]])
        for column, text in chain.from_iterable(row.hidden.items() for row in run):
            slot = self.hidden_header.get(column) or "".join(self.header[column : column + 1]) or f"column {column + 1}"
            pairs.append((slot, LeftOut(text, "a hidden cell")))
        return Table(pairs, self.subject)

    def _completed(self, run: list[Row]) -> list[Sequence[object]]:
        """Give each row of a run the first row's cells in the columns that only the first row fills."""
        if len(run) == 1:
            return [run[0].cells]
        width = max(len(self.header), *(len(row.cells) for row in run))
        own = [column not in self.options and any(_text(row, column) for row in run[1:]) for column in range(width)]
        return [[_given(row if own[column] else run[0], column) for column in range(width)] for row in run]

    def _pairs(self, cells: Sequence[object]) -> Pairs:
        """Return a pair for each column. One with no slot is to be dropped."""
        pairs: Pairs = []
        named = bool(self.naming)
        for column, (slot, given, marks) in enumerate(zip_longest(self.header, cells, self.marks)):
            verbatim = not named or column in self.naming
            value = read_cell(given, slot or "", marks or frozenset(), verbatim=verbatim)
            if not slot and is_filled(value):
                if column == 0 and str(value).isdigit():
                    slot, value = "row", LeftOut(str(value), "a row number")
                elif named:
                    raise headless(value, column)
                else:
                    slot = "name"
            named = named or is_filled(value)
            pairs.append((slot or "", value))
        for column in self.days:
            pairs[column] = pairs[column][0], as_day(pairs[column][1])
        for name, column in self.options.items():
            option, value = pairs[name][1], pairs[column][1]
            if isinstance(option, str):
                is_default = slot_key(option) in NAME_KEYS  # a product with no variants has the option "Title"
                pairs[name], pairs[column] = (
                    ("", None),
                    (option, LeftOut(str(value), "a placeholder") if is_default else value),
                )
        return pairs


def _given(row: Row, column: int) -> object:
    return row.cells[column] if column < len(row.cells) else None


def _text(row: Row, column: int) -> str:
    return "" if (cell := _given(row, column)) is None else str(cell).strip()
