"""Tell a file's format by its suffix or its first bytes, and stream its tables with that format's reader."""

import io
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePath
from typing import IO, Any

from realizer.documents.shipped import word_lists
from realizer.documents.text import first_content, has_more, open_source, place, read_pieces, whole_lines
from realizer.errors import InputError
from realizer.io.cells import Row
from realizer.io.dataframes import data_frame_records, is_data_frame, parquet_records
from realizer.io.delimited import delimited_rows
from realizer.io.jsontables import USE_CORPUS, Tables, json_tables
from realizer.io.knowledge.rdf import graph_triples, is_graph, parsed_triples, rdf_tables
from realizer.io.knowledge.sparql import tsv_results
from realizer.io.layouts import sheet_tables
from realizer.io.options import ReadOptions
from realizer.io.sampling import sampled
from realizer.io.xlsx.workbooks import workbook_sheets

_FORMATS = word_lists("formats")
_STARTS = {name: re.compile(pattern) for name, pattern in _FORMATS["starts"].items()}
_FOREIGN = {bytes.fromhex(start): kind for start, kind in _FORMATS["foreign"].items()}
_DEFAULT_SHEET = re.compile(word_lists("sheets")["patterns"]["default_sheet"])
_SPARQL_HEADER = re.compile(r"\?\w+(\t\?\w+)*$")
_E2E = re.compile(r'"?mr"?[,;\t] ?"?ref"?([,;\t]|$)', re.IGNORECASE)


def table_records(source: Any, options: ReadOptions) -> Tables:
    """Yield each table of a path, an open file, a data frame or a graph, or what is wrong with it."""
    if is_graph(source):
        yield from sampled(rdf_tables(graph_triples(source), "graph", options.subject), "")
        return
    if is_data_frame(source):
        yield from sampled(data_frame_records(source, options), "")
        return
    with open_source(source) as (stream, name):
        start = stream.peek(8)[:8]
        if foreign := next((kind for mark, kind in _FOREIGN.items() if start.startswith(mark)), None):
            raise InputError(f"is {foreign}", name)
        if start.startswith(b"PK\x03\x04"):
            with _seekable(stream) as file:
                for title, rows in workbook_sheets(file, name):
                    kind = _stem(name) if _DEFAULT_SHEET.fullmatch(title) else title
                    yield from sampled(sheet_tables(rows, options), kind)
        elif start.startswith(b"PAR1\x15"):
            with _seekable(stream) as file:
                yield from sampled(parquet_records(file, name, options), _stem(name))
        else:
            encoding = None if isinstance(source, io.TextIOBase) else options.encoding  # that is decoded already
            kind, tables = _text_tables(read_pieces(stream, name, encoding), name, options)
            yield from sampled(tables, kind or _stem(name), partial(has_more, stream))


def _text_tables(pieces: Iterator[str], name: str, options: ReadOptions) -> tuple[str, Tables]:
    """Return the kind of thing that the file says it lists, if it does, and its tables."""
    first, pieces = first_content(pieces)
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix[1:]
    by_content = (syntax for syntax, start in _STARTS.items() if start.match(first))
    syntax = _FORMATS["suffixes"].get(suffix) or next(by_content, None)
    if syntax == "json":
        return json_tables(pieces, name, options, is_array=first.startswith("["))
    if syntax not in ("csv", None):
        return "", rdf_tables(parsed_triples("".join(pieces), syntax, name), name, options.subject)
    if re.match(r"<[?!a-zA-Z]", first):
        raise InputError(f"expected JSON, CSV or xlsx, got XML or HTML; {USE_CORPUS}", name)
    if _E2E.match(first):
        raise InputError(f"expected a table, got E2E's columns; {USE_CORPUS}", name)
    lines = whole_lines(pieces, name)
    if _SPARQL_HEADER.match(first):
        return "", tsv_results(((place(name, number), line) for number, line in enumerate(lines, 1)), options)
    delimiter = "\t" if suffix == "tsv" and "\t" in first else None
    rows = (Row(place(name, line), cells) for line, cells in delimited_rows(lines, name, delimiter))
    return "", sheet_tables(rows, options, is_sheet=syntax == "csv")


def _stem(name: str) -> str:
    """Return "birds" for data/birds.csv.gz, and "" for a stream with no name."""
    return "" if name in ("input", "standard input", "<stdin>") else PurePath(name.removesuffix(".gz")).stem


@contextmanager
def _seekable(stream: io.BufferedReader) -> Iterator[IO[bytes]]:
    """Workbooks and Parquet files are read from their end, which a pipe does not allow."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        yield copy
