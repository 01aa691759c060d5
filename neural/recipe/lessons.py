"""Choose which aligned sentences the table model learns from, and which rewordings it is thereby taught.

The check lets through some slips and oddities: "her associated acts were", "buried at Moss and died". They are rare,
and good wordings are common, so a sentence is kept only if many other texts are worded like it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from neural.encoding.passages.steps import MARKERS
from neural.recipe.composition import Pattern, Topic
from neural.source import Record

_MIN_LESSONS = 3  # tables whose texts reword a slot in one way, for the network to be taught it
# In a public corpus, each two neighbouring words must have been written about this many tables, and this share of them.
_MIN_TABLES, _MIN_SHARE = 3, 0.006


class Reading(NamedTuple):
    """One subject of a table, with the aligned sentences of each of its texts, and of the TAG's."""

    topic: Topic
    texts: list[list[Pattern]]
    grammar: list[Pattern]


def find_lessons(readings: Iterable[Reading]) -> dict[str, list[str]]:
    """Return the rewordings that enough tables' texts have."""
    counts: Counter[tuple[str, str]] = Counter()
    for _, texts, grammar in readings:
        counts.update({each for text in (*texts, grammar) for pattern in text for each in _rewordings(pattern)})
    lessons = defaultdict(list)
    for lesson, cue in sorted(each for each, count in counts.items() if count >= _MIN_LESSONS):
        lessons[lesson].append(cue)
    return dict(lessons)


def _rewordings(pattern: Pattern) -> list[tuple[str, str]]:
    return [(pattern.topic.records[record].lesson, cue) for record, cue in pattern.reworded]


def as_taught(reading: Reading, lessons: Mapping[str, Sequence[str]]) -> Reading:
    """Drop the sentences that reword a slot in a way that is no lesson."""
    grammar, *texts = (
        [each for each in text if all(cue in lessons.get(lesson, ()) for lesson, cue in _rewordings(each))]
        for text in (reading.grammar, *reading.texts)
    )
    return Reading(reading.topic, texts, grammar)


def _shape(record: Record) -> str:
    return next(flag for flag in record.flags if flag.startswith("shape:"))


def without_rare_phrasings(readings: Sequence[Reading]) -> Iterator[Reading]:
    """Drop the sentences with two neighbouring words that few writers put together: most are slips."""

    def phrasings(pattern: Pattern) -> Iterator[tuple[object, object]]:
        """A pointer counts as its slot, but after a marker as the shape of its own words."""
        records = pattern.topic.records
        return pairwise(
            step
            if isinstance(step, str)
            else _shape(records[step].record)
            if marker in MARKERS
            else records[step].order
            for marker, step in pairwise(("", *pattern.steps))
        )

    tables: defaultdict[object, set[int]] = defaultdict(set)
    for number, reading in enumerate(readings):
        for each in (each for text in reading.texts for pattern in text for each in phrasings(pattern)):
            tables[each].add(number)
    least = max(_MIN_TABLES, _MIN_SHARE * len(readings))
    for reading in readings:
        usual = [
            [p for p in text if all(len(tables[each]) >= least for each in phrasings(p))] for text in reading.texts
        ]
        yield reading._replace(texts=usual)
