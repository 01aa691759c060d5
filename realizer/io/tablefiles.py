"""Stream the tables of a file: JSON, JSON Lines, CSV, TSV, xlsx or Wikidata's entity JSON."""

import io
import re
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import PurePath
from typing import Any

from realizer.documents.jsonstream import JsonRecord, json_records
from realizer.documents.shipped import word_lists
from realizer.documents.text import PathLike, first_content, has_more, open_source, place, read_pieces, whole_lines
from realizer.errors import InputError, shown
from realizer.facts.table import NAME_KEYS, Table
from realizer.io.dataframes import data_frame_records
from realizer.io.delimited import delimited_rows
from realizer.io.grouping import fact_tables
from realizer.io.headers import (
    SLOT_HEADS,
    SUBJECT_HEADS,
    VALUE_HEADS,
    column_of,
    entity_slots,
    named_layout,
)
from realizer.io.layouts import Row, sheet_tables
from realizer.io.options import ReadOptions
from realizer.io.records import Record, attempt
from realizer.io.sampling import sampled
from realizer.io.wikidata import is_wikidata, labels_in, wikidata_tables
from realizer.io.workbooks import workbook_sheets

_JSON_START = re.compile(r'\{|\[\s*($|[\[\]{"])')
_SUFFIX = re.compile(r"\.(json|jsonl|ndjson|csv|tsv)(\.gz)?$", re.IGNORECASE)
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file",
    b"%PDF": "a PDF file",
    b"{\\rt": "an RTF file",
}
_E2E = re.compile(r'"?mr"?[,;\t] ?"?ref"?([,;\t]|$)', re.IGNORECASE)
_DEFAULT_SHEET = re.compile(word_lists("sheets")["patterns"]["default_sheet"])
_USE_CORPUS = "read a corpus with --corpus, or with corpora.read_tables"


def table_records(source: Any, options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield each table of a path, an open file or a data frame, or what is wrong with it."""
    if hasattr(source, "itertuples"):
        yield from sampled(data_frame_records(source, options), "")
        return
    with open_source(source) as (stream, name):
        magic = stream.peek(4)[:4]
        if magic in _FOREIGN:
            raise InputError(f"is {_FOREIGN[magic]}; save it as xlsx or CSV", name)
        if magic == b"PK\x03\x04":
            yield from _workbook_tables(stream, name, options)
            return
        first, pieces = first_content(read_pieces(stream, name))
        suffix = _SUFFIX.search(name)
        if "json" in suffix[1].lower() if suffix else _JSON_START.match(first):
            values = json_records(pieces, name, digits_as_typed=True)
            records = _json_tables(values, name, options.subject, _labels(options.labels))
        elif re.match(r"<[?!a-zA-Z]", first):
            raise InputError(f"expected JSON, CSV or xlsx, got XML or HTML; {_USE_CORPUS}", name)
        elif _E2E.match(first):
            raise InputError(f"expected a table, got E2E's columns; {_USE_CORPUS}", name)
        else:
            rows = (Row(place(name, line), cells) for line, cells in delimited_rows(whole_lines(pieces, name), name))
            records = sheet_tables(rows, options)
        yield from sampled(records, _stem(name), partial(has_more, stream))


def _stem(name: str) -> str:
    """Return "birds" for data/birds.csv.gz, and "" for a stream with no name."""
    return "" if name in ("input", "standard input", "<stdin>") else PurePath(name.removesuffix(".gz")).stem


def _workbook_tables(stream: io.BufferedReader, name: str, options: ReadOptions) -> Iterator[Record[Table]]:
    with tempfile.TemporaryFile() as copy:  # a zip file is read from its end, which a pipe does not allow
        shutil.copyfileobj(stream, copy)
        for title, rows in workbook_sheets(copy, name):
            yield from sampled(sheet_tables(rows, options), _stem(name) if _DEFAULT_SHEET.fullmatch(title) else title)


def _json_tables(
    records: Iterator[JsonRecord], name: str, subject: str | None, labels: dict[str, str]
) -> Iterator[Record[Table]]:
    """Each record is a table, but for a run of bare pairs or triples, which is one."""
    for are_facts, run in groupby(records, lambda record: _as_fact(record.value) is not None):
        if are_facts:
            facts = (Record(place(name, record.line), _as_fact(record.value) or []) for record in run)
            yield from fact_tables(facts, subject, split=False)
            continue
        for line, value in run:
            if is_wikidata(value):
                yield from wikidata_tables(place(name, line), value, labels)
            else:
                yield attempt(place(name, line), _json_table, value, subject)


def _as_fact(value: object) -> list[object] | None:
    """Return the pair or triple that a list is, or an object with just the keys of a slot-and-value header."""
    if isinstance(value, list):
        return value if len(value) in (2, 3) and isinstance(value[0], str) else None
    if not isinstance(value, dict) or len(value) not in (2, 3) or not named_layout(list(value)):
        return None
    columns = [column_of(heads, list(value)) for heads in (SUBJECT_HEADS, SLOT_HEADS, VALUE_HEADS)[-len(value) :]]
    cells = list(value.values())
    return None if None in columns else [cells[column] for column in columns if column is not None]


def _json_table(value: object, subject: str | None) -> Table:
    if isinstance(value, dict) and {"Name_ID", "TEXT"} <= value.keys():
        raise InputError(f"expected a table, got a WikiPerson record; {_USE_CORPUS}")
    if (
        isinstance(value, dict)
        and isinstance(value.get("table"), dict | list)
        and column_of(NAME_KEYS, list(value)) is None
    ):
        return Table(value["table"], subject or value.get("subject"))  # a training file: the text is not a fact
    if isinstance(value, dict):
        slots = entity_slots(list(value), value.values())
        value = {slot: cell for slot, cell in zip(slots, value.values(), strict=True) if slot is not None}
    return Table(value, subject)


def _labels(path: PathLike | None) -> dict[str, str]:
    """Read Wikidata's own answers, or objects from id to label."""
    labels: dict[str, str] = {}
    if path is not None:
        with open_source(path) as (stream, name):
            for line, value in json_records(read_pieces(stream, name), name):
                labels |= attempt(place(name, line), _labels_of, value).checked()
    return labels


def _labels_of(value: object) -> dict[str, str]:
    if is_wikidata(value):
        return labels_in(value)
    if isinstance(value, dict) and all(isinstance(label, str) for label in value.values()):
        return value
    raise InputError(f"expected Wikidata entities or an object from id to label, got {shown(value)}")
