"""Read a file of texts, as `realizer score` and `realizer check` take it."""

import re

from realizer.documents.jsonstream import json_records
from realizer.documents.text import display_name, place, read_lines
from realizer.errors import InputError, shown
from realizer.io.records import attempt

_JSON_SUFFIX = re.compile(r"\.(json|jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_JSON_RECORD = re.compile(r'\s*\{.*"text"\s*:')


def read_texts(path: str) -> list[str]:
    """Read one text a line, or JSON, which on standard input has no suffix to tell it by."""
    name, lines = display_name(path), list(read_lines(path))
    if not _JSON_SUFFIX.search(path) and not (lines and _JSON_RECORD.match(lines[0])):
        return lines
    records = json_records((f"{line}\n" for line in lines), name)
    return [attempt(place(name, line), _text_of, value).checked() for line, value in records]


def _text_of(record: object) -> str:
    """A record that was skipped has no text, and counts as an empty one."""
    if isinstance(record, str):
        return record
    if not isinstance(record, dict) or not isinstance(record.get("text", 0), str | None):
        raise InputError(f'expected an object with a "text", got {shown(record)}')
    return record["text"] or ""
