"""Put sentences from different texts together into the text of a table that none of them is about.

The network sees no values, so a sentence about one person's birth is as true of the next. A `Stock` holds the aligned
sentences of all texts, and covers a table's records with them, the longest and best first. So a few hundred good texts
teach their style for thousands of combinations of slots, and the gaps that alignment leaves in a text are filled.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from neural.encoding.passages.own_words import OWNER
from neural.encoding.passages.passage import Passage, source
from neural.encoding.passages.steps import NOUN, SUBJECT, Step, rewordings
from neural.recipe.alignment import Aligned
from neural.source import Pair, Record
from realizer.english.closed_classes import FUNCTION_WORDS, PREPOSITIONS

_LONGER = 1.3  # one sentence of four values is worth more than two of two
_NOISE = 0.2

Hide = Callable[[Record], Record]


class Placed(NamedTuple):
    """A record, after a key that sorts records as a passage has them, and with its lesson."""

    order: tuple[int, int, str, int]
    record: Record
    lesson: str


class Topic(NamedTuple):
    """All that the network sees of a subject."""

    context: tuple[str, ...]
    pronoun: str | None
    records: tuple[Placed, ...]

    @classmethod
    def of(cls, passage: Passage, whole: Passage) -> "Topic":
        """Return the topic of a part of the passage `whole`, which gives unknown slots their order."""
        unknown = [each.frame for each in whole.statements if not each.frame.known]
        placed = []
        for told in passage.told:
            frame = told.statement.frame
            placed.append(Placed((*told.order, 0 if frame.known else unknown.index(frame)), told.record, told.lesson))
        return cls(passage.context, passage.entity.pronoun, tuple(placed))


class Pattern(NamedTuple):
    """A sentence without its values. Its topic has a pronoun only if the sentence needs that one.

    One that `opens` was the first of its text, and one that `introduces` its subject can stand nowhere else.
    `reworded` holds the records that it says in words of its own, each with its cue.
    """

    topic: Topic
    steps: tuple[Step, ...]
    opens: bool
    introduces: bool
    corpus: str
    reworded: tuple[tuple[int, str], ...]

    @classmethod
    def of(cls, aligned: Aligned, whole: Passage, corpus: str) -> "Pattern":
        classifies = any(each.wording.classifies for each in aligned.passage.statements)
        introduces = aligned.first and (classifies or NOUN in aligned.steps or "(" in aligned.steps)
        topic = Topic.of(aligned.passage, whole)._replace(pronoun=aligned.pronoun)
        reworded = tuple(rewordings(aligned.steps, aligned.passage.told))
        return cls(topic, aligned.steps, aligned.first, introduces, corpus, reworded)


def pair(topic: Topic, patterns: Sequence[Pattern], opening: bool, voice: str, hide: Hide | None = None) -> Pair:
    """Return the training pair of a text made of these sentences. Its source has just the records that they say.

    `hide` may take flags from the records that are said in their own words, so that they teach how to place any slot.
    """
    said = [
        (each, place, at) for place, pattern in enumerate(patterns) for at, each in enumerate(pattern.topic.records)
    ]
    said.sort(key=lambda each: each[0].order)
    numbers = {(place, at): number for number, (_, place, at) in enumerate(said)}
    steps = [
        numbers[place, step] if isinstance(step, int) else step
        for place, pattern in enumerate(patterns)
        for step in pattern.steps
    ]
    records = [
        each.record if hide is None or at in dict(patterns[place].reworded) else hide(each.record)
        for each, place, at in said
    ]
    is_unsaid = opening and topic.pronoun in ("he", "she") and steps.count(SUBJECT) + steps.count(OWNER) < 2
    return source(records, topic.context, None if is_unsaid else topic.pronoun, opening, voice), tuple(steps)


class Stock:
    """Sentences, by the sort of subject that they suit and the set of records that they say."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._bits: dict[Placed, int] = {}
        self._shelves: defaultdict[tuple[str, ...], defaultdict[int, Counter[Pattern]]]
        self._shelves = defaultdict(lambda: defaultdict(Counter))
        for pattern in patterns:
            self._shelves[_sort(pattern.topic)][self._mask(pattern.topic.records)][pattern] += 1

    def _mask(self, records: Iterable[Placed]) -> int:
        return sum({1 << self._bits.setdefault(record, len(self._bits)) for record in records})

    def cover(self, topic: Topic, opening: bool, worth: Mapping[str, float], chance: random.Random) -> list[Pattern]:
        """Return sentences that say as many of a topic's records as they can. `worth` weighs each corpus."""
        left = self._mask(topic.records)
        offers = [
            (
                worth[pattern.corpus] * mask.bit_count() ** _LONGER * count**0.1 * chance.lognormvariate(0, _NOISE),
                mask,
                pattern,
            )
            for mask, patterns in self._shelves[_sort(topic)].items()
            if mask & left == mask
            for pattern, count in patterns.items()
            if pattern.corpus in worth and _suits(pattern, topic)
        ]
        offers.sort(key=lambda offer: -offer[0])
        chosen = []
        if opening:
            head = self._mask(topic.records[:1])
            first = next((offer for offer in offers if offer[2].opens and offer[1] & head), None)
            if first is None:
                return []
            left, chosen = left & ~first[1], [first[2]]
        later: list[Pattern] = []
        for _, mask, pattern in offers:
            if mask & left == mask and not pattern.introduces and not _repeats(pattern, (*chosen, *later)):
                left &= ~mask
                later.append(pattern)
        return [
            *chosen,
            *sorted(later, key=lambda pattern: pattern.topic.records[len(pattern.topic.records) // 2].order),
        ]


def _repeats(pattern: Pattern, others: Sequence[Pattern]) -> bool:
    """Say whether a sentence has the verb of another: "was born in Moss. She was born in 1950"."""
    return any(not _verbs(pattern.steps).isdisjoint(_verbs(other.steps)) for other in others)


@lru_cache(maxsize=4096)
def _verbs(steps: tuple[Step, ...]) -> frozenset[Step]:
    """Return the words that stand between a function word and a preposition, as "born" does in "was born in"."""
    triples = zip(steps, steps[1:], steps[2:], strict=False)
    found = (word for before, word, after in triples if before in FUNCTION_WORDS and after in PREPOSITIONS)
    return frozenset(word for word in found if isinstance(word, str) and word not in FUNCTION_WORDS)


def _sort(topic: Topic) -> tuple[str, ...]:
    """Return what a sentence and a subject must agree in. Their nouns may differ."""
    return tuple(flag for flag in topic.context if not flag.startswith("noun:"))


def _suits(pattern: Pattern, topic: Topic) -> bool:
    has_noun = NOUN not in pattern.steps or "noun:" not in topic.context
    return has_noun and pattern.topic.pronoun in (None, topic.pronoun)
