"""The form model's training pairs: aligned real sentences, realized frames, and treebank clauses."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from itertools import islice

from corpora import Example, Sentence, catalogue, table_split, treebank_split
from neural.faithful.alignment import aligned_sentences
from neural.faithful.pipeline import DERIVATIONS, MAX_BEHIND
from neural.faithful.sources import MAX_UNITS, Reading, phrasing, read
from neural.faithful.spelling import GRAMMAR_WORDS, Step, point, wording
from neural.faithful.synthesis import made_up_tables
from neural.source import Pair
from realizer import InputError, LogicalForm, Realizer, Table, plugins
from realizer.english.lexicon import Lexicon
from realizer.inputs.nodes import is_clausal
from realizer.tables import plan

MIN_ATTESTED = 3  # tables for which people used a phrasing
MAX_WORDS = 16  # of a treebank sentence
_MAX_TABLES = 3200  # of one corpus
_MAX_SENTENCES = 13_000  # of one treebank
_MAX_REPEATS = 6  # of one realized frame
_MAX_REAL_REPEATS = 60  # of one input's real sentences
_MAX_CLAUSE_REPEATS = 3
_MADE_UP_TABLES = 2500
_SKIPPED = ("e2e",)  # e2e-cleaned has the same texts with corrected tables
_CONTRACTION = re.compile(r"n['’]t\b|['’](m|re|ve|ll|d)\b|\b(it|he|she|that|there)['’]s\b", re.IGNORECASE)


@dataclass
class TrainingData:
    """`counts` gives the pairs from each source, and `phrasings` the outputs attested for each input's signature."""

    pairs: list[Pair] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    phrasings: dict[str, list[str]] = field(default_factory=dict)


def build_pairs(chance: random.Random, limit: int | None = None) -> TrainingData:
    """Read the training parts of the corpora that may ship."""
    builder = Builder(chance)
    shippable = [corpus for corpus in catalogue().values() if corpus.ships and corpus.name not in _SKIPPED]
    for corpus in shippable:
        if corpus.kind == "tables":
            examples = list(table_split(corpus.name, corpus.training_split))
            builder.add_examples(corpus.name, chance.sample(examples, min(len(examples), limit or _MAX_TABLES)))
        elif corpus.kind == "treebank":
            builder.add_treebank(corpus.name, islice(treebank_split(corpus.name, "train"), limit or _MAX_SENTENCES))
    builder.add_frames("made-up tables", made_up_tables(limit or _MADE_UP_TABLES, chance))
    return builder.finish()


class Builder:
    """Collects pairs. Inputs hold no names, so many sentences give one pair, whose repeats are capped."""

    def __init__(self, chance: random.Random) -> None:
        self.chance, self.lexicon, self.data = chance, Lexicon(), TrainingData()
        self.grammars = {contracted: Realizer("text", contracted) for contracted in (False, True)}
        self.real: defaultdict[str, list[tuple[str, Reading, tuple[Step, ...]]]] = defaultdict(list)
        self.realized: dict[str, tuple[Step, ...] | None] = {}
        self.repeats: Counter[str] = Counter()

    def add_examples(self, corpus: str, examples: list[Example]) -> None:
        """Add the references' aligned sentences, and the frames of the same tables."""
        for example in examples:
            found = {}
            for sentence, text in aligned_sentences(example):
                reading = read(sentence, self.lexicon)
                steps = point(text, reading.units, self.lexicon, GRAMMAR_WORDS | sentence.words)
                if steps and reading.is_complete(steps):
                    found[reading.signature, steps] = reading
            for (signature, steps), reading in found.items():
                self.real[signature].append((corpus, reading, steps))
        self.add_frames(f"frames of {corpus}", (example.table for example in examples))

    def add_frames(self, name: str, tables: Iterable[Table]) -> None:
        """Add the TAG's sentence for each plan of each table."""
        for sentence in (sentence for table in tables for sentence in plan(table)):
            reading = read(sentence, self.lexicon)
            signature = reading.signature
            if signature not in self.realized:
                self.realized[signature] = self._steps(self.grammars[False].realize(sentence.form), reading)
            self.repeats[signature] += 1
            # The k-th repeat is kept when k is a power of two, so a common sentence counts more, but slowly.
            if self.repeats[signature].bit_count() == 1 and self.repeats[signature].bit_length() <= _MAX_REPEATS:
                self._add(name, reading, self.realized[signature])

    def add_treebank(self, corpus: str, sentences: Iterable[Sentence]) -> None:
        """Add each short sentence if the TAG derives it, else the TAG's own."""
        extract: Callable[[Sentence], LogicalForm] = plugins.load(entry_points(group="realizer.readers")["form"])
        for sentence in sentences:
            if len(sentence.words) <= MAX_WORDS:
                with suppress(InputError):  # a tree that gives no form teaches nothing
                    self._add_form(corpus, extract(sentence), sentence.text)

    def _add_form(self, corpus: str, form: LogicalForm, text: str) -> None:
        if not is_clausal(form) and self.chance.random() > 0.2:  # bare phrases are many and easy
            return
        contracted = bool(_CONTRACTION.search(text)) and self.chance.random() < 0.5
        reading = read(form, self.lexicon, contracted)
        self.repeats[reading.signature] += 1
        if self.repeats[reading.signature] > _MAX_CLAUSE_REPEATS:
            return
        derived = self.grammars[contracted].rank(form, 1)
        if wording(derived[0].text).rstrip(".") != wording(text).rstrip("."):
            derived = self.grammars[contracted].rank(form, DERIVATIONS)
        likely = (each.text for each in derived if each.logprob >= derived[0].logprob - MAX_BEHIND)
        real = next((each for each in likely if wording(each).rstrip(".") == wording(text).rstrip(".")), None)
        self._add(
            corpus if real else f"realized forms of {corpus}", reading, self._steps(real or derived[0].text, reading)
        )

    def finish(self) -> TrainingData:
        """Keep the real sentences whose phrasing is common enough to trust, and return everything."""
        for signature, found in sorted(self.real.items()):
            counts = Counter(steps for _, _, steps in found)
            if kept := [each for each in found if counts[each[2]] >= MIN_ATTESTED]:
                self.data.phrasings[signature] = sorted({phrasing(steps) for _, _, steps in kept})
            for corpus, reading, steps in self.chance.sample(kept, min(len(kept), _MAX_REAL_REPEATS)):
                self._add(corpus, reading, steps)
        return self.data

    def _steps(self, text: str, reading: Reading) -> tuple[Step, ...] | None:
        steps = point(text, reading.units, self.lexicon, GRAMMAR_WORDS) if len(reading.units) <= MAX_UNITS else None
        return steps if steps and reading.is_complete(steps) else None

    def _add(self, name: str, reading: Reading, steps: tuple[Step, ...] | None) -> None:
        if steps:
            self.data.pairs.append((reading.source(), steps))
            self.data.counts[name] += 1
