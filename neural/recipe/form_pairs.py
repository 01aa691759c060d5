"""The form model's training pairs: the logical forms of short treebank sentences, each with its sentence."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.metadata import entry_points
from itertools import islice

from joblib import Parallel, delayed

from corpora import Sentence, catalogue, treebank_split
from neural.encoding.forms.sources import MAX_PARTS, Row, form_input
from neural.encoding.forms.spelling import GRAMMAR_WORDS, point
from neural.source import Pair
from neural.writers.derivable import Derivations
from realizer import InputError, LogicalForm, plugins
from realizer.discourse.choice import Chooser
from realizer.english.lexicon import Lexicon
from realizer.forms.nodes import is_clausal
from realizer.tables import load_frames
from realizer.tables.backend import GrammarBackend
from realizer.tag.backend import TagBackend

MAX_WORDS = 16  # of a treebank sentence
_MAX_SENTENCES = 13_000  # of one treebank
_MAX_REPEATS = 3  # of one input; it holds no names, so many sentences give the same
_BARE_PHRASES = 0.2  # the share that is kept, since they are many and easy
_CONTRACTION = re.compile(r"n['’]t\b|['’](m|re|ve|ll|d)\b|\b(it|he|she|that|there)['’]s\b", re.IGNORECASE)


def treebanks() -> list[str]:
    """Return the treebanks that may ship."""
    return [corpus.name for corpus in catalogue().values() if corpus.ships and corpus.kind == "treebank"]


def form_pairs(limit: int | None = None, jobs: int = 1) -> dict[str, list[Pair]]:
    """Return the pairs of each treebank that may ship, from at most `limit` of its training sentences."""
    names = treebanks()
    return dict(zip(names, Parallel(jobs)(delayed(_treebank_pairs)(name, limit) for name in names), strict=True))


def _treebank_pairs(name: str, limit: int | None) -> list[Pair]:
    return list(sentence_pairs(islice(treebank_split(name, "train"), limit or _MAX_SENTENCES)))


def sentence_pairs(sentences: Iterable[Sentence]) -> Iterator[Pair]:
    """Yield each short sentence's form with that sentence if the TAG derives it, and else with the TAG's own."""
    lexicon, chance, repeats = Lexicon(), random.Random(0), Counter[tuple[Row, ...]]()
    tags = (TagBackend(None, lexicon, Chooser(lexicon, "text"), "text", contracted) for contracted in (False, True))
    grammars = [GrammarBackend(tag, load_frames(None)) for tag in tags]
    for form, text in _forms(sentences):
        if not is_clausal(form) and chance.random() > _BARE_PHRASES:
            continue
        contracted = bool(_CONTRACTION.search(text)) and chance.random() < 0.5
        given = form_input(form, lexicon, contracted)
        repeats[given.rows] += 1
        if repeats[given.rows] <= _MAX_REPEATS and len(given.parts) <= MAX_PARTS:
            derivations = Derivations(form, grammars[contracted])
            derived = derivations.find(text) or derivations.find(f"{text}.") or derivations.ranked(1)[0]
            steps = point(derived.text, given.parts, lexicon, GRAMMAR_WORDS)
            if steps and given.is_complete(steps):
                yield given.source(), steps


def _forms(sentences: Iterable[Sentence]) -> Iterator[tuple[LogicalForm, str]]:
    extract: Callable[[Sentence], LogicalForm] = plugins.load(entry_points(group="realizer.readers")["form"])
    for sentence in sentences:
        if len(sentence.words) <= MAX_WORDS:
            with suppress(InputError):  # a tree that gives no form teaches nothing
                yield extract(sentence), sentence.text
