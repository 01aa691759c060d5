"""Split a text into the tokens that the check reads, with one token for each date and number however it is written."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from realizer.english.date_reading import MONTH_NUMBERS, read_date
from realizer.english.dates import MONTHS

_SHORT_MONTHS = [name for name in MONTH_NUMBERS if name.title() not in MONTHS]
_MONTH = rf"(?:(?:{'|'.join(MONTHS)})\b|(?:{'|'.join(_SHORT_MONTHS)})\b\.?)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_TOKEN = re.compile(
    rf"""(?P<date>(?<![\w.])(?=[\w ,./-]{{2,22}}\d\d)(?:
        (?:{_DAY}\ (?:of\ )?{_MONTH}|{_MONTH}\ (?:the\ )?{_DAY}(?!\w)|{_MONTH})(?:\ ?,|\ of)?\ \d{{3,4}}
      | \d{{4}}[-/]\d\d?[-/]\d\d?(?:T00:00:00Z?)? | \d\d?[-/.]\d\d?[-/.]\d{{4}})(?!\w|[,.]\d))
    | (?P<number>(?:(?<![^\s(])[-−])?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?)
    | (?<=\w)n['’]t\b | ['’]s\b | [^\W\d_]+?(?=n['’]t\b) | [^\W\d_]+ | \S""",
    re.IGNORECASE | re.VERBOSE,
)
_SAME = {"’s": "'s", "n’t": "n't", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "&": "and"}
NUMBER_WORDS = {
    word: str(n)
    for n, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen twenty".split()
    )
}


class Token(NamedTuple):
    """`key` is the token without case, accents or formatting. A date's key is "@year-month-day"."""

    key: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    return [Token(_key(match[0], match.lastgroup), *match.span()) for match in _TOKEN.finditer(text)]


@lru_cache(maxsize=8192)
def keys(text: str) -> tuple[str, ...]:
    """Return the keys by which a value is found: its tokens without the punctuation that writers leave out."""
    tokens = tokenize(text)
    kept = (token for n, token in enumerate(tokens) if not is_skipped(token.key) or is_full_stop(tokens, n))
    return tuple(token.key for token in (list(kept) or tokens))


def is_full_stop(tokens: list[Token], position: int) -> bool:
    """Say whether a token is a period between two words, and surely not that of an abbreviation."""
    if tokens[position].key != "." or not 0 < position < len(tokens) - 1:
        return False
    before, stop, after = tokens[position - 1 : position + 2]
    return stop.end < after.start and before.end - before.start > (3 if before.key.isdigit() else 5)


def is_skipped(key: str) -> bool:
    return key in _SKIPPED


_SKIPPED = frozenset(",.-_'\"():;!?/")


@lru_cache(maxsize=16384)
def _key(word: str, kind: str | None) -> str:
    if kind == "date":
        date = read_date(re.sub(r" the | of (?=\d)", " ", word))
        return (
            f"@{date.year}-{date.month}-{date.day}"
            if date and date.month
            else str(date.year)
            if date and not date.is_day
            else word
        )
    if kind == "number":
        digits = word.replace(",", "").replace("−", "-")
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    low = word.casefold()
    if not low.isascii():
        low = "".join(c for c in unicodedata.normalize("NFKD", low) if not unicodedata.combining(c)) or low
    return _SAME.get(low) or NUMBER_WORDS.get(low, low)
