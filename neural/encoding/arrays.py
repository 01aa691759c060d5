"""A source as an array of ids, with one row for each position.

What can be written has one id in an example: its place in the output vocabulary, or, if it can only be copied, a
number past the end of that vocabulary.
"""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from neural.encoding.positions import SLOT_WORDS, VALUE_WORDS, Position, shape
from neural.encoding.vocabulary import PAD, UNKNOWN, Vocabulary
from neural.source import Source

# The columns of a source array. Flags take as many as they need.
WORD, COPY, REQUIRED, KEY_WORD, KIND = range(5)
SLOT = slice(5, 5 + SLOT_WORDS)
SPELLING = slice(SLOT.stop, SLOT.stop + VALUE_WORDS)
FLAGS = slice(SPELLING.stop, None)
# The kinds of position: a word or mark, a whole value, and a whole value that is a name, number or date.
PLAIN, VALUE, NAME = range(3)
_KINDS = {"": PLAIN, "yes": VALUE, "no": VALUE, "words": VALUE}

Ids = NDArray[np.int32]


def encode_source(source: Source, positions: Sequence[Position], vocabulary: Vocabulary, copy: bool) -> Ids:
    """Return the (source, columns) array of a source's positions. No key words are marked yet."""
    known = vocabulary.ids
    extra: dict[Hashable, int] = {}
    width = SPELLING.stop + max(1, *(len(position.flags) for position in positions))
    rows: list[list[int]] = []
    for position in positions:
        written = PAD if position.key is None or not copy else vocabulary.output_id(position.key)
        if written == UNKNOWN:
            written = extra.setdefault(position.key, vocabulary.output_size + len(extra))
        form = shape(position.text) if position.whole else ""
        required = form != "" and source.records[position.record].required
        if form in ("yes", "no"):  # said by the last word of its slot: "family friendly: no" by "not kid friendly"
            if rows and positions[len(rows) - 1].role == "slot":
                rows[-1][REQUIRED] = required
            required = False
        row = [known.get(position.word, UNKNOWN), written, required, False, _KINDS.get(form, NAME)]
        for words, end in ((position.slot, SLOT.stop), (position.spelling, SPELLING.stop), (position.flags, width)):
            row += [known[word] for word in words if word in known]
            row += [PAD] * (end - len(row))
        rows.append(row)
    return np.array(rows, dtype=np.int32)


def pad(arrays: Sequence[Ids]) -> NDArray[np.int64]:
    """Stack (length, columns) arrays of any sizes into (batch, length, columns)."""
    length, columns = max(len(array) for array in arrays), max(array.shape[1] for array in arrays)
    stacked = np.full((len(arrays), length, columns), PAD, dtype=np.int64)
    for row, array in zip(stacked, arrays, strict=True):
        row[: len(array), : array.shape[1]] = array
    return stacked
