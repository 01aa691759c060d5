"""WikiBio (CC BY-SA 3.0): infoboxes in NAME.box, and texts in NAME.summary, or NAME.sent with NAME.nb."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from corpora.members import Member
from corpora.tables.example import Example, record_of
from corpora.tables.parallel import parallel_lines
from realizer.facts.table import Table

_POSITION = re.compile(r"_\d+$")
_BRACKETS = {"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}"}


def read_wikibio(member: Member, beside: Mapping[str, Member]) -> Iterator[Example]:
    """Yield each infobox with its article's first sentence, which is the corpus's task."""
    if ".sent" in beside and ".nb" in beside:
        texts: Iterator[str] | None = _first_sentences(beside[".sent"], beside[".nb"])
    else:
        texts = beside[".summary"].lines() if ".summary" in beside else None
    for line, box, references in parallel_lines(member, texts):
        with record_of("WikiBio", member.name, line):
            table = _table(box)
        yield Example(table, tuple(_joined(text.split()) for text in references))


def _first_sentences(sentences: Member, counts: Member) -> Iterator[str]:
    lines = sentences.lines()
    for line, count in enumerate(counts.lines(), 1):
        with record_of("WikiBio", counts.name, line):
            article = list(islice(lines, int(count or "0")))
        yield article[0] if article else ""


def _table(box: str) -> Table:
    fields: dict[str, list[str]] = {}
    for cell in filter(str.strip, box.split("\t")):
        slot, word = cell.split(":", 1)
        slot = _POSITION.sub("", slot)
        if slot and word.strip() not in ("<none>", ""):
            fields.setdefault(slot, []).append(word.strip())
    subject = next((slot for slot in ("name", "article_title") if slot in fields), None)
    return Table({slot: _joined(words) for slot, words in fields.items()}, subject)


def _joined(words: list[str]) -> str:
    return " ".join(_BRACKETS.get(word, word) for word in words)
