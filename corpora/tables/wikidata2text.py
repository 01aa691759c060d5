"""Wikidata2Text (Apache-2.0; Wikipedia text, CC BY-SA): one qualified statement and one sentence a row."""

import re
from collections.abc import Iterator

from corpora.members import Member
from corpora.tables.example import Example, record_of
from realizer.facts.table import Table
from realizer.io.delimited import delimited_rows

_QUOTED = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_QUALIFIERS = {"P580": "start time", "P582": "end time", "P585": "point in time", "P1319": "earliest date"}
_TIME = re.compile(r"(-?\d+)(?:-01-01|(-\d\d-\d\d))T.*")  # the corpus writes a bare year as its first of January


def read_wikidata2text(member: Member) -> Iterator[Example]:
    """Yield each statement under its English labels. The category is its property."""
    rows = delimited_rows(member.lines(), member.name, "#")
    header = next(rows, (0, []))[1]
    for line, cells in rows:
        with record_of("Wikidata2Text", member.name, line):
            example = _example(dict(zip(header, cells, strict=False)))
        yield example


def _example(row: dict[str, str]) -> Example:
    subject, slot, value = (_strings(row[f"{part}_matching"])[1] for part in ("subject", "predicate", "object"))
    qualifiers: dict[str, list[str]] = {}
    for match in row["qualifier_matching"].split("|"):
        code, moment = _strings(match)[3:5]
        known = qualifiers.setdefault(_QUALIFIERS.get(code, code), [])
        if (date := _TIME.sub(r"\1\2", moment)) not in known:
            known.append(date)
    table = Table({"name": subject, slot: {"value": value, **qualifiers}})
    return Example(table, (" ".join(row["raw_sentence"].split()),), slot)


def _strings(cell: str) -> list[str]:
    """Return the members of a cell that holds a Python list without its brackets."""
    return [
        re.sub(r"\\(['\"\\])", r"\1", single or double).replace("\\xa0", " ")
        for single, double in _QUOTED.findall(cell)
    ]
