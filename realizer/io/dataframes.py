"""Tables from pandas rows and frames, without importing pandas."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from realizer.errors import InputError
from realizer.facts.cells import unwidened
from realizer.facts.table import NAME_KEYS, Table
from realizer.io.headers import VALUE_HEADS, Layout, column_of
from realizer.io.layouts import Row, headed_tables, sheet_tables
from realizer.io.records import Record


def frame_records(frame: Any, layout: Layout | None, subject: str | None) -> Iterator[Record[Table]]:
    """Yield a frame's tables. An index of names, or one with a name of its own, counts as the first column."""
    levels = [name or "" for name in frame.index.names]
    if not any(levels) and (
        frame.index.inferred_type != "string" or column_of(NAME_KEYS, _slots(frame.columns)) is not None
    ):
        levels = []
    if not levels and list(frame.columns) == list(range(frame.shape[1])):  # pandas' own numbers, and no header
        yield from sheet_tables((row for row in _rows(frame, 0) if any(row.texts())), layout, subject)
        return
    top = Row("the frame's columns", [*levels, *_slots(frame.columns)])
    yield from headed_tables(top, _rows(frame, len(levels)), layout, subject)


def pandas_table(data: Any, subject: str | None) -> object:
    """Return a row's pairs, or the one table of a frame."""
    if data.ndim == 1:
        slots = _slots(data.index)
        pairs = list(zip(slots, map(_typed, data), strict=True))
        indexed_by_name = isinstance(data.name, str) and column_of(VALUE_HEADS, [data.name]) is None
        unnamed = subject is None and column_of(NAME_KEYS, slots) is None
        return [("name", data.name), *pairs] if indexed_by_name and unnamed else pairs
    tables = [record.checked() for record in islice(frame_records(data, None, subject), 2)]
    if len(tables) > 1:
        fix = "give one row, or loop over realizer.inputs.files.load_tables(frame)"
        raise InputError(f"expected one table, got a frame of several; {fix}", "table")
    return tables[0] if tables else []


def _slots(labels: Any) -> list[str]:
    return [" ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label) for label in labels]


def _typed(cell: object) -> object:
    cell = unwidened(cell)
    return None if isinstance(cell, float) and cell != cell else cell


def _rows(frame: Any, levels: int) -> Iterator[Row]:
    for position, (index, *cells) in enumerate(frame.itertuples(name=None)):
        names = index if levels > 1 else (index,) * levels
        yield Row(f"row {position}", [_typed(cell) for cell in (*names, *cells)])
