"""The table model's training pairs: people's texts and model-written ones, with the TAG's sentences for the rest.

Every text is aligned sentence by sentence (`alignment`), and sentences with rare wordings are dropped (`lessons`). What
is left of it is one pair, in the voice of its corpus. More pairs are composed from all those sentences (`composition`),
for the same tables and for parts of them.
"""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from joblib import Parallel, delayed

import corpora
from corpora import Example
from neural.encoding.passages.passage import MAX_RECORDS, SLOT, WORD
from neural.encoding.passages.steps import neighbours, without_phrases
from neural.recipe.alignment import Aligner, subjects
from neural.recipe.composition import Hide, Pattern, Stock, Topic, pair
from neural.recipe.lessons import Reading, as_taught, find_lessons, without_rare_phrasings
from neural.recipe.phrases import with_phrases
from neural.source import Pair, Record
from realizer import InputError, Realizer
from realizer.tables import plan

OWN, LIVES, GRAMMAR = "descriptions", "lives", "tag"  # LIVES are the model-written descriptions of the category "life"
WRITTEN = (OWN, LIVES)


class Share(NamedTuple):
    """How a corpus is used. Its tables are also `composed` anew that many times, from the sentences of all corpora."""

    voice: str
    repeats: int = 1  # of a text that says its whole table; the others come once
    composed: int = 0
    texts: int = 100_000  # the most that are read


SHARES = {
    OWN: Share(OWN, 8),
    LIVES: Share(LIVES, 12),
    "e2e-cleaned": Share("e2e-cleaned", 3, 1, texts=24_000),
    "viggo": Share("viggo", 2, 4),
    "synthbio": Share(LIVES, 1, 2),
    "wikiperson": Share(OWN, 1, 3),
    "wikibio": Share(OWN, 1, 1),
    "wikidata2text": Share(OWN, texts=1000),
    "wita": Share(OWN, texts=1500),
    "rel2text": Share(OWN, texts=2000),
}
_OTHER_VOICE, _SAME_VOICE, _OWN_VOICE = 0.4, 0.9, 1.3  # what a corpus's sentences are worth in a composed text
_MIN_SLOT = 4  # tables that hold a slot, for the network to know it by name
_HIDDEN, _NAMELESS = 0.3, 0.15  # the chances that a slot is made unknown, and that the words of its name go too
_MERGES = 500
_CHUNK = 100  # tables for one process at a time


@dataclass
class TablePairs:
    """Pairs, and how many `sentences` of each corpus are in them.

    `lessons` has the slots that they teach to reword, each with the cues that may stand before its value.
    """

    pairs: list[Pair] = field(default_factory=list)
    lessons: dict[str, list[str]] = field(default_factory=dict)
    sentences: dict[str, int] = field(default_factory=dict)

    def slots(self, voice: str) -> list[str]:
        """Return the slots of the pairs in one voice."""
        records = (each for source, _ in self._in_voice(voice) for each in source.records)
        return sorted({each.flags[0] for each in records if each.flags[0].startswith(SLOT)})

    def neighbours(self, voice: str) -> list[str]:
        """Return every two steps that follow each other in the pairs of one voice."""
        return sorted(set().union(*(neighbours(without_phrases(steps)) for _, steps in self._in_voice(voice))))

    def _in_voice(self, voice: str) -> Iterator[Pair]:
        return (each for each in self.pairs if f"voice:{voice}" in each[0].flags)


def read_corpora(limit: int | None = None, jobs: int = 1) -> dict[str, list[Reading]]:
    """Align the training part of each corpus, or its first `limit` tables. This is the slow step."""
    return {corpus: read_corpus(corpus, limit, jobs) for corpus in SHARES}


def read_corpus(corpus: str, limit: int | None, jobs: int) -> list[Reading]:
    """Align one corpus."""
    if corpus in WRITTEN:
        examples = [each for each in corpora.descriptions("train") if (each.category == "life") == (corpus == LIVES)]
    else:
        examples = list(corpora.table_split(corpus, corpora.catalogue()[corpus].training_split))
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
        passage = next(subjects(plans, grammar.realize))
        if not passage.statements or passage.entity.name.plural:
            continue
        aligner = Aligner(passage, grammar.realize)
        texts = [_patterns(aligner, text, corpus) for text in example.references]
        own = " ".join(grammar.realize(each.form) for each in passage.plans) if SHARES[corpus].composed else ""
        readings.append(Reading(Topic.of(passage, passage), texts, _patterns(aligner, own, GRAMMAR)))
    return readings


def _patterns(aligner: Aligner, text: str, corpus: str) -> list[Pattern]:
    """Return the aligned sentences of a text, without those that repeat a record."""
    patterns, said = [], set[object]()
    for aligned in filter(None, aligner.sentences(text)):
        pattern = Pattern.of(aligned, aligner.passage, corpus)
        records = set(pattern.topic.records)
        if len(records) == len(pattern.topic.records) and said.isdisjoint(records):
            patterns.append(pattern)
            said |= records
    return patterns


def table_pairs(readings: Mapping[str, Sequence[Reading]], chance: random.Random) -> TablePairs:
    """Return the pairs of aligned corpora. Only a corpus that has a voice of its own teaches rewordings."""
    usual = {
        corpus: own if corpus in WRITTEN else list(without_rare_phrasings(own)) for corpus, own in readings.items()
    }
    lessons = find_lessons(each for corpus, own in usual.items() if SHARES[corpus].voice == corpus for each in own)
    taught = {corpus: [as_taught(reading, lessons) for reading in own] for corpus, own in usual.items()}
    everything = [reading for own in taught.values() for reading in own]
    slots = Counter(flag for each in everything for flag in {placed.record.flags[0] for placed in each.topic.records})
    written = [pattern for reading in everything for text in reading.texts for pattern in text]
    stock = Stock([*written, *(pattern for reading in everything for pattern in reading.grammar)])

    def as_known(record: Record) -> Record:
        return _without(record, SLOT) if slots[record.flags[0]] < _MIN_SLOT else record

    def disguised(record: Record) -> Record:
        draw = chance.random()
        return as_known(record) if draw > _HIDDEN else _without(record, SLOT, *[WORD] * (draw < _NAMELESS))

    pairs: list[Pair] = []
    for corpus, own in taught.items():
        pairs += _written_pairs(own, corpus, as_known, disguised, chance)
        pairs += _composed_pairs(own, SHARES[corpus], stock, as_known, chance)
    pairs = [each for each in pairs if len(each[0].records) <= MAX_RECORDS]
    targets = with_phrases([steps for _, steps in pairs], _MERGES)
    return TablePairs(
        [(source, steps) for (source, _), steps in zip(pairs, targets, strict=True)],
        lessons,
        dict(Counter(pattern.corpus for pattern in written)) | {GRAMMAR: sum(len(each.grammar) for each in everything)},
    )


def _written_pairs(
    readings: Sequence[Reading], corpus: str, as_known: Hide, disguised: Hide, chance: random.Random
) -> Iterator[Pair]:
    """Yield each text as it is, and a whole one again with slots disguised, and now and then without a sentence."""
    share, seen = SHARES[corpus], set[object]()
    for topic, texts, _ in readings:
        for text in filter(None, texts):
            is_whole = sum(len(each.topic.records) for each in text) == len(topic.records)
            is_new = tuple(text) not in seen
            seen.add(tuple(text))
            yield pair(topic, text, text[0].opens, share.voice, as_known)
            for number in range(1, share.repeats if is_whole and is_new else 0):
                part = _some_of(text, chance) if number % 4 == 3 else text
                yield pair(topic, part, part[0].opens, share.voice, disguised)


def _composed_pairs(
    readings: Sequence[Reading], share: Share, stock: Stock, as_known: Hide, chance: random.Random
) -> Iterator[Pair]:
    """Yield a composed text for each whole table, and further ones for parts of it."""
    worth = {corpus: _SAME_VOICE if each.voice == share.voice else _OTHER_VOICE for corpus, each in SHARES.items()}
    worth |= {GRAMMAR: _OTHER_VOICE, share.voice: _OWN_VOICE}
    for reading, number in product(readings, range(share.composed)):
        part, opening = _part_of(reading.topic, chance) if number else (reading.topic, True)
        if patterns := stock.cover(part, opening, worth, chance):
            yield pair(part, patterns, opening, share.voice, as_known)


def _without(record: Record, *prefixes: str) -> Record:
    return replace(record, flags=tuple(flag for flag in record.flags if not flag.startswith(prefixes)))


def _some_of(text: Sequence[Pattern], chance: random.Random) -> Sequence[Pattern]:
    """Return a text without one of its sentences."""
    left_out = chance.randrange(len(text))
    return [*text[:left_out], *text[left_out + 1 :]] or text


def _part_of(topic: Topic, chance: random.Random) -> tuple[Topic, bool]:
    """Return a topic with some slots left out and perhaps another pronoun, and whether it is to open a text."""
    slots = list(dict.fromkeys(each.order for each in topic.records))
    opening = len(slots) < 3 or chance.random() < 0.8
    start = 0 if opening else chance.randrange(1, len(slots))
    kept = {slot for slot in slots[start:] if chance.random() < (0.9 if slot == slots[0] else 0.75)} or {slots[-1]}
    pronoun = chance.choice(("he", "she", None)) if "kind:person" in topic.context else topic.pronoun
    return Topic(topic.context, pronoun, tuple(each for each in topic.records if each.order in kept)), opening
