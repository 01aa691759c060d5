"""Show a typed value in one wording: "four" in "{count}-star", "two-year" in "a {measure} warranty"."""

import re
from functools import lru_cache

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.date_reading import read_date
from realizer.english.dates import format_date
from realizer.english.numbers import spell_count
from realizer.tables.frames.frame import Frame, ValueType
from realizer.tables.frames.placeholders import Shown, members, show, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.units import Unit, grouped, unit_table
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret.values import Value

_COUNTS = ("number", "count")
_NUMERIC = (*_COUNTS, "amount", "measure")
_OPEN = ("name", "names", "anything", "code")  # the placeholders that fit any value
_DATES = ("date", "year", "time")
_VERBATIM = (*_NUMERIC, *_DATES, "code", "quote", "period", "span", "since")
_LISTING = ("name", "award", "anything", "value", "team", "event", "phrase")
_BARE_COUNT = re.compile(r"[a-z]+s \{(number|count)\}")  # "sleeps four"


def displayed(value: Value, wording: Wording, frame: Frame, key: str, keep_gloss: bool = False) -> Shown | None:
    """Return a value as a wording shows it, or None if it does not fit. `key` is its slot's."""
    placeholder, words, text = wording.type, frame.words, (wording.type == "code" and value.typed) or value.text
    if not placeholder or value.answer is not None:
        return None
    if value.type is ValueType.PROSE and frame.kind != "person":
        return show(text, "quote", words) if placeholder in ("quote", *_OPEN) else None
    if value.type is ValueType.CODE and not text.isdecimal():
        shown = show(text, "code" if placeholder in _OPEN else placeholder, words)
        is_date = shown is not None and shown.type in ("date", "year")
        return (None if placeholder in _DATES else Shown(text)) if is_date else shown
    if _would_be_misread(text, value.type, wording, frame, key):
        return None
    if frame.kind == "person" and placeholder not in _VERBATIM and _ends_in_a_stop(text, words):
        text = text[:-1]
    if placeholder == "value" and frame.topic in ("birth", "death") and pattern("whereabouts").match(text):
        text = text[0].lower() + text[1:]
    if placeholder in _COUNTS and wording.next_word:
        text = re.sub(r"(?<=\d)\.0+$", "", text)
    keep_gloss |= frame.kind == "person" and pattern("other_roles").search(text) is not None and frame.topic == "sport"
    if not keep_gloss and placeholder not in _VERBATIM:
        text = without_gloss(text, words, places=frame.known)
    shown = show(text, placeholder, words)
    if shown is None and placeholder == "date" and frame.kind == "person":
        about, _, rest = text.partition(" ")
        if about in word_list("about") and (date := read_date(rest)):
            return Shown(f"around {date.text}", type="year")
        return _noted_date(text, words) if all(each.type != "occasion" for each in frame.wordings) else None
    if shown is None or (shown.type == "date" and not frame.own and wording.text.endswith(" on the {name}")):
        return None
    first, _, rest = shown.text.partition(" ")
    if (
        rest
        and placeholder in ("code", "numeral", "numbered")
        and f" {first.lower()} {{{placeholder}}}" in wording.text
    ):
        return shown._replace(text=rest)  # not "in room Room 4"
    start, _, last = shown.text.rpartition(" ")
    if start and f" {last.lower()}" == wording.next_word and value.type is ValueType.TEXT and not shown.quoted:
        return shown._replace(text=start)  # not "the Glow Tour tour"
    if shown.text != text and shown.text == text.lower() and key.rpartition(" ")[2] in word_list("named_slots"):
        return shown._replace(text=text)
    if shown.type == "year" and shown.text.partition(" ")[0] in word_list("about"):
        return shown._replace(text=f"around {shown.text.partition(' ')[2]}")
    if shown.type == "year" and frame.kind == "person" and re.fullmatch(r"\d{3}0s", shown.text):
        return shown._replace(text=f"the {shown.text}")
    if shown.type == "number" and value.type in (ValueType.NUMBER, ValueType.MONEY):
        is_year_like = placeholder not in _NUMERIC and re.fullmatch(r"[12]\d{3}", text)
        is_label = placeholder in ("code", "numeral")
        return shown if is_label or is_year_like else shown._replace(text=_quantity(text, wording, words))
    if frame.format and value.type is ValueType.DATE and (date := read_date(text)) and date.day:
        return shown._replace(text=format_date(f"{date.year:04}-{date.month:02}-{date.day:02}", frame.format))
    if frame.role is Role.PLACE and placeholder == "value" and not shown.article and (place := as_place(text, words)):
        return place
    if shown.article == "the" and not frame.known and text.islower() and " of " in text:
        return shown._replace(article="")  # "breach of contract"
    if placeholder in _NUMERIC and not frame.known and (value.type is ValueType.TIME or _is_address(text)):
        return None
    if placeholder in _NUMERIC and not frame.known and wording.next_word and re.fullmatch(r"\d\d:\d\d", text):
        return None  # not "has 19:42 sent"
    if placeholder == "measure" and wording.next_word and _runs_on(text):
        return None
    if placeholder == "anything" and not (frame.known or shown.article) and _is_one_thing(text, key, words):
        return show(text, "thing", words) if wording.text.endswith("}") else shown
    if frame.topic != "record" and (value.is_member or (frame.topic != "sport" and _ends_in_its_town(text, words))):
        return shown
    is_list = value.type is ValueType.LIST and frame.value_type is ValueType.LIST
    is_list |= frame.topic == "sport" and vocabulary().nationalities.keys() >= set(text.lower().split(", "))
    if placeholder in _LISTING and "," in text and shown.text == text and (is_list or _holds_a_list(key, words)):
        parts = members(text)
        return shown._replace(text=listed(parts), plural=len(parts) > 1)
    return shown


def _would_be_misread(text: str, value_type: ValueType, wording: Wording, frame: Frame, key: str) -> bool:
    """Say whether a value has the shape that a placeholder asks for, but means something else in this slot."""
    placeholder, is_person = wording.type, frame.kind == "person"
    if placeholder in _NUMERIC and not frame.known and _lists_years(text, key):
        return True
    if placeholder in _COUNTS:
        is_sum = bool(wording.next_word) and not frame.known and _counts_nothing(text, key, frame.words)
        return is_sum or _assumes_a_unit(wording, frame, key) or (is_person and _is_year_of_a_life(text, frame))
    if placeholder in _DATES:
        return value_type is ValueType.NUMBER and _is_tally(text, frame, key)
    if placeholder in _LISTING and is_person:
        return _is_tally_of(text, frame) or (placeholder == "value" and _starts_with_its_date(text, frame))
    return placeholder in ("nouns", "term") and frame.topic == "record" and _is_qualified(text, frame, key)


def _ends_in_its_town(text: str, words: Words) -> bool:
    """Say whether a cell is one building or body and its place: "Elm Museum, Boston"."""
    name, _, town = text.partition(", ")
    if " " not in name or not town.istitle() or "," in town:
        return False
    head = name.partition(" of ")[0].rpartition(" ")[2].lower()
    is_town = "proper" in words.classes(town.lower()) and words.lexicon.noun_class(town.lower()) == "location"
    return is_town and words.lexicon.noun_class(head) in ("artifact", "group")


def _noted_date(text: str, words: Words) -> Shown | None:
    """Show a date that has a note in brackets or a place: "4 May 2011 (aged 20)", "4 May 2011, Dalby"."""
    if re.search(r"\d{4}, [A-Z]", text):
        return show(text, "occasion", words)
    date, bracket, note = text.partition(" (")
    shown = show(date, "date", words) if note.endswith(")") and re.search(r"\d{4}", date) else None
    return shown and shown._replace(text=shown.text + bracket + note)


def _assumes_a_unit(wording: Wording, frame: Frame, key: str) -> bool:
    """Say whether a shipped wording adds a unit that its column leaves open: `duration: 60` may not be minutes."""
    if frame.own or frame.topic != "record" or key.rpartition(" ")[2] not in word_list("unitless_columns"):
        return False
    units = unit_table().units
    return wording.next_word[1:] in units and units.keys().isdisjoint(key.split())


def _counts_nothing(number: str, key: str, words: Words) -> bool:
    """Say whether a number under a plural is a sum, and no count: `returns: 611.75`, `closed sales: 84000`."""
    tokens = key.split()
    plurals = [each for each in tokens if words.lexicon.is_plural(each)]
    if not plurals or not unit_table().units.keys().isdisjoint(plurals) or pattern("counting_slots").fullmatch(key):
        return False
    if plurals[-1] in word_list("sums") and re.match(r"[\d,]{4}|\d+\.\d*[1-9]", number):
        return True
    return pattern("uncounts").fullmatch(number) is not None and not pattern("averaged_slots").search(key)


def _is_qualified(text: str, frame: Frame, key: str) -> bool:
    """Say whether a comma adds a size or a place to one thing, and so makes no list: "Chocolate fudge, 8 inch"."""
    if frame.own or frame.value_type is ValueType.LIST or _holds_a_list(key, frame.words):
        return False
    return pattern("qualified_things").fullmatch(text) is not None


def _runs_on(measure: str) -> bool:
    """Say whether a thing's name follows the unit, as in "1 TB SSD", so that no other word can."""
    parts = re.fullmatch(r"[\d.,]+ ?([A-Za-z]+) ([A-Za-z]+)( [A-Za-z]+)*", measure)
    units = unit_table().units
    if parts is None or parts[2] in FUNCTION_WORDS or f"{parts[1]} {parts[2]}".lower() in units:
        return False
    return parts[1].lower() in units and parts[2].lower() not in units


def _is_address(text: str) -> bool:
    """Say whether a name follows a number, as in "8 Vine Close"."""
    parts = re.match(r"\d+ ([A-Z][a-z]+) [A-Z]", text)
    return parts is not None and parts[1].lower() not in unit_table().units


def _is_tally(number: str, frame: Frame, key: str) -> bool:
    """Say whether a bare number is no year, as in `received: 114`. A life or a place may be of any age."""
    if frame.topic == "record" and frame.name in word_list("sums_or_dates"):
        return True
    if not frame.known and pattern("sums_paid").fullmatch(key):
        return True
    is_recent = not frame.known or (frame.kind == "any" and frame.topic == "making")
    return is_recent and not re.fullmatch(r"1\d{3}|20\d\d", number)


def _lists_years(text: str, key: str) -> bool:
    """Say whether a number is the year of something that nobody has by the thousand: `national finals: 2018`."""
    return key.rpartition(" ")[2] in word_list("dated_plurals") and re.fullmatch(r"(1[89]|20)\d\d", text) is not None


def _starts_with_its_date(text: str, frame: Frame) -> bool:
    """Say whether a cell has both a date and more, under a slot that holds either: "1949 to Peru"."""
    return pattern("dated_remarks").match(text) is not None and any(each.type == "date" for each in frame.wordings)


def _is_tally_of(text: str, frame: Frame) -> bool:
    """Say whether a cell is a count with a note, under a slot that holds counts or names: "4 (2 adopted)"."""
    counts = any(each.type in _COUNTS and not each.context for each in frame.wordings)
    return counts and pattern("noted_counts").match(text) is not None


def _is_year_of_a_life(number: str, frame: Frame) -> bool:
    """Say whether a number is a year under a slot that holds more than counts: `convictions: 1934`."""
    is_year = re.fullmatch(r"1[5-9]\d\d|20[0-3]\d", number) is not None and not frame.own and frame.topic != "record"
    return is_year and any(each.type in ("date", "year", "name") for each in frame.wordings)


def _ends_in_a_stop(text: str, words: Words) -> bool:
    """Say whether a cell's last full stop follows a whole word, and no abbreviation."""
    last = text.rpartition(" ")[2]
    return last.endswith(".") and len(last) > 4 and last[:-1].isalpha() and "noun" in words.classes(last[:-1].lower())


def _is_one_thing(text: str, key: str, words: Words) -> bool:
    """Say whether a value is an object or a person, and needs "a": `defect: cracked mirror`, but not `roof: felt`."""
    tokens = text.split()
    if not re.fullmatch("[a-z][a-z -]+(?<!ing)(?<![^s]s)", text) or not FUNCTION_WORDS.isdisjoint(tokens):
        return False
    noun_class = words.lexicon.noun_class(text)
    is_doer = noun_class == "person" and key.endswith((" by", " to"))
    is_listed = tokens[-1] in word_list("counted_nouns") and bool(tokens[1:] or key.endswith("s"))
    return (noun_class == "artifact" or is_doer or is_listed) and word_list("manner_columns").isdisjoint(key.split())


def as_place(text: str, words: Words) -> Shown | None:
    """Return a place with "the" if it is no name: "living room", "Loading dock"."""
    tokens = text.lower().split()
    is_common = text[1:].islower() and (text.islower() or len(tokens) > 1) and all(map(words.is_common, tokens))
    is_plain = is_common and len(tokens) <= 3 and FUNCTION_WORDS.isdisjoint(tokens) and "".join(tokens).isalpha()
    is_built = is_plain and words.is_count_noun(text.lower()) and words.lexicon.noun_class(tokens[-1]) == "artifact"
    return Shown(text.lower(), "the") if is_built else None


def _quantity(text: str, wording: Wording, words: Words) -> str:
    """Write a count under ten in words, a measure before a noun with a hyphen, and any other number with commas."""
    number, _, unit = text.partition(" ")
    noun = wording.next_word[1:]
    if len(unit) > 2 and wording.before_noun and unit_table().units.get(unit, Unit(unit)).style == "noun":
        return f"{_in_words(number)}-{words.lexicon.singular(unit).replace(' ', '-')}"
    if unit in word_list("counted_units") or f"{unit}s" in word_list("counted_units"):
        return f"{_in_words(number)} {unit}"
    if wording.type in _COUNTS and wording.verb != "be" and _BARE_COUNT.fullmatch(wording.text):
        return _in_words(text)
    if wording.type not in _COUNTS or not noun:
        return grouped(text)
    is_symbol = noun in unit_table().units and unit_table().units[noun].style != "noun"
    is_signed = re.search(r"[^\s]\{(number|count)\}", wording.text)
    if noun in FUNCTION_WORDS or is_symbol or is_signed or noun == "{kind}":
        return grouped(text)
    if text == "0":
        is_object = (
            wording.verb != "be" and re.match(r"(has |had )?(\w+ )?\{", wording.text) and not wording.preposition
        )
        return text if wording.next_word[0] != " " else "no" if is_object else "zero"
    return _in_words(text)


def _in_words(number: str) -> str:
    return spell_count(int(number)) if re.fullmatch("[1-9]", number) else grouped(number)


@lru_cache(maxsize=1024)
def _holds_a_list(key: str, words: Words) -> bool:
    """A comma parts the members of a cell whose slot is a plural, but titles may hold commas of their own."""
    is_plural = words.lexicon.is_plural(key) or key in word_list("list_slots")
    return is_plural and not key.endswith(tuple(word_list("unsplit_plurals")))
