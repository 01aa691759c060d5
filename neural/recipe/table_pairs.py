"""The table model's training pairs: people's texts and model-written ones, with the TAG's sentences for the rest.

Every text is aligned sentence by sentence (`alignment`). What is left of it is one pair, in the voice of its corpus.
More pairs are composed from all those sentences (`composition`), for the same tables and for parts of them.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from joblib import Parallel, delayed

import corpora
from corpora import Example
from neural.encoding.passages.passage import MAX_RECORDS, lesson
from neural.recipe.alignment import Aligner, subjects
from neural.recipe.composition import Pattern, Stock, Topic, pair
from neural.recipe.phrases import with_phrases
from neural.source import Pair
from realizer import InputError, Realizer
from realizer.tables import plan

OWN, GRAMMAR = "descriptions", "tag"


class Share(NamedTuple):
    """How a corpus is used. Its tables are composed anew `composed` times in each of the `voices`."""

    repeats: int  # of each aligned text
    composed: int
    voices: tuple[str, ...] = (OWN,)
    texts: int = 100_000  # the most that are read


SHARES = {
    OWN: Share(3, 6),
    "e2e-cleaned": Share(1, 0, texts=14_000),
    "viggo": Share(1, 5, ("viggo",)),
    "synthbio": Share(1, 3, ("synthbio", OWN), texts=2400),
    "wikiperson": Share(1, 20),
    "wikibio": Share(1, 1),
    "wikidata2text": Share(1, 0, texts=1000),
    "wita": Share(1, 2, texts=1500),
    "rel2text": Share(1, 0, texts=2000),
}
_WORTH = dict.fromkeys(SHARES, 0.4) | {OWN: 1.0, GRAMMAR: 0.55}  # of a corpus's sentences, in a text of another voice
# In a public corpus, each two neighbouring words must have been written about this many tables, and this share of them.
_MIN_TABLES, _MIN_SHARE = 3, 0.006
_MIN_LESSONS = 5  # different inputs that hold a record, for the network to count as taught it
_MERGES = 500
_CHUNK = 100  # tables for one process at a time


class Reading(NamedTuple):
    """One subject of a table, with the aligned sentences of each of its texts, and of the TAG's."""

    topic: Topic
    texts: list[list[Pattern]]
    grammar: list[Pattern]


@dataclass
class TablePairs:
    """Pairs, the `lessons` that they teach, and how many `sentences` of each corpus are in them."""

    pairs: list[Pair] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)
    sentences: dict[str, int] = field(default_factory=dict)


def read_corpora(limit: int | None = None, jobs: int = 1) -> dict[str, list[Reading]]:
    """Align the training part of each corpus, or its first `limit` tables. This is the slow step."""
    return {corpus: read_corpus(corpus, limit, jobs) for corpus in SHARES}


def read_corpus(corpus: str, limit: int | None, jobs: int) -> list[Reading]:
    """Align one corpus."""
    split = "train" if corpus == OWN else corpora.catalogue()[corpus].training_split
    examples = list(corpora.descriptions(split) if corpus == OWN else corpora.table_split(corpus, split))
    random.Random(0).shuffle(examples)
    share = min(1.0, SHARES[corpus].texts / max(1, sum(len(example.references) for example in examples)))
    del examples[min(limit or len(examples), round(share * len(examples))) :]
    chunks = (examples[start : start + _CHUNK] for start in range(0, len(examples), _CHUNK))
    read = Parallel(jobs)(delayed(read_examples)(chunk, corpus) for chunk in chunks)
    return [reading for chunk in read for reading in chunk]


def read_examples(examples: Sequence[Example], corpus: str) -> list[Reading]:
    """Align some examples. The TAG's sentences are aligned only for tables that will be composed anew."""
    grammar, readings = Realizer(genre="text"), []
    for example in examples:
        try:
            plans = plan(example.table)
        except InputError:  # a table with nothing to say teaches nothing
            continue
        passage = subjects(plans)[0]
        if not passage.statements or passage.entity.name.plural:
            continue
        aligner = Aligner(passage)
        texts = [_patterns(aligner, text, corpus) for text in example.references]
        own = " ".join(grammar.realize(each.form) for each in passage.plans) if SHARES[corpus].composed else ""
        readings.append(Reading(Topic.of(passage), texts, _patterns(aligner, own, GRAMMAR)))
    return readings


def _patterns(aligner: Aligner, text: str, corpus: str) -> list[Pattern]:
    """Return the aligned sentences of a text, without those that repeat a record."""
    patterns, said = [], set[object]()
    for aligned in filter(None, aligner.sentences(text)):
        pattern = Pattern.of(aligned, corpus)
        records = set(pattern.topic.records)
        if len(records) == len(pattern.topic.records) and said.isdisjoint(records):
            patterns.append(pattern)
            said |= records
    return patterns


def table_pairs(readings: Mapping[str, Sequence[Reading]], chance: random.Random) -> TablePairs:
    """Return the pairs of aligned corpora."""
    readings = {
        corpus: own if corpus == OWN else list(_without_rare_phrasings(own)) for corpus, own in readings.items()
    }
    everything = [reading for own in readings.values() for reading in own]
    written = [pattern for reading in everything for text in reading.texts for pattern in text]
    stock = Stock([*written, *(pattern for reading in everything for pattern in reading.grammar)])
    pairs: list[Pair] = []
    for corpus, own in readings.items():
        share = SHARES[corpus]
        for topic, texts, _ in own:
            pairs += [pair(topic, text, text[0].opens, corpus) for text in texts if text] * share.repeats
            for voice in share.voices:
                for number in range(share.composed):
                    part, opening = _part_of(topic, chance) if number else (topic, True)
                    if patterns := stock.cover(part, opening, _WORTH | {voice: 1.0 if voice == OWN else 1.6}, chance):
                        pairs.append(pair(topic, patterns, opening, voice))
    pairs = [each for each in pairs if len(each[0].records) <= MAX_RECORDS]
    taught = Counter(lesson(record) for source in {source for source, _ in pairs} for record in source.records)
    targets = with_phrases([steps for _, steps in pairs], _MERGES)
    return TablePairs(
        [(source, steps) for (source, _), steps in zip(pairs, targets, strict=True)],
        sorted(each for each, count in taught.items() if count >= _MIN_LESSONS),
        dict(Counter(pattern.corpus for pattern in written)) | {GRAMMAR: sum(len(each.grammar) for each in everything)},
    )


def _part_of(topic: Topic, chance: random.Random) -> tuple[Topic, bool]:
    """Return a topic with some slots left out and perhaps another pronoun, and whether it is to open a text."""
    slots = list(dict.fromkeys(each.order[:3] for each in topic.records))
    opening = len(slots) < 3 or chance.random() < 0.8
    start = 0 if opening else chance.randrange(1, len(slots))
    kept = {slot for slot in slots[start:] if chance.random() < (0.9 if slot == slots[0] else 0.75)} or {slots[-1]}
    pronoun = chance.choice(("he", "she", None)) if "kind:person" in topic.context else topic.pronoun
    return Topic(topic.context, pronoun, tuple(each for each in topic.records if each.order[:3] in kept)), opening


def _without_rare_phrasings(readings: Sequence[Reading]) -> Iterator[Reading]:
    """Drop the sentences with two neighbouring words that few writers put together: most are slips."""

    def neighbours(pattern: Pattern) -> Iterator[tuple[object, object]]:
        return pairwise(pattern.topic.records[step].order if isinstance(step, int) else step for step in pattern.steps)

    tables: defaultdict[object, set[int]] = defaultdict(set)
    for number, reading in enumerate(readings):
        for each in (each for text in reading.texts for pattern in text for each in neighbours(pattern)):
            tables[each].add(number)
    least = max(_MIN_TABLES, _MIN_SHARE * len(readings))
    for reading in readings:
        usual = [
            [p for p in text if all(len(tables[each]) >= least for each in neighbours(p))] for text in reading.texts
        ]
        yield reading._replace(texts=usual)
