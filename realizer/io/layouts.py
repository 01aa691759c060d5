"""Turn the rows of a sheet into tables: one entity a row, or one fact a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown
from realizer.facts.cells import MISSING, LeftOut
from realizer.facts.table import NAME_KEYS, Table, slot_key
from realizer.io.grouping import fact_tables
from realizer.io.headers import (
    SLOT_HEADS,
    SUBJECT_HEADS,
    VALUE_HEADS,
    check_split,
    column_of,
    entity_slots,
    first_row,
    guess_layout,
    is_rule,
    named_layout,
)
from realizer.io.options import Layout, ReadOptions
from realizer.io.records import Record, attempt

_SAMPLE_ROWS = 30
_CELLS = word_lists("sheets")["cells"]
_MISSING = frozenset(_CELLS["missing"])
_BOOLEANS = dict.fromkeys(_CELLS["true"], True) | dict.fromkeys(_CELLS["false"], False)
_FORMULA_ERRORS = frozenset(_CELLS["formula_errors"])
_GUARDED = re.compile(r'="(.*)"')  # how exporters stop a spreadsheet from dropping leading zeros
_TOTAL = re.compile(word_lists("sheets")["patterns"]["total"])
_UNNAMED = re.compile(r"Unnamed: \d+")  # what pandas calls a column without a header


class Row(NamedTuple):
    """The cells of a row that is not blank. A cell that could not be read is an InputError."""

    place: str
    cells: Sequence[object]

    def texts(self) -> list[str]:
        """Return the cells as they would read in a header."""
        return ["" if cell is None else " ".join(str(cell).split()) for cell in self.cells]


def sheet_tables(rows: Iterator[Row], options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield the tables of a sheet that may have titles above it, and may lack a header."""
    sample = [row for row in islice(rows, _SAMPLE_ROWS) if not is_rule(row.texts())]
    if not sample:
        return
    texts = [row.texts() for row in sample]
    layout = options.layout
    start = first_row(texts, options)
    top, announced = sample[start], named_layout(texts[start])
    if not (layout or announced):
        attempt(top.place, check_split, [row.cells for row in sample[start:]]).checked()
        layout = attempt(top.place, guess_layout, texts[start:], options).checked()
        if layout == "rows":
            sample, rows = list(map(_unless_total, sample)), map(_unless_total, rows)
    if layout == "rows" or announced or column_of(VALUE_HEADS, texts[start]) is not None:
        start += 1
    else:
        indent = min(next((i for i, cell in enumerate(row) if cell), 0) for row in texts[start:])
        top = Row(top.place, [""] * indent + ["subject", "slot", "value"][layout == "pairs" :])
    yield from headed_tables(top, chain(sample[start:], rows), layout, options.subject)


def _unless_total(row: Row) -> Row:
    """Turn a row of "Total" and numbers into an error, since it would be described as an entity."""
    column = next((i for i, cell in enumerate(row.cells) if cell), 0)
    if not _TOTAL.fullmatch(str(row.cells[column])):
        return row
    rest = "".join(row.texts()[column + 1 :])
    if not rest or any(map(str.isalpha, rest)):
        return row
    error = InputError("expected an entity, got a row of totals; delete it, or confirm it with --layout rows")
    return Row(row.place, [*row.cells[:column], error, *row.cells[column + 1 :]])


def headed_tables(top: Row, rows: Iterable[Row], layout: Layout | None, subject: str | None) -> Iterator[Record[Table]]:
    """Yield the tables of the rows under a known header."""
    texts = top.texts()
    header = ["" if _UNNAMED.fullmatch(cell) else cell for cell in texts]
    if "".join(header).isupper():
        header = [cell.lower() for cell in header]
    body = (row for row in rows if row.cells[:1] != top.cells[:1] or row.texts() != texts)  # joined files repeat it
    layout = layout or named_layout(header) or "rows"
    if layout == "rows":
        yield from (attempt(row.place, _entity, header, row.cells, subject) for row in body)
    else:
        columns = attempt(top.place, _fact_columns, header, layout).checked()
        yield from fact_tables(
            (attempt(row.place, _fact, header, columns, row.cells) for row in body), subject, split=True
        )


def _entity(header: list[str], cells: Sequence[object], subject: str | None) -> Table:
    slots = entity_slots(header, cells)
    keys = [slot_key(slot or "") for slot in slots]
    wanted = NAME_KEYS if subject is None else (slot_key(subject),)
    naming = [column for column, key in enumerate(keys) if key in wanted]
    pairs: list[tuple[str, object]] = []
    filled: list[str] = []
    for column, (slot, given) in enumerate(zip_longest(slots, cells, fillvalue="")):
        cell = _cell(given, slot or "", verbatim=column in naming or not (naming or filled))
        if slot is None:
            continue
        if cell is None:
            mark = given.strip() if isinstance(given, str) else ""
            pairs += [(slot, LeftOut(mark, MISSING) if mark in _MISSING else None)] if slot else []
        elif not slot and column == 0 and str(cell).isdigit():
            pairs.append(("row", LeftOut(str(cell), "a row number")))
        elif not slot and (naming or filled):
            raise _headless(cell, column)
        else:
            pairs.append((slot or "name", cell))
            filled.append(slot or "name")
    if naming and filled and not any(slot_key(slot) in wanted for slot in filled):
        raise InputError("expected the name of the subject, got nothing", slots[naming[0]] or "")
    return Table(pairs, subject)


def _headless(cell: object, column: int) -> InputError:
    fix = "give the column a header, or put quotes around a value that holds the separator"
    return InputError(f"{shown(cell)} stands in column {column + 1}, which has no header; {fix}")


def _cell(cell: object, slot: str, *, verbatim: bool = False) -> object:
    """Read what a spreadsheet means by a cell's text. A name is `verbatim`: a film may be called "True"."""
    if isinstance(cell, InputError):
        raise cell.within(slot)
    if not isinstance(cell, str):
        return cell
    text = cell.strip().replace("\xa0", " ")
    if text in _FORMULA_ERRORS:
        raise InputError(f"expected a value, got the spreadsheet's error {text}", slot)
    if guarded := _GUARDED.fullmatch(text):
        return guarded[1] or None
    if not text or text in _MISSING:
        return None
    return text if verbatim else _BOOLEANS.get(text, text)


def _fact_columns(header: list[str], layout: Layout) -> list[int]:
    """Return the columns of the subject (for triples), the slot and the value: by their headers, else the first."""
    roles = [SUBJECT_HEADS, SLOT_HEADS, VALUE_HEADS][layout == "pairs" :]
    found = [column_of(heads, header) for heads in roles]
    spare = [column for column, cell in enumerate(header) if cell and column not in found]
    if found.count(None) > len(spare):
        raise InputError(f"expected {len(roles)} columns for the layout {layout!r}, got {shown(header)}")
    return [spare.pop(0) if column is None else column for column in found]


def _fact(header: list[str], columns: list[int], cells: Sequence[object]) -> list[object]:
    """Return a pair or a triple. Any other column is a qualifier."""
    padded = [*cells, *[None] * (len(header) - len(cells))]
    labels = [_cell(padded[column], header[column], verbatim=True) for column in columns[:-1]]
    naming = slot_key(str(labels[-1])) in NAME_KEYS
    qualified: dict[str, list[object]] = {"value": [_cell(padded[columns[-1]], str(labels[-1]), verbatim=naming)]}
    for column, (slot, given) in enumerate(zip_longest(header, padded, fillvalue="")):
        if column not in columns and (cell := _cell(given, slot)) is not None:
            if slot:
                qualified.setdefault(slot, []).append(cell)
            elif column or not str(cell).isdigit():
                raise _headless(cell, column)
    return [*labels, qualified]
