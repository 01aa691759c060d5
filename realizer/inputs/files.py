"""Stream logical forms and tables from files, as people save them.

The readers are in `realizer.io`, which knows nothing of wordings. This module tells them which slots have one.
"""

from collections.abc import Iterator
from typing import Any

from realizer.documents.text import PathLike
from realizer.facts.table import Table
from realizer.io import dataframes, tablefiles
from realizer.io.formfiles import form_records, load_forms
from realizer.io.options import LAYOUTS, Layout, ReadOptions
from realizer.io.records import Record
from realizer.tables import load_frames

__all__ = ["LAYOUTS", "Layout", "form_records", "load_forms", "load_tables", "table_records"]


def load_tables(
    source: Any, *, layout: Layout | None = None, subject: str | None = None, labels: PathLike | None = None
) -> Iterator[Table]:
    """Yield the tables of a path, an open file or a data frame.

    `layout` is "rows", "pairs" or "triples", where a sheet leaves it in doubt. `subject` is the slot that names each
    table's subject, and `labels` a file with the labels that Wikidata's entity JSON lacks.
    """
    return (record.checked() for record in table_records(source, layout=layout, subject=subject, labels=labels))


def table_records(source: Any, **options: Any) -> Iterator[Record[Table]]:
    """Like `load_tables`, but each table comes with its place, and a bad record does not end the stream."""
    yield from tablefiles.table_records(source, ReadOptions(_knows_slot, **options))


def converted(data: Any, subject: str | None) -> object:
    """Return another library's row or data frame in a shape that `Table` reads."""
    return dataframes.pandas_table(data, ReadOptions(_knows_slot, subject=subject))


def _knows_slot(key: str) -> bool:
    return load_frames(None).find(key, "any") is not None
