"""WITA (Wikipedia text, CC BY-SA): Wikidata triples in NAME.src, and sentences in NAME.tgt."""

import re
from collections.abc import Iterator, Mapping

from corpora.members import Member
from corpora.tables.example import Example, record_of
from corpora.tables.parallel import parallel_lines
from realizer.facts.table import Table

_UNKNOWN_PARTS = re.compile(r"^(\d{3,4}(?:-(?!00)\d\d)?)(?:-00)+$")  # 2005-00-00 is a year


def read_wita(member: Member, beside: Mapping[str, Member]) -> Iterator[Example]:
    """Yield each line's triples with its sentence."""
    for line, source, references in parallel_lines(member, beside[".tgt"].lines() if ".tgt" in beside else None):
        with record_of("WITA", member.name, line):
            table = _table(source)
        yield Example(table, references)


def _table(source: str) -> Table:
    """A few triples leave out their subject, which is then that of a neighbour."""
    parts = [text.split("RELATION_", 1) for text in source.split(" KBSEP ")]
    subject = next((given for given, _ in parts if given.strip()), "")
    triples = []
    for given, rest in parts:
        subject = given.strip() or subject
        slot, _, value = rest.partition(" ")
        triples.append((subject, slot.replace("_", " "), _UNKNOWN_PARTS.sub(r"\1", value.strip())))
    return Table(triples)
