"""Find where the sentences of a plain text start."""

import re
from itertools import pairwise

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.date_reading import MONTH_NUMBERS

__all__ = ["sentence_starts", "split_sentences"]

_END = re.compile(r"""([.!?])["'”’)]*\s+(?=[^\s,-])""")
_LAST_WORD = re.compile(r"[^\W_]*$")
_NEXT_WORD = re.compile(r"\w*")
_LEADING = frozenset(
    "mr mrs ms dr st mt no prof gen lt col sgt capt rev ca approx apt vol vs".split()
)  # abbreviations that lead up to a name or a number
_TRAILING = frozenset("jr sr inc ltd co corp etc ave rd blvd".split())  # those that can also end a sentence


def sentence_starts(text: str) -> list[int]:
    """Return the offset of each sentence but the first. "Dr. Lee" and "J. Smith" hold no sentence end."""
    return [end.end() for end in _END.finditer(text) if end[1] != "." or _is_full_stop(text, end.start(), end.end())]


def split_sentences(text: str) -> list[str]:
    """Return the sentences of a text, without the space between them."""
    return [text[start:end].strip() for start, end in pairwise([0, *sentence_starts(text), len(text)])]


def _is_full_stop(text: str, period: int, following: int) -> bool:
    before = _LAST_WORD.findall(text[max(0, period - 20) : period])[0]
    after, low = _NEXT_WORD.findall(text[following : following + 20])[0], before.lower()
    if text.endswith(("a.m", "p.m"), 0, period):
        return bool(after[:1].isupper())
    if low in _LEADING or low in _TRAILING or (len(low) == 1 and low.isalpha()):
        return after.istitle() and after.lower() in FUNCTION_WORDS
    return not (len(low) <= 4 and low in MONTH_NUMBERS and low != "may" and after[:1].isdigit())
