"""Tables from pandas rows and data frames, without importing pandas."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from realizer.errors import InputError
from realizer.facts.cells import unwidened
from realizer.facts.table import NAME_KEYS, Table
from realizer.io.headers import VALUE_HEADS, column_of
from realizer.io.layouts import Row, headed_tables, sheet_tables
from realizer.io.options import ReadOptions
from realizer.io.records import Record


def data_frame_records(data: Any, options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield a data frame's tables. An index of names, or one with a name of its own, counts as the first column."""
    levels = [name or "" for name in data.index.names]
    if not any(levels) and (
        data.index.inferred_type != "string" or column_of(NAME_KEYS, _slots(data.columns)) is not None
    ):
        levels = []
    if not levels and list(data.columns) == list(range(data.shape[1])):  # pandas' own numbers, and no header
        yield from sheet_tables((row for row in _rows(data, 0) if any(row.texts())), options)
        return
    top = Row("the data frame's columns", [*levels, *_slots(data.columns)])
    yield from headed_tables(top, _rows(data, len(levels)), options.layout, options.subject)


def pandas_table(data: Any, options: ReadOptions) -> object:
    """Return a row's pairs, or the one table of a data frame."""
    if data.ndim == 1:
        slots = _slots(data.index)
        pairs = list(zip(slots, map(_typed, data), strict=True))
        indexed_by_name = isinstance(data.name, str) and column_of(VALUE_HEADS, [data.name]) is None
        unnamed = options.subject is None and column_of(NAME_KEYS, slots) is None
        return [("name", data.name), *pairs] if indexed_by_name and unnamed else pairs
    tables = [record.checked() for record in islice(data_frame_records(data, options), 2)]
    if len(tables) > 1:
        fix = "give one row, or loop over realizer.inputs.files.load_tables(frame)"
        raise InputError(f"expected one table, got a data frame of several; {fix}", "table")
    return tables[0] if tables else []


def _slots(labels: Any) -> list[str]:
    return [" ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label) for label in labels]


def _typed(cell: object) -> object:
    cell = unwidened(cell)
    return None if isinstance(cell, float) and cell != cell else cell


def _rows(data: Any, levels: int) -> Iterator[Row]:
    for position, (index, *cells) in enumerate(data.itertuples(name=None)):
        names = index if levels > 1 else (index,) * levels
        yield Row(f"row {position}", [_typed(cell) for cell in (*names, *cells)])
