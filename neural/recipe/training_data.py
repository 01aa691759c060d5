"""The form model's training pairs: aligned real sentences, realized frames, and treebank clauses."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from itertools import islice

from corpora import Example, Sentence, catalogue, table_split, treebank_split
from neural.encoding.forms.sources import MAX_PARTS, FormInput, Row, form_input
from neural.encoding.forms.spelling import GRAMMAR_WORDS, Step, point
from neural.recipe.alignment import aligned_sentences
from neural.recipe.synthesis import made_up_tables
from neural.source import Pair
from neural.writers.derivable import Derivations
from realizer import InputError, LogicalForm, Table, plugins
from realizer.discourse.choice import Chooser
from realizer.english.lexicon import Lexicon
from realizer.forms.nodes import is_clausal
from realizer.tables import plan
from realizer.tag.backend import TagBackend

MAX_WORDS = 16  # of a treebank sentence
_MAX_TABLES = 3200  # of one corpus
_MAX_SENTENCES = 13_000  # of one treebank
_MAX_REPEATS = 6  # of one realized frame
_MAX_REAL_REPEATS = 40  # of one input's real sentences
_MAX_CLAUSE_REPEATS = 3
_MADE_UP_TABLES = 2500
_SKIPPED = ("e2e",)  # e2e-cleaned has the same texts with corrected tables
_CONTRACTION = re.compile(r"n['’]t\b|['’](m|re|ve|ll|d)\b|\b(it|he|she|that|there)['’]s\b", re.IGNORECASE)


@dataclass
class TrainingData:
    """`counts` gives the pairs from each source."""

    pairs: list[Pair] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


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
    return builder.data


class Builder:
    """Collects pairs. Inputs hold no names, so many sentences give one pair, whose repeats are capped."""

    def __init__(self, chance: random.Random) -> None:
        self.chance, self.lexicon, self.data = chance, Lexicon(), TrainingData()
        self.grammars = {
            contracted: TagBackend(None, self.lexicon, Chooser(self.lexicon, "text"), "text", contracted)
            for contracted in (False, True)
        }
        self.realized: dict[tuple[Row, ...], tuple[Step, ...] | None] = {}
        self.repeats: Counter[tuple[Row, ...]] = Counter()
        self.real_repeats: Counter[tuple[Row, ...]] = Counter()

    def add_examples(self, corpus: str, examples: list[Example]) -> None:
        """Add the references' aligned sentences that the grammar derives, and the frames of the same tables."""
        for sentence, text in (pair for example in examples for pair in aligned_sentences(example)):
            reading = form_input(sentence, self.lexicon)
            wanted = self.real_repeats[reading.rows] < _MAX_REAL_REPEATS
            if wanted and (derived := Derivations(sentence, self.grammars[False]).find(text)):
                self.real_repeats[reading.rows] += 1
                self._add(corpus, reading, self._steps(derived.text, reading, sentence.words))
        self.add_frames(f"frames of {corpus}", (example.table for example in examples))

    def add_frames(self, name: str, tables: Iterable[Table]) -> None:
        """Add the TAG's sentence for each plan of each table."""
        for sentence in (sentence for table in tables for sentence in plan(table)):
            reading = form_input(sentence, self.lexicon)
            rows = reading.rows
            if rows not in self.realized:
                self.realized[rows] = self._steps(self.grammars[False].rank(sentence.form, 1)[0].text, reading)
            self.repeats[rows] += 1
            # The k-th repeat is kept when k is a power of two, so a common sentence counts more, but slowly.
            if self.repeats[rows].bit_count() == 1 and self.repeats[rows].bit_length() <= _MAX_REPEATS:
                self._add(name, reading, self.realized[rows])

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
        reading = form_input(form, self.lexicon, contracted)
        self.repeats[reading.rows] += 1
        if self.repeats[reading.rows] > _MAX_CLAUSE_REPEATS:
            return
        derivations = Derivations(form, self.grammars[contracted])
        real = derivations.find(text) or derivations.find(f"{text}.")
        name = corpus if real else f"realized forms of {corpus}"
        self._add(name, reading, self._steps((real or derivations.ranked(1)[0]).text, reading))

    def _steps(self, text: str, reading: FormInput, words: frozenset[str] = frozenset()) -> tuple[Step, ...] | None:
        if len(reading.parts) > MAX_PARTS:
            return None
        steps = point(text, reading.parts, self.lexicon, GRAMMAR_WORDS | words)
        return steps if steps and reading.is_complete(steps) else None

    def _add(self, name: str, reading: FormInput, steps: tuple[Step, ...] | None) -> None:
        if steps:
            self.data.pairs.append((reading.source(), steps))
            self.data.counts[name] += 1
