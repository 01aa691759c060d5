"""Stream logical forms and tables from files, as people save them.

The readers are in `realizer.io`, which knows nothing of wordings. This module tells them which slots have one.
"""

from collections.abc import Iterator
from typing import Any

from realizer.documents.text import PathLike
from realizer.facts.table import Table
from realizer.io import tablefiles
from realizer.io.dataframes import is_data_frame, one_table
from realizer.io.formfiles import form_records, load_forms
from realizer.io.knowledge.rdf import graph_triples, is_graph, rdf_facts
from realizer.io.options import LAYOUTS, Layout, ReadOptions
from realizer.io.records import Record
from realizer.tables import load_frames

__all__ = ["LAYOUTS", "Layout", "form_records", "is_data_frame", "load_forms", "load_tables", "table_records"]


def load_tables(
    source: Any,
    *,
    layout: Layout | None = None,
    subject: str | None = None,
    labels: PathLike | None = None,
    encoding: str | None = None,
) -> Iterator[Table]:
    """Yield the tables of a path, an open file, a data frame or an rdflib graph.

    `layout` is "rows", "pairs" or "triples", where a sheet leaves it in doubt. `subject` is the slot that names each
    table's subject, and `labels` a file with the labels that Wikidata's entity JSON lacks. `encoding` is needed
    only for text that is not UTF-8, UTF-16 or Windows-1252. A guess about the whole file is an `InputWarning`.
    """
    records = table_records(source, layout=layout, subject=subject, labels=labels, encoding=encoding)
    return (record.checked() for record in records)


def table_records(source: Any, **options: Any) -> Iterator[Record[Table]]:
    """Like `load_tables`, but each table comes with its place, and a bad record does not end the stream."""
    yield from tablefiles.table_records(source, ReadOptions(_knows_slot, **options))


def converted(data: Any, subject: str | None) -> object:
    """Return another library's row, data frame or graph in a shape that `Table` reads."""
    if is_graph(data):
        return rdf_facts(graph_triples(data))
    return one_table(data, ReadOptions(_knows_slot, subject=subject))


def _knows_slot(key: str) -> bool:
    return load_frames(None).find(key, "any") is not None
