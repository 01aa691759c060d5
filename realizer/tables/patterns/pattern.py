"""A row's text with holes for its values, which says any row that has the same key.

    Oak Lamp 3 is red. It costs $12.50.    ->    {2} is {0}. It costs {1}.

A hole keeps the wording that shows its value, so that 4 can become "four" in one and "4 kg" in another.
"""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from realizer.english.writing import markup
from realizer.tables.build.sentences import capitalized
from realizer.tables.description import Description
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.subjects import Reading
from realizer.tables.patterns.likeness import Likeness, names, shape

_FIRST_MARK = 0xE000  # while it is sought, each hole is a character of Unicode's private use area
_MARK = re.compile("[\ue000-\uf8ff]")
_AFTER_ARTICLE = re.compile(r"\b[Aa]n? [^\s\ue000-\uf8ff]*([\ue000-\uf8ff])")


class Hole(NamedTuple):
    """The cell at a `position` as a wording shows it. Without a wording, one of the subject's names."""

    position: int
    frame: Frame | None = None
    wording: Wording | None = None

    def shown(self, reading: Reading, row: Likeness) -> Shown | None:
        if self.frame is None or self.wording is None:
            return names(reading)[self.position]
        cell, known = reading.cells[self.position], row.open[self.position].shown
        return known.get(self.wording) or displayed(cell.value, self.wording, self.frame, cell.fact.key)


@dataclass(frozen=True, slots=True)
class Pattern:
    """`shapes` and `articles` are what some holes ask of their values beyond the row's key, by the hole's number."""

    sentences: tuple[str, ...]
    holes: tuple[Hole, ...]
    shapes: tuple[tuple[int, Hashable], ...]
    articles: tuple[tuple[int, str], ...]

    def filled(self, reading: Reading, row: Likeness) -> str | None:
        """Return the text of a row, or None if one of its values does not fit."""
        words = reading.reader.frames.words
        values = [shown for hole in self.holes if (shown := hole.shown(reading, row))]
        if len(values) < len(self.holes) or any(shape(values[n]) != wanted for n, wanted in self.shapes):
            return None
        if any(words.lexicon.article(values[n].text) != wanted for n, wanted in self.articles):
            return None
        texts = [shown.text for shown in values]
        return " ".join([capitalized(sentence.format(*texts), words) for sentence in self.sentences])


def pattern_of(description: Description, reading: Reading, row: Likeness) -> Pattern | None:
    """Return the pattern of a row's text, or None if it is in doubt where a value stands in it."""
    text = "\n".join(markup.plain(sentence.derivation.pieces) for sentence in description.sentences)
    found = list(_holes(description, reading, row))
    if _MARK.search(text) or any(hole is None for hole, _ in found):
        return None
    holes = [(hole, shown) for hole, shown in found if hole]
    for n in sorted(range(len(holes)), key=lambda n: -len(holes[n][1].text)):
        hole, shown = holes[n]
        if hole.wording and text.count(shown.text) != 1:
            return None
        text = text.replace(shown.text, chr(_FIRST_MARK + n))
    shapes = [
        (n, shape(shown))
        for n, (hole, shown) in enumerate(holes)
        if hole.wording and hole.wording not in row.open[hole.position].shown
    ]
    article = reading.reader.frames.words.lexicon.article
    after_article = [ord(mark) - _FIRST_MARK for mark in _AFTER_ARTICLE.findall(text)]
    articles = [(n, article(holes[n][1].text)) for n in after_article]
    text = _MARK.sub(lambda mark: f"{{{ord(mark[0]) - _FIRST_MARK}}}", text.replace("{", "{{").replace("}", "}}"))
    return Pattern(tuple(text.split("\n")), tuple(hole for hole, _ in holes), tuple(shapes), tuple(articles))


def _holes(description: Description, reading: Reading, row: Likeness) -> Iterator[tuple[Hole | None, Shown]]:
    """Yield the values that may differ in another row, each with its hole, or with None if no hole could show it."""
    positions = {id(cell.fact): n for n, cell in enumerate(reading.cells)}
    for statement in (each for sentence in description.sentences for each in sentence.plan.outline.statements()):
        for item in statement.items:
            n = positions[id(item.facts[0])]
            if n in row.unsaid:
                yield None, item.shown
            elif n in row.open:
                hole = Hole(n, statement.frame, statement.wording)
                is_own = statement.frame.known == reading.cells[n].frame.known and len(item.facts) == 1
                yield hole if is_own and hole.shown(reading, row) == item.shown else None, item.shown
    if reading.naming.cells and description.sentences[0].plan.entity.name == reading.entity.name:
        yield from ((Hole(n), name) for n, name in enumerate(names(reading)))
