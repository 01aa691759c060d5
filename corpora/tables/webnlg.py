"""WebNLG 2017 and 2020 (CC BY-NC-SA 4.0): XML of DBpedia triples with their texts."""

import re
from collections.abc import Iterator
from typing import Any

from corpora.members import Member
from corpora.tables.example import Example, record_of
from realizer.documents.text import place
from realizer.errors import InputError
from realizer.facts.table import Table

_LITERAL = re.compile(r'"(.*)"(?:@\w+|\^\^\S+)?\s*(\(.*\))?')


def read_webnlg(member: Member) -> Iterator[Example]:
    """Yield each entry, with spaces for the underscores of names and without the quotes of literals."""
    from lxml import etree

    # The text is already decoded, so whatever encoding the file declares is overruled.
    parser = etree.XMLPullParser(tag="entry", resolve_entities=False, no_network=True, encoding="utf-8")
    try:
        for piece in member.pieces():
            parser.feed(piece.encode())
            for _, entry in parser.read_events():
                with record_of("WebNLG", member.name, entry.sourceline):
                    example = _example(entry)
                entry.clear()
                yield example
        parser.close()
    except etree.XMLSyntaxError as error:
        raise InputError(f"not valid XML: {error.msg}", place(member.name, error.lineno)) from None


def _example(entry: Any) -> Example:
    triples = (triple.text.split(" | ", 2) for triple in entry.iterfind("modifiedtripleset/mtriple"))
    table = Table([(_plain(subject), slot, _plain(value)) for subject, slot, value in triples])
    english = (lex for lex in entry.iterfind("lex") if lex.get("lang", "en") in ("en", ""))
    texts = (" ".join((lex.findtext("text") or lex.text or "").split()) for lex in english)
    return Example(table, tuple(filter(None, texts)), entry.get("category"))


def _plain(term: str) -> str:
    term = term.strip()
    if literal := _LITERAL.fullmatch(term):
        term = f"{literal[1]} {literal[2] or ''}"
    if "://" in term:
        return term.strip("<> ")
    return " ".join(term.replace("_", " ").split())
