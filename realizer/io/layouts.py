"""Turn the rows of a sheet into tables: one entity a row, or one fact a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown, warn
from realizer.facts.table import NAME_KEYS, Table, slot_key
from realizer.io.cells import Row, check_width, is_filled, missing_marks, read_cell
from realizer.io.entities import entity_tables, headless
from realizer.io.grouping import fact_tables
from realizer.io.headers import (
    SLOT_HEADS,
    SUBJECT_HEADS,
    VALUE_HEADS,
    check_header,
    check_is_table,
    check_split,
    column_of,
    first_row,
    guess_layout,
    is_rule,
    named_layout,
)
from realizer.io.knowledge.sparql import is_result, sheet_results
from realizer.io.options import Layout, ReadOptions
from realizer.io.records import Record, attempt

_SAMPLE_ROWS = 30
_TOTAL = re.compile(word_lists("sheets")["patterns"]["total"])
_NOTE = re.compile(word_lists("sheets")["patterns"]["note"])
_UNNAMED = re.compile(r"Unnamed: \d+|__index_level_\d+__")  # what pandas calls a column without a header


def sheet_tables(rows: Iterator[Row], options: ReadOptions, *, is_sheet: bool = True) -> Iterator[Record[Table]]:
    """Yield the tables of a sheet that may have titles above it, and may lack a header.

    Without `is_sheet` the rows come from text that may be anything, and are refused unless they look like a table.
    """
    rows = map(_within_limit, rows)
    sample = [row for row in islice(rows, _SAMPLE_ROWS) if not is_rule(row.texts())]
    if not sample:
        return
    texts = [row.texts() for row in sample]
    layout = options.layout
    start = first_row(texts, options)
    top, announced = sample[start], named_layout(texts[start])
    body: Iterator[Row] = chain(sample[start + 1 :], rows)
    if not (layout or announced):
        attempt(top.place, check_split, [row.cells for row in sample[start:]]).checked()
        if not is_sheet:
            attempt(top.place, check_is_table, texts[start:], options).checked()
        layout = attempt(top.place, guess_layout, texts[start:], options).checked()
        if layout == "rows":
            attempt(top.place, check_header, texts, start, top.place, options).checked()
            body = map(_unless_total, _without_notes(body) if sum(map(bool, texts[start])) > 1 else body)
    if not (layout == "rows" or announced or column_of(VALUE_HEADS, texts[start]) is not None):
        indent = min(next((i for i, cell in enumerate(row) if cell), 0) for row in texts[start:])
        top, body = (
            Row(top.place, [""] * indent + ["subject", "slot", "value"][layout == "pairs" :]),
            chain([top], body),
        )
    yield from headed_tables(top, body, replace(options, layout=layout))


def headed_tables(top: Row, rows: Iterator[Row], options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield the tables of the rows under a known header."""
    texts = _within_limit(top).texts()
    header = ["" if _UNNAMED.fullmatch(cell) else cell for cell in texts]
    if "".join(header).isupper():
        header = [cell.lower() for cell in header]
    others = (row for row in rows if row.cells[:1] != top.cells[:1] or row.texts() != texts)  # joined files repeat it
    first = list(islice(others, 1))
    body = chain(first, others)
    layout = options.layout or named_layout(header) or "rows"
    if first and is_result(header, first[0].texts()):
        yield from sheet_results(header, body, options)
    elif layout == "rows":
        yield from entity_tables(header, top, body, options.subject)
    else:
        columns = attempt(top.place, _fact_columns, header, layout).checked()
        facts = (attempt(row.place, _fact, header, columns, row.cells) for row in body)
        yield from fact_tables(facts, options.subject, split=True)


def _within_limit(row: Row) -> Row:
    check_width(len(row.cells), row.place)
    return row


def _without_notes(rows: Iterator[Row]) -> Iterator[Row]:
    """Leave out rows such as "Source: our survey", which fill only their first cell."""
    told = False
    for row in rows:
        filled = list(islice((cell for cell in row.cells if cell not in (None, "")), 2))
        if len(filled) != 1 or not isinstance(filled[0], str) or not _NOTE.match(filled[0].strip()):
            yield row
        elif not told:
            told = True
            warn(f"{shown(filled[0])} and any other such note is left out; to keep it, give --layout rows", row.place)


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
    labels = [read_cell(padded[column], header[column], verbatim=True) for column in columns[:-1]]
    labels = [label if is_filled(label) else None for label in labels]
    slot = str(labels[-1])
    [marks] = missing_marks([slot], [])
    value = read_cell(padded[columns[-1]], slot, marks, verbatim=slot_key(slot) in NAME_KEYS)
    qualified: dict[str, list[object]] = {"value": [value]}
    for column, (key, given) in enumerate(zip_longest(header, padded, fillvalue="")):
        if column not in columns and is_filled(cell := read_cell(given, key, marks)):
            if key:
                qualified.setdefault(key, []).append(cell)
            elif column or not str(cell).isdigit():
                raise headless(cell, column)
    return [*labels, qualified]
