"""Extra training pairs whose slots have made-up names.

A model that has met only a few hundred slots learns each by heart, and gives a new one the wording of some old one.
Pairs in which "the capital of" has become "the granite tenor of", in table and text alike, teach it to use the name.
"""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from neural.source import Pair, Source

_DETERMINER = r"(?:\b(?:[Tt]he|[Aa]n?|[Ii]ts|[Tt]heir|[Hh]is|[Hh]er|whose)|['’]s) "
_WORD = re.compile(r"\b[a-z]{4,}\b")
_NAME_LENGTHS = (1, 1, 1, 2, 2, 2, 3, 4)
_RENAMED = 0.85  # the chance for each slot that can be


def renamed_pairs(pairs: Sequence[Pair], fraction: float, seed: int) -> list[Pair]:
    """Return `fraction` new pairs for each whose text names a slot, drawn mostly from those that name many."""
    plain = [(source, text) for source, text in pairs if isinstance(text, str)] if fraction else []
    named = [(source, text, phrases) for source, text in plain if (phrases := _named_slots(source, text))]
    words = sorted({word for _, text in plain for word in _WORD.findall(text)})
    if not named or not words:
        return []
    weights = [len(phrases) ** 3 / len({record.slot for record in source.records}) ** 2 for source, _, phrases in named]
    draw = random.Random(seed)
    return [_renamed(*pair, words, draw) for pair in draw.choices(named, weights, k=round(fraction * len(named)))]


@lru_cache(maxsize=4096)
def _phrases(slot: str) -> list[tuple[str, re.Pattern[str]]]:
    """Return the runs of a slot's first words, longest first, each with the pattern of its use as a noun."""
    words = slot.split()[:6]
    runs = (" ".join(words[at : at + size]) for size in range(len(words), 0, -1) for at in range(len(words) - size + 1))
    return [(run, re.compile(rf"{_DETERMINER}{re.escape(run)}\b")) for run in runs if _WORD.search(run)]


def _named_slots(source: Source, text: str) -> dict[str, str]:
    """Return the phrase by which the text names each slot, where that can belong to nothing else in the source."""
    slots = dict.fromkeys(record.slot for record in source.records)
    values = " ".join(f"{record.subject} {record.value}" for record in source.records).lower()
    named = {}
    for slot in slots:
        phrase = next((run for run, pattern in _phrases(slot) if run in text and pattern.search(text)), None)
        if phrase and phrase not in values and sum(phrase in other for other in slots) == 1:
            named[slot] = phrase
    return named


def _renamed(source: Source, text: str, phrases: dict[str, str], words: Sequence[str], draw: random.Random) -> Pair:
    chosen = [slot for slot in phrases if draw.random() < _RENAMED] or list(phrases)
    names = {slot: " ".join(draw.choices(words, k=draw.choice(_NAME_LENGTHS))) for slot in chosen}
    by_phrase = {phrases[slot]: name for slot, name in names.items()}
    pattern = rf"\b(?:{'|'.join(map(re.escape, by_phrase))})\b"
    records = tuple(replace(record, slot=names.get(record.slot, record.slot)) for record in source.records)
    return replace(source, records=records), re.sub(pattern, lambda found: by_phrase[found[0]], text)
