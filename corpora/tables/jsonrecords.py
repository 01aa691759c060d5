"""Corpora in JSON: SynthBio and Rel2Text (both Apache-2.0), WikiPerson, and a user's own tables with texts."""

from collections.abc import Iterator, Mapping
from typing import Any

from corpora.members import Member
from corpora.tables.example import Example, record_of
from corpora.tables.wikiperson import Person
from realizer.documents.jsonstream import json_records
from realizer.errors import InputError, shown
from realizer.facts.table import Table

_TEXT_KEYS = ("text", "texts", "reference", "references")


def read_json_corpus(member: Member) -> Iterator[Example]:
    """Yield the examples, telling each record's corpus by its keys."""
    for record in json_records(member.pieces(), member.name, digits_as_typed=True):
        with record_of("a table corpus", member.name, record.line):
            value = record.checked()
            wrapped = isinstance(value, dict) and "table" not in value and isinstance(value.get("data"), list)
            examples = [_example(item) for item in (value["data"] if wrapped else [value])]
        yield from examples


def _example(record: Any) -> Example:
    keys = record.keys() if isinstance(record, dict) else set()
    if "table" in keys:
        return _own(record)
    if {"Name_ID", "TEXT"} <= keys:
        return Person.read(record).example()
    if "attrs" in keys:
        return Example(Table(record["attrs"]), _texts(record, "biographies"), record.get("notable_type"))
    if {"in", "out"} <= keys:
        subject, rest = record["in"].removeprefix("<head>").split("<rel>")
        return Example(Table([(subject, *rest.split("<tail>"))]), _texts(record, "out"))
    raise InputError(f'expected {{"table": ..., "text": ...}} or a record of a known corpus, got {shown(record)}')


def _own(record: Mapping[str, Any]) -> Example:
    references = tuple(text for key in _TEXT_KEYS for text in _texts(record, key))
    return Example(
        Table(record["table"], record.get("subject")), references, record.get("category", record.get("kind"))
    )


def _texts(record: Mapping[str, Any], key: str) -> tuple[str, ...]:
    given = record.get(key) or []
    texts = given if isinstance(given, list) else [given]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"expected a text or a list of texts, got {shown(given)}", key)
    return tuple(text.strip() for text in texts if text.strip())
