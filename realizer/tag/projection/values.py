"""The written form of counts, sums, measures, durations, dates and times, alone or as a range or alternatives.

A node's values are written together, so that what they share is said once: "3 to 5 km", "March 3 or 5, 2027". Small
counts are words and other numbers digits, unless the node's `spelled` says otherwise.
"""

from collections.abc import Sequence
from datetime import date
from typing import Any

from realizer.english import dates, durations, numbers, usage
from realizer.english.lexicon import Lexicon
from realizer.english.nouns import split_at_head
from realizer.english.writing.british import respelled
from realizer.english.writing.style import Style
from realizer.forms.nodes import Date, Duration, LogicalForm, Money, Noun, Numbered, Ordinal, Prep, Time, Value

_RANGE_WORDS = ("between", "from")


def written(node: Numbered, lexicon: Lexicon, style: Style, governor: str = "") -> str:
    """Return a node's value without its bound, or a noun's count. `governor` is the preposition above it."""
    link: str = node.span.link if node.span else ""
    if link == "to" and "between" in (node.bound, governor):
        link = "and"
    *others, last = _texts(node, lexicon, style)
    serial = "," if len(others) > 1 and not style.british else ""
    return f"{', '.join(others)}{serial} {link} {last}" if others else last


def bound_of(node: Numbered, governor: str) -> tuple[str, ...]:
    """Return the words of a node's bound, unless the preposition above it has said them."""
    return () if node.bound is None or (node.bound == governor and governor in _RANGE_WORDS) else (node.bound,)


def measure_compound(node: LogicalForm, style: Style) -> str | None:
    """Return a counted noun as it stands before another word: "eight-hour", "three- to five-day"."""
    if not isinstance(node, Noun) or node.count is None:
        return None
    if node.det or node.owner or node.modifiers or node.bound or node.complement or node.apposition:
        return None
    link = f"- {node.span.link} " if node.span else ""
    unit = respelled(node.word, "unit") if style.british else node.word
    return f"{link.join(_numbers(_values(node, node.count), node, style, small_in_words=True))}-{unit}"


def with_preposition(modifier: LogicalForm) -> LogicalForm:
    """Give a bare date, time or duration the preposition that it takes as an adverbial: "on", "in", "at" or "for"."""
    if not isinstance(modifier, Date | Time | Duration) or modifier.bracketed:
        return modifier
    if isinstance(modifier, Duration):
        word = "for"
    else:
        word = dates.preposition_of(modifier.word) if isinstance(modifier, Date) else "at"
    return Prep(word=word, object=modifier, position=modifier.position)


def preposition_before(prep: Prep, style: Style) -> str:
    """Return the preposition as its object needs it: none before "tomorrow", and "from" before a range of days."""
    value = prep.object
    if prep.word not in ("on", "in", "at") or not isinstance(value, Date | Time):
        return prep.word
    if value.bound in ("before", "after", "by", "until", "since", *_RANGE_WORDS):
        return ""
    if value.span and value.span.link == "to":
        return "from"
    if isinstance(value, Date) and value.relative:
        near = [dates.near_day(iso, style.today or date.today()) for iso in _values(value, value.word)]
        return "" if all(near) and not str(near[0]).istitle() else prep.word  # "on Friday", but "last Friday"
    return prep.word


def unit_noun(unit: str, lexicon: Lexicon) -> str | None:
    """Return the singular of a unit that is an ordinary noun ("minute", "miles per hour"), and None for a symbol."""
    words, head = unit.split(), split_at_head(unit)[1]
    is_word = head.isalpha() and head.islower() and len(head) > 2 and not set(head).isdisjoint("aeiouy")
    if not is_word or "/" in unit or not usage.words("units.invariant").isdisjoint((words[0], head)):
        return None
    singular = lexicon.singular(head)
    if "noun" not in lexicon.word_classes(singular) or any(lexicon.is_plural(word) for word in words if word != head):
        return None
    measures = lexicon.noun_class(singular) in ("time", "quantity")
    counts = not lexicon.is_mass(singular) and "adjective" not in lexicon.word_classes(singular)
    return lexicon.singular(unit) if measures or counts else None


def _texts(node: Numbered, lexicon: Lexicon, style: Style) -> list[str]:
    if isinstance(node, Noun):
        return _numbers(_values(node, node.count), node, style, small_in_words=True)
    if isinstance(node, Value):
        return _measures(node, lexicon, style)
    if isinstance(node, Money):
        return [_money(amount, node, style) for amount in _values(node, node.amount)]
    if isinstance(node, Duration):
        return _durations(node, style)
    if isinstance(node, Ordinal):
        amounts = _values(node, node.amount)
        in_words = max(amounts) < 10 if node.spelled is None else node.spelled
        if in_words:
            return [numbers.ordinal_in_words(amount, british=style.british) for amount in amounts]
        return [numbers.ordinal_in_digits(amount) for amount in amounts]
    if isinstance(node, Date):
        return _dates(node, style)
    pattern = node.format if isinstance(node, Time) else None
    return [dates.format_time(iso, pattern, british=style.british) for iso in _values(node, node.word)]


def _values(node: Numbered, own: Any) -> Sequence[Any]:
    return node.span.values if node.span else (own,)


def _numbers(amounts: Sequence[float], node: Numbered, style: Style, *, small_in_words: bool) -> list[str]:
    """Write numbers that stand together all in words or all in digits: "three to five", "5 to 12"."""
    small = small_in_words and all(amount in range(10) for amount in amounts)
    if small if node.spelled is None else node.spelled:
        return [numbers.in_words(amount, british=style.british) for amount in amounts]
    scaled = [numbers.compacted(amount) if node.compact else (amount, "") for amount in amounts]
    return [f"{numbers.format_number(amount)} {scale}".rstrip() for amount, scale in scaled]


def _measures(node: Value, lexicon: Lexicon, style: Style) -> list[str]:
    texts = _numbers(_values(node, node.amount), node, style, small_in_words=False)
    unit = "percent" if node.unit == "%" and node.spelled else node.unit
    if unit is None:
        return texts
    if unit in usage.words("units.unspaced"):
        return [text + unit for text in texts]
    if singular := unit_noun(unit, lexicon):
        unit = singular if abs(node.amount) == 1 else unit if lexicon.is_plural(unit) else lexicon.plural(unit)
    return [*texts[:-1], f"{texts[-1]} {respelled(unit, 'unit') if style.british else unit}"]


def _money(amount: float, node: Money, style: Style) -> str:
    if node.spelled:
        return numbers.money_in_words(amount, node.currency, british=style.british)
    size, scale = numbers.compacted(abs(amount)) if node.compact else (0, "")
    if not scale:
        return numbers.format_money(amount, node.currency)
    return f"{'-' * (amount < 0)}{numbers.currency_sign(node.currency)}{numbers.format_number(size)} {scale}"


def _durations(node: Duration, style: Style) -> list[str]:
    lengths = [durations.parts_of(amount, node.unit, carried=not node.span) for amount in _values(node, node.amount)]
    sizes = iter(_numbers([size for parts in lengths for size, _ in parts], node, style, small_in_words=True))
    if len(lengths) > 1 and len({unit for parts in lengths for _, unit in parts}) == 1:
        *others, last = sizes
        return [*others, f"{last} {_unit(*lengths[-1][0])}"]
    texts = []
    for parts in lengths:
        *others, last = (f"{next(sizes)} {_unit(size, unit)}" for size, unit in parts)
        serial = "," if len(others) > 1 and not style.british else ""
        texts.append(f"{', '.join(others)}{serial} and {last}" if others else last)
    return texts


def _unit(size: float, unit: str) -> str:
    return unit if size == 1 else f"{unit}s"


def _dates(node: Date, style: Style) -> list[str]:
    isos = _values(node, node.word)
    today = (style.today or date.today()) if node.relative else None
    if node.format is None or (today and all(dates.near_day(iso, today) for iso in isos)):
        return dates.format_dates(isos, british=style.british, today=today)
    return [dates.format_date(iso, node.format, british=style.british) for iso in isos]
