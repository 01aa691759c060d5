"""Tell when two rows get the same text but for their values.

Matching, planning, building and the grammar never ask what a plain value is. They ask which wordings fit it, whether
it has an article or a comma, whether its date has come, and the like. A row's key holds the answers:

    Oak Lamp 3, $12.50, red, yes      a capitalised name; an amount; an adjective; "yes"
    Iris Rug 7, $80.25, blue, yes     the same key
    Iris Rug 8, $1,080, blue, no      another: a comma, and "no"

A value that those stages do look into (a type, a gender, a list, words that another value has too) goes into the key
as it stands. So a stage that starts to ask something new of a value must have that added here.
"""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from realizer.english import usage
from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.tables.frames.frame import Frame, Rule, ValueType
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import vocabulary
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.entity import is_in_name
from realizer.tables.interpret.statements import Item, extent
from realizer.tables.interpret.subjects import Reading
from realizer.tables.interpret.tense import is_ahead, is_behind
from realizer.tables.interpret.values import Value
from realizer.tables.planning.merging import CHARACTERS_IN_A_VALUE

_PLAIN = re.compile(r"[\w$€£¥₹#+−-](?:[\w .'’/&%:@°$€£+–-]|(?<=\d),(?=\d| \d| at \d))*")
_LONGEST = 200  # characters in a plain text
_WORD = re.compile(r"\w+")
_LEADING = FUNCTION_WORDS | {"0", "1", "one", "no"}  # a text that starts with one of these may be built otherwise
_LOOKED_INTO = (Role.TYPE, Role.GENDER, Role.CITIZENSHIP, Role.SPORT, Role.STATUS)
_AMOUNTS = (ValueType.NUMBER, ValueType.MONEY, ValueType.DATE, ValueType.YEAR, ValueType.TIME)


class Look(NamedTuple):
    """A value as the later stages see it. `traits` is None if they see all of it.

    `shown` has it in each wording of its frame, and `parts` are what it may have in common with another value.
    """

    traits: Hashable | None
    shown: dict[Wording, Shown | None]
    parts: frozenset[object]


class Likeness(NamedTuple):
    """`open` has the cells that may differ between two rows with this `key`, by their position."""

    key: Hashable
    open: dict[int, Look]
    unsaid: set[int]  # the cells that only the subject's name says, and of which the key holds nothing


def likeness(reading: Reading) -> Likeness:
    """Return the key of a row that has one value in each column, and no qualifiers."""
    _, cells, row, naming, entity, headlines, _ = reading
    key: list[Hashable] = [naming.phrase, naming.guess, *_entity_traits(reading)]
    looks, unsaid = {}, set()
    named = set(map(id, naming.cells))
    for n, cell in enumerate(cells):
        is_name = id(cell) in named
        is_in = is_name or is_in_name(cell, entity)
        key += cell.fact.slot, cell.column.slot, cell.frame, cell.value.type, is_name, is_in, len(cell.implied)
        if is_in and not headlines:
            unsaid.add(n)
            continue
        looks[n] = _look(cell.frame, cell.value, cell.fact.key, entity.today)
        if cell.frame.has_rules:
            key += [row.settled(rule, bool) for rule in cell.frame.source if isinstance(rule, Rule)]
    key += [row.settled(rule, bool) for rule in headlines]
    for context in sorted({context for n in looks for context in _contexts(cells[n].frame)}):
        key += [re.search(context, f"{cell.fact.key}\n{cell.fact.value[:100]}") is None for cell in cells]
    shared = _shared([_subject_parts(reading), *(look.parts for look in looks.values())])
    is_open = {n: look for n, look in looks.items() if look.traits and shared.isdisjoint(look.parts)}
    key += [is_open[n].traits if n in is_open else (cells[n].fact.value, cells[n].value) for n in looks]
    if entity.kind == "person":  # a sentence is not to start with the same word as the one before
        key += shared & _words(entity.name.text), " " in entity.name.text
    return Likeness(tuple(key), is_open, unsaid)


def shape(shown: Shown) -> Hashable:
    """Return what grammar and punctuation depend on: the text itself, unless it is plain."""
    text = shown.text
    if shown.quoted or not _is_plain(text):
        return shown
    first, start, end = text.partition(" ")[0], text[0], text[-1]
    takes_apostrophe = text.endswith(("'s", "’s")) or (end in "sS" and bool(shown.article or shown.plural))
    return (
        *shown[1:],
        (first, first == text) if first.lower() in _LEADING else None,
        (start.isdigit(), start.isupper(), start.isascii(), text.islower()) if start.isalnum() else start,
        None if end.isalnum() else end,
        takes_apostrophe,
        len(text) == 1,
        "," in text and text.count(", "),
        "," in text,
    )


def _is_plain(text: str) -> bool:
    return len(text) <= _LONGEST and _PLAIN.fullmatch(text) is not None


def names(reading: Reading) -> list[Shown]:
    """Return what the subject is called, as far as that comes from its row: its name, and perhaps its surname."""
    entity = reading.entity
    return [entity.name, *([entity.short] if entity.short and not entity.short.article else [])]


def _entity_traits(reading: Reading) -> list[Hashable]:
    entity = reading.entity
    short = entity.short if entity.short and entity.short.article else None
    facts = entity.kind, entity.pronoun, entity.past, entity.ahead, entity.today, entity.current, entity.introduced
    return [
        reading.reader,
        *facts,
        entity.happened,
        entity.retired,
        entity.veteran,
        entity.neutral,
        entity.loose,
        entity.unhappened,
        entity.lapsed,
        entity.noun,
        short,
        tuple(map(shape, names(reading))),
    ]


@lru_cache(maxsize=2048)
def _look(frame: Frame, value: Value, slot: str, today: date) -> Look:
    if value.answer is not None:
        return Look(None, {}, frozenset())
    shown = {wording: displayed(value, wording, frame, slot) for wording in frame.wordings}
    ways = [each for each in dict.fromkeys(shown.values()) if each]
    texts = {value.text, *(each.text for each in ways)}
    days = {text.partition(" at ")[0] for text in texts if value.type is ValueType.DATE}
    parts = frozenset(
        (frame, *days, *map(str.lower, texts), *(() if value.type in _AMOUNTS else _words(" ".join(texts))))
    )
    if _is_looked_into(frame) or not _is_plain(value.text) or not texts.isdisjoint(_idiom_objects()):
        return Look(None, shown, parts)
    first_word = value.text.partition(" ")[0]
    traits = (
        tuple(each and ways.index(each) for each in shown.values()),
        tuple((shape(each), each.text.count(" ") > 2, extent(Item((), "", each, ()))) for each in ways),
        value.typed in ("", value.text),
        len(value.text) // CHARACTERS_IN_A_VALUE,
        is_ahead(value.text, today),
        is_behind(value.text, today),
        first_word.isalpha() and frame.words.lexicon.noun_class(first_word) == "time",
    )
    return Look(traits, shown, parts)


@lru_cache(maxsize=1024)
def _is_looked_into(frame: Frame) -> bool:
    """Say whether a frame's value may become the opening's noun, or be said by that noun or by a pronoun."""
    return frame.role in _LOOKED_INTO or any(each.classifies or each.type == "genre" for each in frame.wordings)


@lru_cache(maxsize=1024)
def _contexts(frame: Frame) -> tuple[str, ...]:
    """Return the patterns that a frame's wordings look for in the other cells."""
    return tuple(vocabulary().contexts[each.context] for each in frame.wordings if each.context)


@cache
def _idiom_objects() -> frozenset[str]:
    """Return the words with which a preposition makes a phrase of another sort: in "addition"."""
    return frozenset(each.partition(" ")[2] for each in usage.words("prepositions.opening"))


def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def _subject_parts(reading: Reading) -> frozenset[object]:
    """Return the words for the subject with which values are compared."""
    entity, record = reading.entity, reading.reader.recognition.kind or reading.reader.frames.own
    nouns = _nouns(entity.noun, record.words)
    return nouns | _words(entity.name.text) if entity.kind == "person" else nouns


@lru_cache(maxsize=256)
def _nouns(noun: str, others: tuple[str, ...]) -> frozenset[str]:
    return _words(" ".join((noun, *others)))


def _shared(sets: Sequence[frozenset[object]]) -> frozenset[object]:
    """Return what is in more than one of the sets."""
    if len(frozenset().union(*sets)) == sum(map(len, sets)):
        return frozenset()
    return frozenset(part for part, count in Counter(part for each in sets for part in each).items() if count > 1)
