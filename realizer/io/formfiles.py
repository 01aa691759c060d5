"""Stream the logical forms of a file: JSON, JSON Lines or S-expressions."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from realizer.documents.jsonstream import json_records
from realizer.documents.text import (
    MAX_PARTS,
    check_parts,
    first_content,
    open_source,
    place,
    read_pieces,
    too_large,
    too_many_parts,
    whole_lines,
)
from realizer.forms.nodes import LogicalForm
from realizer.io.records import Record, attempt
from realizer.limits import MAX_RECORD_BYTES

Forms = LogicalForm | list[LogicalForm]

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|;.*|[()]|[^\s();]+')


def load_forms(source: Any) -> Iterator[Forms]:
    """Yield the forms of a path or an open file. A record that is a list of forms is a paragraph, and stays a list."""
    return (record.checked() for record in form_records(source))


def form_records(source: Any) -> Iterator[Record[Forms]]:
    """Like `load_forms`, but a bad record does not end the stream."""
    with open_source(source) as (stream, name):
        first, pieces = first_content(read_pieces(stream, name))
        if first.startswith(("(", ";")):
            for line, text in _expressions(whole_lines(pieces, name), name):
                yield attempt(place(name, line), LogicalForm.from_sexpr, text)
        else:
            yield from (attempt(place(name, line), _forms, value) for line, value in json_records(pieces, name))


def _forms(value: Any) -> Forms:
    if isinstance(value, list) and value:
        return [attempt(f"[{index}]", LogicalForm.from_dict, form).checked() for index, form in enumerate(value)]
    return LogicalForm.from_dict(value)


def _expressions(lines: Iterable[str], name: str) -> Iterator[tuple[int, str]]:
    """Yield each expression with its first line.

    One ends where the next opens, not where its brackets balance: the notation allows a closing bracket too many, and
    a missing one must not swallow the rest of the file.
    """
    parts: list[str] = []
    start = size = depth = tokens = 0
    previous = ""
    for number, line in enumerate(lines, 1):
        cut = 0
        check_parts(line, "()", place(name, number))
        for match in _TOKEN.finditer(line):
            token = match[0]
            if token.startswith(";"):
                continue
            opens = token == "(" and depth <= 0 and not previous.startswith(":")
            if not start or opens or (not match.start() and line[:10].lower() == "(:sentence"):
                if start:
                    yield start, "".join(parts) + line[cut : match.start()]
                parts, start, size, depth, tokens, cut = [], number, 0, 0, 0, match.start()
            depth += (token == "(") - (token == ")")
            previous, tokens = token, tokens + 1
            if tokens > MAX_PARTS:
                raise too_many_parts(place(name, start))
        if start:
            parts.append(line[cut:])
            size += len(line) - cut
        if size > MAX_RECORD_BYTES:
            raise too_large(place(name, start))
    if start:
        yield start, "".join(parts)
