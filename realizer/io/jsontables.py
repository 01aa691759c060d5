"""Turn the values of a JSON or JSON Lines file into tables. Its first value tells what kind of file it is."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, groupby, islice
from typing import Any

from realizer.documents.jsonstream import is_json_lines_name, json_records
from realizer.documents.shipped import word_lists
from realizer.documents.text import place
from realizer.errors import InputError, shown, warn
from realizer.facts.table import NAME_KEYS, Table
from realizer.io.cells import Row
from realizer.io.grouping import fact_tables
from realizer.io.headers import SLOT_HEADS, SUBJECT_HEADS, VALUE_HEADS, are_sheet_rows, column_of, named_layout
from realizer.io.jsonshapes import records_in, unenveloped
from realizer.io.knowledge.labels import is_wikidata
from realizer.io.knowledge.rdf import parsed_triples, rdf_tables
from realizer.io.knowledge.sparql import is_binding, is_result, json_results
from realizer.io.knowledge.wikidata import wikidata_tables
from realizer.io.layouts import sheet_tables
from realizer.io.options import ReadOptions
from realizer.io.records import Record, ahead, attempt

USE_CORPUS = "read a corpus with --corpus, or with corpora.read_tables"

_WORDS = word_lists("json")
_STREAMED = frozenset([*_WORDS["wrappers"], *_WORDS["weak_wrappers"]])
_SAMPLE_ROWS = 30

Values = Iterator[Record[Any]]
Tables = Iterator[Record[Table]]


def json_tables(pieces: Iterator[str], name: str, options: ReadOptions, *, is_array: bool) -> tuple[str, Tables]:
    """Return the kind of thing that a wrapper's key names, if any, and the tables."""
    decoded = json_records(pieces, name, digits_as_typed=True, wrappers=_STREAMED)
    values: Values = (Record(place(name, line), value) for line, value in decoded)
    head = list(islice(values, 1))
    if not head:
        return "", iter(())
    first = head[0].item
    if isinstance(first, dict) and not is_wikidata(first):
        if _is_rdf(first):
            graph = [record.checked() for record in chain(head, values)]
            return "", rdf_tables(parsed_triples(graph, "json-ld", name), name, options.subject)
        if isinstance(first.get("head"), dict) and isinstance(first.get("results"), dict):
            return "", _query_results(chain(head, values), first["head"].get("vars"), options)
        is_document = not (is_array or _is_training(first) or _is_wikiperson(first) or _as_fact(first))
        is_collection = first.get("type") == "FeatureCollection"
        if is_collection or (is_document and not is_json_lines_name(name)):
            if found := records_in(first, head[0].place, options):
                later = (inner for record in values for inner in _opened(record, options))
                return found.kind, _tables(chain(_numbered(head[0], found.path, found.records), later), name, options)
    return "", _tables(chain(head, values), name, options)


def _opened(record: Record[Any], options: ReadOptions) -> Values:
    """Open a later document like the first, as in the pages of an API's answer saved one after another."""
    found = records_in(record.item, record.place, options) if isinstance(record.item, dict) else None
    return _numbered(record, found.path, found.records) if found else iter([record])


def _numbered(document: Record[Any], path: str, records: list[Any]) -> Values:
    return (Record(f"{document.place}: {path}[{index}]", record) for index, record in enumerate(records))


def _is_rdf(value: dict[str, Any]) -> bool:
    """Whether JSON-LD is a graph, or is written with IRIs for keys. Any other is a plain nested record."""
    context = value.get("@context")
    parts = context if isinstance(context, list) else [context]
    prefixed = any(":" in key for key in value) and ("@id" in value or any(isinstance(part, dict) for part in parts))
    return "@graph" in value or prefixed


def _query_results(documents: Values, variables: object, options: ReadOptions) -> Tables:
    def rows() -> Values:
        for document in documents:
            results = document.checked().get("results") if isinstance(document.checked(), dict) else None
            if not isinstance(results, dict) or not isinstance(results.get("bindings"), list):
                raise InputError(f"expected results with a list of 'bindings', got {shown(results)}", document.place)
            yield from _numbered(document, "results.bindings", [row for row in results["bindings"] if row != {}])

    return json_results(rows(), list(map(str, variables)) if isinstance(variables, list) else [], options)


def _tables(values: Values, name: str, options: ReadOptions) -> Tables:
    """Each value is a table, but for rows of a sheet, rows of query results, and a run of bare facts, which is one."""
    for record in values:  # a bad first line must not hide what the others are
        if not isinstance(record.item, InputError):
            break
        yield record
    else:
        return
    first, values = record.item, chain([record], values)
    table_of = partial(_table, subject=options.subject)
    if is_wikidata(first):
        yield from wikidata_tables(values, name, options, table_of)
        return
    if is_binding(first) or (isinstance(first, dict) and is_result(list(first), list(map(str, first.values())))):
        yield from json_results(values, list(first), options)
        return
    if _is_row(first):
        sample, rest = ahead(values, _SAMPLE_ROWS)
        values = chain(sample, rest)
        if _is_sheet(sample, options):
            rows = (Row(each.place, each.item if isinstance(each.item, list) else [_no_row(each)]) for each in values)
            yield from sheet_tables((row for row in rows if any(row.texts())), options)
            return
    for kind, run in groupby(values, _kind):
        if kind == "facts":
            facts = (Record(each.place, _as_fact(each.item) or []) for each in run)
            yield from fact_tables(facts, options.subject, split=False)
        elif kind == "entities":
            yield from wikidata_tables(run, name, options, table_of)
        else:
            yield from (attempt(each.place, table_of, each.item) for each in run)


def _kind(record: Record[Any]) -> str:
    return "entities" if is_wikidata(record.item) else "facts" if _as_fact(record.item) else "tables"


def _is_row(value: object) -> bool:
    return isinstance(value, list) and bool(value) and not any(isinstance(cell, list | dict) for cell in value)


def _no_row(record: Record[Any]) -> InputError:
    return (
        record.item if isinstance(record.item, InputError) else InputError(f"expected a row, got {shown(record.item)}")
    )


def _is_sheet(sample: list[Record[Any]], options: ReadOptions) -> bool:
    """Whether arrays are a header and its rows. Those of two or three cells may instead be pairs or triples."""
    rows = [Row("", record.item).texts() for record in sample if isinstance(record.item, list)]
    if len(rows[0]) not in (2, 3) or options.layout == "rows" or named_layout(rows[0]):
        return True
    verdict = False if options.layout else are_sheet_rows(rows, options)
    if verdict is None:
        kind = "pairs" if len(rows[0]) == 2 else "triples"
        warn(f"the arrays are read as {kind}; if the first is a header, give --layout rows", sample[0].place)
    return bool(verdict)


def _as_fact(value: object) -> list[object] | None:
    """Return the pair or triple that a list is, or an object with just the keys of a slot-and-value header."""
    if isinstance(value, list):
        return value if len(value) in (2, 3) and isinstance(value[0], str) else None
    if not isinstance(value, dict) or len(value) not in (2, 3) or not named_layout(list(value)):
        return None
    columns = [column_of(heads, list(value)) for heads in (SUBJECT_HEADS, SLOT_HEADS, VALUE_HEADS)[-len(value) :]]
    cells = list(value.values())
    return None if None in columns else [cells[column] for column in columns if column is not None]


def _is_wikiperson(value: dict[str, Any]) -> bool:
    return {"Name_ID", "TEXT"} <= value.keys()


def _is_training(value: dict[str, Any]) -> bool:
    """Whether a record is a table with its texts, and not a thing that has a table, as a dining set does."""
    table = value.get("table")
    if not isinstance(table, dict | list) or column_of(NAME_KEYS, list(value)) is not None:
        return False
    is_one = isinstance(table, dict) or not any(isinstance(row, dict) for row in table)
    return not value.keys().isdisjoint(_WORDS["training"]) or (
        is_one and value.keys() <= {"table", "subject", "category", "id"}
    )


def _table(value: object, subject: str | None) -> Table:
    if not isinstance(value, dict):
        return Table(value, subject)
    if _is_wikiperson(value):
        raise InputError(f"expected a table, got a WikiPerson record; {USE_CORPUS}")
    if _is_training(value):
        return Table(value["table"], subject or value.get("subject"))
    return Table(unenveloped(value), subject)
