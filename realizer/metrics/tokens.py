"""Tokens, and the two ways of comparing token lists that several metrics share."""

import re
import unicodedata
from collections.abc import Sequence

from realizer.errors import InputError, shown

Tokens = Sequence[str]

_TOKEN = re.compile(r"\w+|[^\w\s]")


def tokenize(text: str, *, lowercase: bool = True) -> list[str]:
    """Split text into runs of letters and digits, and single marks, so that spacing around marks never matters."""
    if not isinstance(text, str):
        raise InputError(f"expected a string, got {shown(text)}", "text")
    text = unicodedata.normalize("NFC", text)
    return _TOKEN.findall(text.lower() if lowercase else text)


def checked_tokens(tokens: object, path: str) -> Tokens:
    """Refuse anything but a list of tokens; a string would silently be scored letter by letter."""
    if not isinstance(tokens, list | tuple) or not all(isinstance(token, str) for token in tokens):
        raise InputError(f"expected a list of tokens, as from metrics.tokenize(text), got {shown(tokens)}", path)
    return tokens


def checked_references(references: object) -> list[Tokens]:
    """Refuse anything but one or more lists of tokens."""
    if not isinstance(references, list | tuple) or not references:
        raise InputError(f"expected a list of one or more token lists, got {shown(references)}", "references")
    return [checked_tokens(reference, f"references[{index}]") for index, reference in enumerate(references)]


def position_masks(tokens: Tokens) -> dict[str, int]:
    """Map each token to an integer with a bit set for each place where it stands."""
    masks: dict[str, int] = {}
    for position, token in enumerate(tokens):
        masks[token] = masks.get(token, 0) | 1 << position
    return masks


def common_length(tokens: Tokens, masks: dict[str, int], length: int) -> int:
    """Return the length of the longest subsequence shared with the text that has these masks (Hyyrö 2004)."""
    everything = row = (1 << length) - 1
    for token in tokens:
        matches = row & masks.get(token, 0)
        row = ((row + matches) | (row - matches)) & everything
    return length - row.bit_count()


def edit_distance(first: Tokens, second: Tokens) -> int:
    """Count the fewest insertions, deletions and substitutions, a column of the table at a time (Myers 1999)."""
    masks = position_masks(first)
    everything = (1 << len(first)) - 1
    rises, falls = everything, 0  # where going down the column adds one, and where it takes one away
    for token in second:
        matches = masks.get(token, 0) | falls
        level = (((matches & rises) + rises) ^ rises) | matches  # where the diagonal step is free
        grows = (falls | ~(level | rises)) << 1 | 1
        shrinks = (rises & level) << 1
        rises, falls = (shrinks | ~(level | grows)) & everything, grows & level & everything
    return len(second) + rises.bit_count() - falls.bit_count()
