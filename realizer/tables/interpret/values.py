"""Find the type of a cell's value, and write the value as a text would.

    weight_kg: 1250       1,250 kg             departs: 06:50       6:50 AM
    price_usd: 18.5       $18.50               status: IN_REVIEW    in review
    has_pool: 1           yes                  zip: 02139           02139, a code

The column's name, its frame and the profile of its file decide together. Bare numbers get their separators later,
since only the wording shows whether 1850 is a year or a count.
"""

import html
import re
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

from realizer.english.date_reading import read_date, tidy_date
from realizer.english.dates import format_time
from realizer.english.numbers import format_pattern
from realizer.tables.frames.columns import Column, capitals, column_words
from realizer.tables.frames.frame import Frame, ValueType
from realizer.tables.frames.placeholders import CLOCK, members
from realizer.tables.frames.units import Unit, currency, grouped, unit_table, with_unit
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list
from realizer.tables.frames.words import Words
from realizer.tables.interpret.profile import DAY_CLOCK, ColumnProfile

BARE_NUMBER = re.compile(r"[-+−]?((\d{1,3}(,\d{3})+|\d{1,40})(\.\d{1,40})?|\.\d{1,40})", re.ASCII)
_MEASURE = re.compile(rf"({BARE_NUMBER.pattern}) ?(?:\(([^()\d]+)\)|([^\W\d][^()\d]*|[$€£¥₹]))")
_PRICE = re.compile(rf"(-?)([$€£¥₹]) ?({BARE_NUMBER.pattern})")
_RANGE = re.compile(r"(\d[\d.,]*) ?(?:-|–|to) ?(\d[\d.,]*)")
_ISO_DURATION = re.compile(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")
_DIGIT_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})")
_FLOAT_NOISE = re.compile(r"(-?\d+\.\d{0,12}?)(0{6,}|9{6,})\d{0,3}")
_EXPONENT = re.compile(r"-?\d(\.\d{1,15})?[Ee][-+]0?\d", re.ASCII)  # how a spreadsheet exports 52,000: 5.2E+04
_SENTENCE_END = re.compile(r"(\S+ ){3,}\S*[a-z]{4}[.!?]")
_EPOCHS = range(300_000_000, 4_000_000_000)  # seconds, from 1979 to 2096
_PERCENT = Unit("%", "sign")


class Value(NamedTuple):
    """`answer` is set for a flag."""

    text: str
    type: ValueType = ValueType.TEXT
    answer: bool | None = None
    typed: str = ""  # the text as it was typed, for a code
    is_member: bool = False  # it is one of its slot's several values, so its commas are its own


class Evidence(NamedTuple):
    """What is known of a cell beside its text. `unit` is that of its column, or of a unit column beside it."""

    column: Column
    profile: ColumnProfile
    frame: Frame | None
    unit: Unit | None = None
    scale: str = ""
    asks: bool = False  # the column is known to hold a yes or a no


def read_value(text: str, evidence: Evidence, words: Words) -> Value:
    """Return a cell's type and text."""
    frame, column = evidence.frame, evidence.column
    declared = frame.value_type if frame else None
    if frame and text.lower() in frame.values:
        text = frame.values[text.lower()]
    if declared in (ValueType.CODE, ValueType.PROSE):
        return Value(text, declared)
    if declared in (None, ValueType.FLAG) and (answer := _answer(text, evidence)) is not None:
        return Value("yes" if answer else "no", ValueType.FLAG, answer)
    if declared is ValueType.TEXT:
        return Value(text)
    if _EXPONENT.fullmatch(text) and not column.ends_in("codes"):
        text = f"{Decimal(text):f}"
    if BARE_NUMBER.fullmatch(text):
        return _number(text, evidence, declared, words)
    if len(text) <= 40 and (value := _moment(text, evidence, declared) or _measure(text, evidence, words)):
        return value
    if declared is None and column.ends_in("codes") and " " not in text and not text.isalpha():
        return Value(text, ValueType.CODE)
    if _SENTENCE_END.fullmatch(text[-200:].strip()) or (text.count(" ") > 15 and ". " in text):
        return Value(text, ValueType.PROSE)
    is_list = declared is ValueType.LIST or words.lexicon.is_plural(column.head[-1])
    text = (text.strip(", ") or text) if is_list else text  # ",ci,us,"
    if is_list and re.fullmatch(r"[^,;|]+([,;|] ?[^,;|]+)+", text) and not re.search(r"\d,\d{3}\b|&\w+;", text):
        text = re.sub(r" ?([,;|]) ?", lambda match: "; " if match[1] == ";" else ", ", text)
    value_type = ValueType.LIST if is_list and members(text)[1:] else ValueType.TEXT
    return Value(plain_words(text, column, words), value_type, typed=text)


def _answer(text: str, evidence: Evidence) -> bool | None:
    low = text.lower().removesuffix(".0")
    said = (
        True if low in column_words("yes") or low == "1" else False if low in column_words("no") or low == "0" else None
    )
    if said is None or len(low) > 1:
        return said if text != "NO" or evidence.asks or evidence.column.is_question else None  # Norway
    declared = evidence.frame is not None and evidence.frame.value_type is ValueType.FLAG
    is_pair = low in "ynt" or (low == "f" and evidence.profile.answers == 2)
    return said if declared or evidence.asks or (is_pair and evidence.profile.answers > 0) else None


def _number(text: str, evidence: Evidence, declared: ValueType | None, words: Words) -> Value:
    column, frame = evidence.column, evidence.frame
    unit = (frame and frame.unit) or evidence.unit or (_PERCENT if declared is ValueType.PERCENT else None)
    if evidence.profile.decimal_comma and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        return Value(text, ValueType.CODE)  # stays as typed, like the column's other numbers
    if noise := _FLOAT_NOISE.fullmatch(text) if len(text) > 15 else None:
        text = f"{round(Decimal(text), len(noise[1].partition('.')[2])).normalize():f}"
    if declared is ValueType.DATE or (declared is None and not unit and column.ends_in("moments")):
        if date := _date_of_digits(text):
            return Value(date, ValueType.DATE)
    if declared is ValueType.YEAR or (declared is None and not unit and _is_year(text, column)):
        return Value(text.removesuffix(".0"), ValueType.YEAR)
    if (
        declared is None
        and not unit
        and (re.match(r"0\d", text) or column.ends_in("codes") or _is_register(text, evidence))
    ):
        return Value(text, ValueType.CODE)
    if frame and frame.format:
        text = format_pattern(Decimal(text.replace(",", "").replace("−", "-")), frame.format)
        if not BARE_NUMBER.fullmatch(text):
            return Value(text, ValueType.NUMBER)
    if unit or evidence.scale:
        text = f"{with_unit(text, unit, words.lexicon, evidence.scale)} {column.per if evidence.unit else ''}".rstrip()
    elif _lacks_a_cent(text, column, declared):
        text += "0"
    return Value(text, ValueType.MONEY if unit and unit.style == "currency" else ValueType.NUMBER)


def _lacks_a_cent(number: str, column: Column, declared: ValueType | None) -> bool:
    if declared is ValueType.MONEY or column.ends_in("prices"):
        return re.search(r"\.\d$", number) is not None
    is_sum = column.head[0] in column_words("sums") or column.ends_in("sums")
    return is_sum and re.search(r"\d\d\.[1-9]$", number) is not None


def _is_register(text: str, evidence: Evidence) -> bool:
    """Say whether a long whole number stands under an acronym that no frame knows, as a number in a register does."""
    last = evidence.column.slot.rpartition(" ")[2]
    return evidence.frame is None and text.isdecimal() and len(text) > 5 and last.isupper() and len(last) <= 5


def _is_year(text: str, column: Column) -> bool:
    is_named = column.ends_in("years") or (column.head[0] == "year" and "per" not in column.head)
    return is_named and "per" not in column.head and re.fullmatch(r"[12]\d{3}(\.0)?", text) is not None


def _date_of_digits(text: str) -> str | None:
    """Read 20260304, or the seconds or milliseconds since 1970."""
    if re.fullmatch(r"(19|20)\d{6}", text) and read_date(iso := f"{text[:4]}-{text[4:6]}-{text[6:]}"):
        return iso
    if text.isdecimal() and len(text) in (10, 13) and int(text[:10]) in _EPOCHS:
        return datetime.fromtimestamp(int(text[:10]), UTC).isoformat()
    return None


def _moment(text: str, evidence: Evidence, declared: ValueType | None) -> Value | None:
    """Return a date or a time of day. One whose order or whose half of the day is in doubt stays as typed."""
    column, profile = evidence.column, evidence.profile
    if CLOCK.fullmatch(text):
        if declared is None and (not column_words("durations").isdisjoint(column.head) or not _may_be_time(evidence)):
            return None
        is_sure = DAY_CLOCK.fullmatch(text) or declared or (profile.day_clock and text[2:3] == ":")
        is_plain = re.fullmatch(r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d)?", text)
        return Value(format_time(text) if is_sure and is_plain else text, ValueType.TIME)
    if re.fullmatch(r"\d{4}-\d\d", text) and declared is None and not _may_be_month(evidence):
        return Value(text, ValueType.CODE)  # "2005-09" may be a span of years, and "1100-12" a model
    if (digits := _DIGIT_DATE.fullmatch(text)) and profile.day_first is not None:
        day, month = (digits[1], digits[3]) if profile.day_first else (digits[3], digits[1])
        text = f"{digits[4]}-{month}-{day}" if read_date(f"{digits[4]}-{month}-{day}") else text
    text = tidy_date(text)
    date = read_date(text)
    if date is None or (column.ends_in("identifiers") and declared is None):
        return None
    return Value(text, ValueType.DATE if date.month or date.is_day else ValueType.YEAR)


def _may_be_time(evidence: Evidence) -> bool:
    frame = evidence.frame
    return evidence.column.ends_in("times") or bool(frame and any(each.type == "time" for each in frame.wordings))


def _may_be_month(evidence: Evidence) -> bool:
    column, frame = evidence.column, evidence.frame
    is_named = (
        column.ends_in("moments") or not {"date", "month"}.isdisjoint(column.head) or column.head[-1][-2:] == "ed"
    )
    return is_named or bool(frame and frame.wordings and all(each.type in ("date", "year") for each in frame.wordings))


def _measure(text: str, evidence: Evidence, words: Words) -> Value | None:
    """Tidy a number that has its unit in the cell: "$1650", "4.5 EUR", "1.83 metre", "28 (metres)", "PT1H30M"."""
    lexicon = words.lexicon
    if price := _PRICE.fullmatch(text):
        return Value(with_unit(price[1] + price[3], currency(price[2]), lexicon), ValueType.MONEY)
    if (span := _RANGE.fullmatch(text)) and evidence.unit and evidence.unit.style != "currency":
        if evidence.unit.text == "year" and re.fullmatch(r"[12]\d{3}", span[1]):
            return None  # "1917–1951" is a period, and no number of years
        return Value(f"{grouped(span[1])}–{with_unit(span[2], evidence.unit, lexicon)}", ValueType.NUMBER)
    if (duration := _ISO_DURATION.fullmatch(text)) and any(duration.groups()):
        sizes = zip(duration.groups(), ("day", "hour", "minute", "second"), strict=True)
        parts = [with_unit(size, Unit(name, "noun"), lexicon) for size, name in sizes if size and int(size)]
        return Value(" ".join(parts or ["0 minutes"]), ValueType.NUMBER)
    if bare := pattern("singular_units").fullmatch(text):
        return Value(f"{grouped(bare['number'])} {bare['unit']}s{bare['per']}", ValueType.NUMBER)
    if sums := pattern("large_sums").fullmatch(text):
        return Value(f"{grouped(sums[1])} {sums[2]}", ValueType.NUMBER)
    if (parts_of := _MEASURE.fullmatch(text)) is None or re.match(r"0\d", text):
        return None
    number, spelling = parts_of[1], (parts_of.groups()[-2] or parts_of.groups()[-1]).strip()
    unit = unit_table().units.get(spelling.lower())
    if unit is None or (len(spelling) == 1 and spelling.isalpha() and " " not in text):
        return None
    if unit.style == "currency":
        return Value(with_unit(number, unit, lexicon), ValueType.MONEY) if len(spelling) <= 3 else None
    is_word = unit.style == "noun" and len(last := spelling.rpartition(" ")[2]) > 3 and lexicon.word_classes(last)
    return Value(with_unit(number, Unit(spelling, "noun" if is_word else "symbol"), lexicon), ValueType.NUMBER)


def plain_words(text: str, column: Column, words: Words) -> str:
    """Return a program's spelling of words as a person's: `debit_card`, "InStock", "ENGLISH POINTER"."""
    if len(text) > 100 or column.ends_in("codes") or column.ends_in("verbatim"):
        return text
    if re.search(r"&(amp|quot|apos|#39);", text):
        text = html.unescape(text)
    if re.fullmatch(r"[a-z]+(_[a-z\d]+)+|[A-Z]+(_[A-Z\d]+)+", text) or (
        column.ends_in("enumerations") and re.fullmatch(r"([A-Z][a-z]+){2,}", text) and text.lower() not in capitals()
    ):
        parts = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text).lower().split("_")
        if sum(not (words.is_common(part) or part in capitals() or part.isdigit()) for part in parts) < len(parts) / 2:
            return " ".join(capitals().get(part, part) if len(part) > 2 else part for part in parts)
    if text.isupper() and text.isascii() and not re.search(r"\d", text):
        if len(text) > 4 and text.lower() in vocabulary().nationalities:
            return with_capitals(text, words)
        spelled = [word for word in re.findall("[a-z]+", text.lower()) if len(word) > 3 and words.classes(word)]
        if spelled and (
            " " in text
            or (column.ends_in("enumerations") and spelled[0] not in capitals())
            or ("adjective" in words.classes(spelled[0]) and text not in word_list("acronyms"))
        ):
            return with_capitals(text, words)
    return text


def with_capitals(name: str, words: Words) -> str:
    """Give a name that is all in one case its capitals. A short word that no dictionary has stays an acronym."""

    def is_word(low: str) -> bool:
        return words.is_common(low) or low in word_list("given_names") or (len(low) == 4 and bool(words.classes(low)))

    def cased(match: re.Match[str]) -> str:
        word, low = match[0], match[0].lower()
        if low in column_words("small") and match.start():
            return low
        is_acronym = word.isupper() and (low in capitals() or (len(word) <= 4 and not is_word(low)))
        return word if is_acronym else word.capitalize()

    return re.sub(r"[^\W\d_]+(?:'[sS]\b)?", cased, name)
