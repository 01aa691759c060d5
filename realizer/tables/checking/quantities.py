"""Read a number with its unit, however it is written.

"$42 million", "42,000,000 USD" and "forty-two million dollars" are all the number 42000000 with the unit "usd".
"""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cache, lru_cache

from realizer.tables.checking.knowledge import FOLDER
from realizer.tables.frames.vocabulary import read_data

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_VALUES = {
    **{word: n for n, word in enumerate(_SMALL)},
    **{word: 10 * n for n, word in enumerate(_TENS, 2)},
    **{word: n for n, word in enumerate(_ORDINALS, 1)},
    **{"twice": 2, "thrice": 3},
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}  # only after a currency: "$4m"
_LAST_WORDS = {"c": "celsius", "f": "fahrenheit", "in": "in"}  # units only at the end of a slot: "temp_c"
_MAX_DIGITS = 25  # longer numbers are codes, and are compared as they are written

NUMBER_WORDS = frozenset((*_VALUES, *_SCALES))
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})[ -](?:{'|'.join(_SMALL[1:10] + _ORDINALS[:9])})|{'|'.join(_VALUES)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_SPELLED = rf"(?:{_BELOW_100}|{_SCALE})(?:[ -]{_SCALE}(?: (?:and )?{_BELOW_100})?)*(?:[ -]and[ -]a[ -]half\b)?"
# "in" is a unit only where it can be no preposition.
_INCH = r"in(?!\ (?!(?:and|by|x|wide|long|tall|high|deep|thick|of|in|on|at|with)\b))"


@cache
def _units() -> Mapping[str, tuple[str, str]]:
    """Return, for each way to write a unit, the unit and what it measures."""
    found: dict[str, tuple[str, str]] = {}
    for dimension, units in read_data(FOLDER / "units.toml").items():
        for unit, line in units.items():
            for written in line.split(" | "):
                is_word = re.search("[a-z]{3}$", written) and (len(written) > 3 or written in ("day", "ton"))
                variants = {written, re.sub("(?<=met|lit)er$", "re", written)}
                for each in (*variants, *(f"{each}s" for each in variants if is_word)):
                    found.setdefault(each, (unit, dimension))
    return found


def _alternatives(spellings: Iterable[str]) -> str:
    return "|".join(re.escape(each).replace(r"\ ", "[ -]") for each in sorted(spellings, key=len, reverse=True))


@cache
def quantity_pattern() -> re.Pattern[str]:
    """Return the pattern of a number with any currency before it, and any scale and unit after it."""
    symbols = _alternatives(_units().keys() - {"in", *"$€£¥₹"})
    return re.compile(
        rf"(?P<minus>(?<![^\s(])[-−])?(?:(?P<sign>{_alternatives(_signs())}) ?)?"
        rf"(?:(?P<digits>{_DIGITS})(?:(?:st|nd|rd|th)\b|[ -](?P<scale>{_SCALE})"
        rf"|(?(sign)(?P<short>(?i:{'|'.join(_SHORT_SCALES)}))\b|(?!)))?|(?P<spelled>(?i:{_SPELLED})))"
        rf"(?:[ \u00a0\u202f-]?(?!(?<=\d\d0)s\b)(?P<unit>{symbols}|{_INCH}|[$€£¥₹](?! ?\d))"
        r"(?!(?<=\w)[^\W\d_]|(?<=[^\W\d])\d|['’]s))?"
    )


@cache
def currency_starts() -> frozenset[str]:
    """Return the first letters or the sign of each currency that can stand before a number."""
    return frozenset(each.rstrip("$¥") or each for each in _signs())


def _signs() -> list[str]:
    return [each for each, (_, measures) in _units().items() if measures == "currencies" and each.upper() == each]


def read_quantity(match: re.Match[str]) -> tuple[str, str]:
    """Return the number in plain digits, and its unit or ""."""
    digits = (match["digits"] or "").replace(",", "")
    if len(digits) > _MAX_DIGITS:
        return digits, ""
    number = Decimal(digits) if digits else _spelled(match["spelled"].lower())
    number *= _SCALES.get(match["scale"]) or _SHORT_SCALES.get((match["short"] or "").lower(), 1)
    written = (match["sign"] or match["unit"] or "").replace("-", " ")
    return plain_number(-number if match["minus"] else number), _units()[written][0] if written else ""


def plain_number(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"


def dimension(unit: str) -> str:
    """Return what a unit measures: "currencies", "length", "time"..."""
    return _dimensions()[unit]


@lru_cache(maxsize=1024)
def units_named(text: str) -> frozenset[str]:
    """Return the units that the name of a slot or a wording holds: "area (km2)", "price usd", "{number} years old"."""
    low = re.findall(r"[^\W_]+(?:/\w+)?|[%$€£¥₹°]", text.lower())
    phrases = (" ".join(low[start : start + size]) for size in (1, 2, 3) for start in range(len(low)))
    found = {_lower_units()[each] for each in phrases if each in _lower_units() and each != "in"}
    return frozenset(found | {_LAST_WORDS[each] for each in low[-1:] if each in _LAST_WORDS})


@cache
def _lower_units() -> Mapping[str, str]:
    return {written.lower(): unit for written, (unit, _) in _units().items()}


@cache
def _dimensions() -> Mapping[str, str]:
    return dict(_units().values())


def _spelled(text: str) -> Decimal:
    total = group = Decimal(0)
    for word in re.split("[ -]", text):
        if word == "hundred" or word == "dozen":
            group = (group or Decimal(1)) * _SCALES[word]
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], Decimal(0)
        else:
            group += Decimal("0.5") if word == "half" else _VALUES.get(word, 0)
    return total + group
