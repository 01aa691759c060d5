"""Split a text into tokens, with one for each date, time and quantity, however it is written.

"Left at 6:50 p.m. on 5 March 2024 with 2.50 kilos."
left, at, @18:50, on, @2024-3-5, with, 2.5 (with the unit "kg"), .
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from realizer.english.date_reading import MONTH_NUMBERS, read_date
from realizer.english.dates import MONTHS
from realizer.tables.checking.quantities import NUMBER_WORDS, currency_starts, quantity_pattern, read_quantity

_SHORT_MONTHS = [name for name in MONTH_NUMBERS if name.title() not in MONTHS]
_MONTH = rf"(?:(?:{'|'.join(MONTHS)})\b|(?:{'|'.join(_SHORT_MONTHS)})\b\.?)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH_AND_DAY = rf"(?:{_DAY}\ (?:of\ )?{_MONTH}|{_MONTH}\ (?:the\ )?{_DAY}(?!\w))"
_DATE = re.compile(
    rf"""(?<![\w.])(?: (?:{_MONTH_AND_DAY}|{_MONTH})(?:\ ?,|\ of)?\ \d{{3,4}} | {_MONTH_AND_DAY}
      | \d{{4}}[-/]\d\d?[-/]\d\d?(?:T00:00:00Z?)? | \d\d?[-/.]\d\d?[-/.]\d{{4}})(?:(?!\w|[,.]\d)|T(?=\d))""",
    re.IGNORECASE | re.VERBOSE,
)
_RANGE_WORDS = ("-", "to", "through", "until")
_FIRST_DAY = re.compile(
    rf"(?<![\w,.:/-])(?P<day>\d\d?)(?= ?(?:[-–]|to|until) ?(?P<other>\d\d? {_MONTH}(?: \d{{4}})?))", re.IGNORECASE
)
_LAST_DAY = re.compile(r"(?P<day>\d\d?)(?:, (?P<year>\d{4}))?(?!\w|[:.,]\d)")
_TIME = re.compile(
    r"(?<![\d:.])(\d\d?)(?::(\d\d)(?::(\d\d))?)?(?:[ \u202f]?([ap])(?:m\b|\.m\b\.?)|(?<=:\d\d)(?!\d|[:.]\d)Z?)",
    re.IGNORECASE,
)
_LETTERS = r"[^\W\d_]+(?:[\u0300-\u036f]+[^\W\d_]*)*"  # an accent may be stored apart from its letter
_WORD = re.compile(rf"(?<=\w)n['’]t\b|['’]s\b|[^\W\d_]+?(?=n['’]t\b)|{_LETTERS}|\S", re.IGNORECASE)
_SAME = {
    **{"’s": "'s", "n’t": "n't", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "&": "and"},
    **{"noon": "@12:00", "midnight": "@0:00"},
}
_SKIPPED = frozenset(",.-_'\"():;!?/")

Keys = tuple[str, ...]


class Token(NamedTuple):
    """`key` is the token without case, accents or formatting. That of a date or a time starts with "@"."""

    key: str
    start: int
    end: int
    unit: str = ""


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while word := _WORD.search(text, position):
        key = _word_key(word[0])
        may_be_figure = key.isdecimal() or key in MONTH_NUMBERS or key in NUMBER_WORDS or word[0] in "-−"
        token = (
            (_day_of_range(text, word.start(), tokens) or _figure(text, word.start()))
            if may_be_figure or word[0] in currency_starts()
            else None
        )
        tokens.append(token or Token(key, *word.span()))
        position = tokens[-1].end
    return tokens


@lru_cache(maxsize=2048)
def keys(text: str) -> Keys:
    """Return the keys by which a value is found: its tokens without the punctuation that writers leave out."""
    tokens = tokenize(text)
    kept = (token for n, token in enumerate(tokens) if not is_skipped(token.key) or is_full_stop(tokens, n))
    return tuple(token.key for token in (list(kept) or tokens))


@lru_cache(maxsize=2048)
def units_of(text: str) -> frozenset[str]:
    """Return the units of the numbers in a value."""
    return frozenset(token.unit for token in tokenize(text) if token.unit)


def is_number(key: str) -> bool:
    return key[-1:].isdecimal() and key[0] != "@"


def is_full_stop(tokens: list[Token], position: int) -> bool:
    """Say whether a token is a period between two words, and surely not that of an abbreviation."""
    if tokens[position].key != "." or not 0 < position < len(tokens) - 1:
        return False
    before, stop, after = tokens[position - 1 : position + 2]
    return stop.end < after.start and before.end - before.start > (3 if before.key.isdigit() else 5)


def is_skipped(key: str) -> bool:
    return key in _SKIPPED


def _day_of_range(text: str, start: int, before: list[Token]) -> Token | None:
    """Return as a date a day that shares its month with another: the 6 of "May 4–6, 2025", the 4 of "4 to 6 May"."""
    if (first := _FIRST_DAY.match(text, start)) and (key := _date_key(first["other"])):
        return Token(f"{key.rpartition('-')[0]}-{int(first['day'])}", start, first.end())
    follows_day = len(before) > 1 and before[-2].key.startswith("@0-") and before[-1].key in _RANGE_WORDS
    if follows_day and not _DATE.match(text, start) and (last := _LAST_DAY.match(text, start)):
        return Token(f"@{last['year'] or 0}-{before[-2].key.split('-')[1]}-{int(last['day'])}", start, last.end())
    return None


def _figure(text: str, start: int) -> Token | None:
    """Return the date, time or quantity that starts here, if any."""
    if (match := _DATE.match(text, start)) and (key := _date_key(match[0])):
        return Token(key, start, match.end())
    if match := _TIME.match(text, start):
        hour = int(match[1]) % 12 + 12 * (match[4] in "pP") if match[4] else int(match[1])
        seconds = f":{match[3]}" if match[3] not in (None, "00") else ""
        return Token(f"@{hour}:{match[2] or '00'}{seconds}", start, match.end())
    if match := quantity_pattern().match(text, start):
        number, unit = read_quantity(match)
        return Token(number, start, match.end(), unit)
    return None


@lru_cache(maxsize=1024)
def _date_key(written: str) -> str:
    date = read_date(re.sub(r" the | of (?=\d)", " ", written.removesuffix("T")))
    if date is None:
        return ""
    return f"@{date.year}-{date.month}-{date.day}" if date.month else f"@{written}"


@lru_cache(maxsize=4096)
def _word_key(word: str) -> str:
    low = word.casefold()
    if not low.isascii() and not word.isnumeric():
        low = "".join(c for c in unicodedata.normalize("NFKD", low) if not unicodedata.combining(c)) or low
    return _SAME.get(low, low)
