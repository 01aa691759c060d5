"""Finding a source's values in a training text, so that each becomes one pointer step."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from neural.encoding.positions import Position, shape
from neural.encoding.text import tokenize
from neural.source import Source
from realizer.english.date_reading import read_date
from realizer.english.dates import MONTHS

_NUMBER = re.compile(r"\d[\d,]*(\.\d+)?")
_ORDINAL = re.compile(r"(\d\d?)(st|nd|rd|th)")
_GLOSS = re.compile(r"\s*\([^()]*\)")
_MIN_OVERLAP = 1 / 2  # of the words in either, for a run of capitalised words to stand for a value

Span = tuple[int, int, int]  # start, end, and the key of the value


def align(source: Source, positions: Sequence[Position], tokens: Sequence[str]) -> list[str | int]:
    """Return the tokens with each mention of a whole value replaced by that value's key."""
    values = {p.key: p for p in positions if isinstance(p.key, int) and shape(p.text) not in ("yes", "no")}
    spellings: dict[str, int] = {}
    for key, position in values.items():
        spellings.setdefault(folded(position.text), key)
    for key, position in values.items():
        aliases = source.records[position.record].aliases if position.role == "value" else ()
        for spelling in (*map(folded, aliases), *_variants(position.text)):
            spellings.setdefault(spelling, key)
    texts = {key: position.text for key, position in values.items()}
    return list(_partial_names(_pointed(tokens, spellings, texts), texts))


def point_at(values: Sequence[str], tokens: Sequence[str], loosely: bool = True) -> list[str | int]:
    """Replace each mention of a value, `loosely` in any usual spelling, by its index. The first of equals wins."""
    exact = [(folded(value), index) for index, value in enumerate(values)]
    loose = [(spelling, index) for index, value in enumerate(values) if loosely for spelling in _variants(value)]
    spellings = dict(reversed([*exact, *loose]))
    return _pointed(tokens, spellings, dict(enumerate(values)))


def _pointed(tokens: Sequence[str], spellings: Mapping[str, int], texts: Mapping[int, str]) -> list[str | int]:
    """Replace the spans that are spellings by their keys, the longest first."""
    result: list[str | int | None] = list(tokens)
    for start, end, key in sorted(_matches(tokens, spellings), key=lambda span: span[0] - span[1]):
        if all(isinstance(token, str) for token in result[start:end]):
            start, end = _with_marks(result, start, end, texts[key])
            result[start:end] = [key, *[None] * (end - start - 1)]
    return [token for token in result if token is not None]


@lru_cache(maxsize=4096)
def _folded(token: str) -> str:
    """Return a token without case, accents or marks; nothing of "the" and "and". 2,702.0 is 2702, and 3rd is 3."""
    if _NUMBER.fullmatch(token):
        digits = token.replace(",", "")
        return (digits.rstrip("0").rstrip(".") if "." in digits else digits) + " "
    if day := _ORDINAL.fullmatch(token):
        return day[1] + " "
    letters = unicodedata.normalize("NFKD", token.casefold())
    return "" if letters in ("the", "and") else "".join(filter(str.isalnum, letters))


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Return what two spellings of a value have in common."""
    return "".join(map(_folded, tokenize(text)))


@lru_cache(maxsize=4096)
def _variants(value: str) -> tuple[str, ...]:
    """Return other usual spellings: without a gloss or a place's region, and dates in any order."""
    bare = _GLOSS.sub("", value)
    variants = [bare, bare.partition(", ")[0]] if bare.count(", ") == 1 else [bare]
    if (date := read_date(value)) and date.year > 0 and date.day:
        year, month, day = date.year, date.month, date.day
        name = MONTHS[month - 1]
        variants = [f"{year} {month:02} {day:02}", f"{day:02} {month:02} {year}", f"{month:02} {day:02} {year}"]
        for word in (name, name[:3]):
            variants += [f"{word} {day} {year}", f"{day} {word} {year}", f"{day} of {word} {year}"]
    return tuple(map(folded, variants))


def _matches(tokens: Sequence[str], spellings: Mapping[str, int]) -> Iterator[Span]:
    """Yield every span, from one word to another, whose letters are a spelling."""
    keys = [_folded(token) for token in tokens]
    initials = {spelling[:1] for spelling in spellings} - {""}
    for start, first in enumerate(keys):
        candidates = [s for s in spellings if s.startswith(first)] if first[:1] in initials else []
        letters = ""
        for end in range(start, len(tokens)) if candidates else ():
            letters += keys[end]
            if not any(spelling.startswith(letters) for spelling in candidates):
                break
            if keys[end] and letters in spellings:
                yield start, end + 1, spellings[letters]


def _with_marks(tokens: Sequence[str | int | None], start: int, end: int, value: str) -> tuple[int, int]:
    """Widen a span over the rest of the value, as in "£20", "The Mill" and "Tibet (1912–1951)"."""
    opening = tokenize(value)[0].lower()
    if start and str(tokens[start - 1]).lower() == opening and not _folded(opening):
        start -= 1
    if end < len(tokens):
        closes = tokens[end] == ")" and tokens[start:end].count("(") > tokens[start:end].count(")")
        end += closes or (tokens[end] == value[-1] and not value[-1].isalnum() and value[-1] not in ".)")
    return start, end


def _partial_names(tokens: Sequence[str | int], values: Mapping[int, str]) -> Iterator[str | int]:
    """Replace runs of capitalised words that share enough of a value's: a surname, or a name with a middle name."""
    names = {key: _name_words(text) for key, text in values.items()}
    for capitalised, group in groupby(
        tokens, lambda t: isinstance(t, str) and t[0].isupper() and t not in ("The", "A")
    ):
        run = list(group)
        words = {_folded(str(token)) for token in run} if capitalised and names else set()
        overlaps = {key: len(words & name) / len(words | name) for key, name in names.items() if words & name}
        if overlaps and max(overlaps.values()) >= _MIN_OVERLAP:
            yield max(overlaps, key=overlaps.__getitem__)
        else:
            yield from run


@lru_cache(maxsize=4096)
def _name_words(value: str) -> frozenset[str]:
    """Return the capitalised words of a value, up to its first comma or bracket."""
    return frozenset(map(_folded, filter(str.istitle, tokenize(re.split("[,(]", value)[0])))) - {"", "a"}
