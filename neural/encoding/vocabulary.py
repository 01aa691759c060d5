"""The words that a model knows. Those that it can generate come first, so the output layer stays small."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from neural.encoding.positions import Position
from neural.encoding.text import SENTENCE_ENDS
from neural.settings import VocabularyConfig

__all__ = ["Vocabulary"]

SPECIALS = ("<pad>", "<unk>", "<s>", "</s>")
PAD, UNKNOWN, START, END = range(4)
_NUMBER_WORDS = frozenset(
    """zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion""".split()
)

Tokens = Sequence[str | int]  # words, and keys of whole values


class Vocabulary:
    """`output_words` can be read and generated; `input_words` can only be read, and copied from a source."""

    def __init__(self, output_words: Iterable[str], input_words: Iterable[str] = ()) -> None:
        self.output_words = tuple(output_words)
        self.input_words = tuple(input_words)
        self.output_size = len(SPECIALS) + len(self.output_words)
        self.words = (*SPECIALS, *self.output_words, *self.input_words)
        self.ids = {word: index for index, word in enumerate(self.words) if index >= len(SPECIALS)}

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.ids

    def output_id(self, word: object) -> int:
        """Return the id of a word that can be generated, else that of the unknown word."""
        index = self.ids.get(word, UNKNOWN) if isinstance(word, str) else UNKNOWN
        return index if index < self.output_size else UNKNOWN

    def mask(self, words: Iterable[str]) -> NDArray[np.bool_]:
        """Return the mask over the output layer that lets a search generate only these words."""
        mask = np.zeros(self.output_size, dtype=np.bool_)
        mask[[self.output_id(word) for word in words]] = True
        return mask


def sentence_starts(tokens: Tokens) -> Iterator[tuple[int, str]]:
    """Yield the place and spelling of each capitalised word that opens a sentence."""
    for index, token in enumerate(tokens):
        if isinstance(token, str) and token.istitle() and (index == 0 or tokens[index - 1] in SENTENCE_ENDS):
            yield index, token


def build_vocabulary(
    examples: Iterable[tuple[Sequence[Position], Tokens, bool]], config: VocabularyConfig, names: bool
) -> Vocabulary:
    """Count the words of (positions, target, whether the target is plain text). `names` lets names be generated."""
    read: Counter[str] = Counter()
    written: Counter[str] = Counter()
    opening: Counter[str] = Counter()
    for positions, tokens, plain in examples:
        read.update(dict.fromkeys((w for p in positions for w in (p.word, *p.flags, *p.slot, *p.spelling)), 1))
        starts = dict(sentence_starts(tokens)) if plain else {}
        opening.update(starts.values())
        written.update(token for index, token in enumerate(tokens) if isinstance(token, str) and index not in starts)
    for word, count in opening.items():
        common = written[word.lower()] > written[word] or not (written[word] or read[word])
        written[word.lower() if common and word != "I" else word] += count
    frequent = [word for word, count in written.most_common() if count >= config.min_count]
    output = [word for word in frequent if names or not _is_name(word)][: config.output_words]
    known = set(output)
    rest = [word for word, count in read.most_common() if count >= config.min_count and word not in known]
    symbols = [word for word in rest if _is_symbol(word)]
    return Vocabulary(output, [*symbols, *[word for word in rest if not _is_symbol(word)][: config.input_words]])


def _is_name(word: str) -> bool:
    return (word != word.lower() and word != "I") or any(map(str.isdigit, word)) or word in _NUMBER_WORDS


def _is_symbol(word: str) -> bool:
    return len(word) > 2 and word[0] == "<" and word[-1] == ">"
