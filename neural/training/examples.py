"""Training pairs as arrays of ids: the source's positions, and the words and pointers of its text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from neural.encoding.arrays import COPY, KEY_WORD, Ids, encode_source
from neural.encoding.pointers import align
from neural.encoding.positions import MAX_POSITIONS, Position, linearize
from neural.encoding.text import tokenize
from neural.encoding.vocabulary import END, UNKNOWN, Tokens, Vocabulary, build_vocabulary, sentence_starts
from neural.objective.tagger import find_nouns
from neural.settings import ModelConfig, Settings
from neural.source import Pair, Source
from realizer.errors import InputError, shown


@dataclass(frozen=True, slots=True)
class Encoded:
    """A training pair."""

    source: Ids  # (source, columns)
    target: Ids  # (target, 2): the id, and whether it is a key word; the last is the end mark


def fit_vocabulary(pairs: Sequence[Pair], settings: Settings) -> Vocabulary:
    """Return the vocabulary of training pairs."""
    names = settings.model.unit == "word" if settings.vocabulary.names is None else settings.vocabulary.names
    counted = ((positions, tokens, plain) for _, positions, tokens, plain in _prepared(pairs, settings.model))
    return build_vocabulary(counted, settings.vocabulary, names)


def encode_pairs(pairs: Sequence[Pair], vocabulary: Vocabulary, settings: Settings) -> list[Encoded]:
    """Return the examples of pairs, with the key words that the optimal-transport loss will match, if it is on."""
    examples = []
    for source, positions, tokens, plain in _prepared(pairs, settings.model):
        array = encode_source(source, positions, vocabulary, settings.model.copy)
        copies = {position.key: int(written) for position, written in zip(positions, array[:, COPY], strict=True)}
        words = list(tokens)
        for index, word in sentence_starts(tokens) if plain else ():
            if vocabulary.output_id(word.lower()) != UNKNOWN:
                words[index] = word.lower()
        target = np.zeros((len(words) + 1, 2), dtype=np.int32)
        target[:, 0] = [*(copies.get(word) or vocabulary.output_id(word) for word in words), END]
        if settings.ot_weight and settings.ot_words == "all":
            array[:, KEY_WORD], target[:-1, 1] = [position.key is not None for position in positions], True
        elif settings.ot_weight:
            array[:, KEY_WORD], target[:-1, 1] = list(_source_nouns(positions)), _target_nouns(tokens)
        examples.append(Encoded(array, target))
    return examples


def _prepared(pairs: Iterable[Pair], config: ModelConfig) -> Iterator[tuple[Source, list[Position], Tokens, bool]]:
    for index, (source, target) in enumerate(pairs):
        try:
            positions = linearize(source, config)
            tokens: Tokens = tokenize(target) if isinstance(target, str) else list(_pointed(target, positions))
            if not 0 < len(tokens) <= MAX_POSITIONS:
                raise InputError(f"expected 1 to {MAX_POSITIONS:,} tokens, got {len(tokens):,}", "text")
        except InputError as error:
            raise error.within(f"pair {index + 1}") from None
        if isinstance(target, str) and config.unit == "value":
            tokens = align(source, positions, [str(token) for token in tokens])
        yield source, positions, tokens, isinstance(target, str)


def _pointed(target: Iterable[str | int], positions: Sequence[Position]) -> Iterator[str | int]:
    """Replace each record's index by the key of its value, or by the value's words."""
    for token in target:
        keys = (
            [token] if isinstance(token, str) else [p.key for p in positions if (p.record, p.role) == (token, "value")]
        )
        if not keys:
            raise InputError(f"expected a word or the index of a record with a value, got {shown(token)}", "text")
        yield from (key for key in keys if isinstance(key, str | int))


def _source_nouns(positions: Sequence[Position]) -> Iterator[bool]:
    """A table's key words are its whole values, or the nouns in them."""
    for (_, role), group in groupby(positions, lambda position: (position.record, position.role)):
        run = list(group)
        if role in ("mark", "slot") or run[0].whole:
            yield from (position.whole for position in run)
        else:
            yield from find_nouns(tuple(position.text for position in run))


def _target_nouns(tokens: Tokens) -> list[bool]:
    nouns = find_nouns(tuple(token if isinstance(token, str) else "London" for token in tokens))  # any name will do
    return [noun or isinstance(token, int) for token, noun in zip(tokens, nouns, strict=True)]
