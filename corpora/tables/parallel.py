"""Corpora that keep tables and texts in two files, line for line."""

from collections.abc import Iterator
from itertools import zip_longest

from corpora.members import Member
from realizer.documents.text import place
from realizer.errors import InputError


def parallel_lines(tables: Member, texts: Iterator[str] | None) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    """Yield each table's line number, its line, and its references: one, or none without a file of texts."""
    for line, (table, text) in enumerate(zip_longest(tables.lines(), texts or ()), 1):
        has_table, has_text = bool(table and table.strip()), bool(text and text.strip())
        if (has_text and not has_table) or (has_table and texts is not None and text is None):
            missing = "text" if has_table else "table"
            raise InputError(f"tables and texts are out of step: this line has no {missing}", place(tables.name, line))
        if has_table:
            yield line, table.strip(), (text.strip(),) if has_text else ()
