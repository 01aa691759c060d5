"""Recognise the kind of record that a table is, from its columns together, its type and its file's name.

`order_id, customer, carrier, total` is an order: its first column has one of that kind's words, and the kind knows its
other columns. `stars, rooms` is one of the hotel's signs. A kind needs such evidence and must know enough of the
columns, so that no wording is used in another sense than it was written for.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from realizer.facts.sample import Sample
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import Column, column_key, column_words, ending, lookups, read_column
from realizer.tables.frames.frame import RecordKind
from realizer.tables.frames.kinds import kind_like, kinds_called, kinds_signed, shipped_kind
from realizer.tables.frames.words import Words
from realizer.tables.interpret.profile import NO_PROFILE, profile

_MOST_COLUMNS = 200  # that are looked at
_FEW_NAMES = 0.5  # different values for each row
_MOST_CANDIDATES = 6  # kinds whose files are read
_STATED, _FIRST_COLUMN, _FILE_NAME, _SIGN, _OTHER_COLUMN = 4.0, 3.0, 2.0, 2.0, 0.5  # the weight of each evidence
_COVERAGE = 6.0  # the weight of knowing all columns


class Recognition(NamedTuple):
    """`own_noun` is what the table itself calls a row, as `trail_name` does. `file_noun` is its file's word for one."""

    kind: RecordKind | None = None
    own_noun: str = ""
    file_noun: str = ""

    @property
    def prefixes(self) -> tuple[str, ...]:
        """The words that may stand before any column's name, longest first."""
        names = {self.own_noun, *((self.kind.noun, *self.kind.words) if self.kind else ())}
        return tuple(sorted((slot_key(name) for name in names if name), key=lambda name: (-len(name), name)))


def recognise(table: Table, facts: Sequence[Fact], frames: Frames) -> Recognition:
    """Return what a table's rows are. Triples and Wikidata's entities are left to the general frames."""
    if table.triples or any(slot in column_words("encyclopedic") for fact in facts for slot, _ in fact.qualifiers):
        return Recognition()
    given = (slot for slot, _ in table.sample.columns) if table.sample else table.slots
    slots = tuple(dict.fromkeys((*given, *(fact.slot for fact in facts))))[:_MOST_COLUMNS]
    if table.sample and len(slots) > 3 * len(table.slots):  # rows with columns of their own
        slots = table.slots[:_MOST_COLUMNS]
    types = tuple(slot_key(fact.value[:60]) for fact in facts[:_MOST_COLUMNS] if fact.key in column_words("types"))
    stated = tuple(word for word in types if kinds_called(word))
    return _recognised(slots, stated, table.sample, frames)


@lru_cache(maxsize=256)
def _recognised(slots: tuple[str, ...], types: tuple[str, ...], sample: Sample | None, frames: Frames) -> Recognition:
    words = frames.words
    columns = [read_column(slot, words) for slot in slots]
    told = [column for column in columns if not column.is_("row_numbers") and not column.is_("housekeeping")] or columns
    is_shared = profile(sample).get(told[0].slot, NO_PROFILE).distinct < _FEW_NAMES  # each row is a thing of that one's
    own_noun, file_name = "" if is_shared else _own_noun(told, words), sample.name if sample else ""
    file_words = [words.lexicon.singular(word) for word in re.findall("[a-z]{3,}", slot_key(file_name))]
    file_noun = next((word for word in file_words[-1:] if is_row_noun(word, words)), "")
    if not own_noun and any(column.tokens[0] == file_noun and column.tokens[1:] for column in told):
        own_noun = file_noun  # `brewery_type` in breweries.csv
    if frames.own.like:
        return Recognition(kind_like(frames.own.like, words), frames.own.noun or own_noun, file_noun)
    if any(column.is_("encyclopedic") for column in columns):
        return Recognition(None, frames.own.noun or own_noun)
    evidence = _evidence(told, types, file_words, own_noun, words)
    scored = []
    for name, weight in sorted(evidence.items(), key=lambda each: (-each[1], each[0]))[:_MOST_CANDIDATES]:
        kind = shipped_kind(name, words)
        if (coverage := _coverage(Recognition(kind, own_noun), told, weight, frames)) is not None:
            scored.append((weight + _COVERAGE * coverage, kind))
    best = max(scored, key=lambda each: each[0], default=(0.0, None))[1]
    if best and own_noun and (_is_called(best, own_noun) or _lists(best, told[0], words)):
        own_noun = own_noun if column_key(own_noun) in map(column_key, best.words) else ""
    return Recognition(best, frames.own.noun or own_noun, file_noun)


def _evidence(
    columns: list[Column], types: tuple[str, ...], file_words: list[str], own_noun: str, words: Words
) -> Counter[str]:
    named = [(word, _STATED) for word in types]
    named += [(word, _FILE_NAME) for word in (" ".join(file_words), *file_words[-1:])]
    for n, column in enumerate(columns):
        size = ending(column.tokens, "identifiers") or ending(column.tokens, "names")
        word = " ".join(column.tokens[: len(column.tokens) - size])
        named.append((word, _FIRST_COLUMN if n == 0 or word == own_noun else _OTHER_COLUMN))
    evidence: Counter[str] = Counter()
    for word, weight in named:
        for name in kinds_called(word) if word else ():
            evidence[name] = max(evidence[name], weight)  # type: ignore[assignment]
    keys = ([each.key for each in lookups(column, (own_noun,), words)] for column in columns)
    for name, signs in kinds_signed(keys).items():
        evidence[name] += _SIGN + min(signs - 1, 4) / 4  # type: ignore[assignment]
    return Counter({name: weight for name, weight in evidence.items() if weight > _OTHER_COLUMN})


def _coverage(recognition: Recognition, columns: list[Column], evidence: float, frames: Frames) -> float | None:
    """Return the share of the columns that a kind knows, or None if that is too few to believe in it."""
    kind, prefixes = recognition.kind, recognition.prefixes
    assert kind is not None
    own = general = rest = 0
    for column in columns:
        keys = [each.key for each in lookups(column, prefixes, frames.words)]
        if any(key in kind.index for key in keys) and not column.is_("names"):
            own += 1
        elif column.text in prefixes or not _naming_keys().isdisjoint(keys):
            continue
        elif any(frames.find(key, kind.kind) for key in keys):
            general += 1
        else:
            rest += 1
    total = own + general + rest
    is_other = recognition.own_noun and not _is_called(kind, recognition.own_noun)
    if is_other and not _lists(kind, columns[0], frames.words):
        evidence -= _SIGN / 2
    needed = 0.2 if evidence >= _FIRST_COLUMN + _SIGN - 1 else 0.34 if evidence >= _SIGN else 0.6
    is_general = general > own and not rest
    return None if not total or own < needed * total or is_general else (own + general / 2) / total


def _naming_keys() -> frozenset[str]:
    lists = ("names", "identifiers", "given_names", "family_names", "middle_names")
    return frozenset(column_key(each) for name in lists for each in column_words(name))


def _is_called(kind: RecordKind, noun: str) -> bool:
    return not {column_key(noun), noun.rpartition(" ")[2]}.isdisjoint(map(column_key, (kind.noun, *kind.words)))


def _lists(kind: RecordKind, column: Column, words: Words) -> bool:
    return any(each.key in kind.index for each in lookups(column, (), words))


def _own_noun(columns: list[Column], words: Words) -> str:
    """Return the noun of a first column such as `order_id` or `trail_name`, after any bare `id`, or else ""."""
    typed = (column for column in columns[1:3] if column.tokens[1:] and column.tokens[-1] == "type")
    nouns = (noun for column in typed if is_row_noun(noun := " ".join(column.tokens[:-1]), words))
    nouns = (noun for noun in nouns if noun not in column_words("attributes"))
    if words.lexicon.is_person(columns[0].text) and not any(column.ends_in("names") for column in columns):
        return next(nouns, "")  # a holder and an account type are an account's
    for n, column in enumerate(columns[:2]):
        size = ending(column.tokens, "names") or (0 if n else ending(column.tokens, "identifiers"))
        noun = " ".join(column.tokens[: len(column.tokens) - size])
        if noun or not column.is_("identifiers"):
            is_other_name = column.is_("given_names") or noun in column_words("other_names")
            return noun if size and not is_other_name and is_row_noun(noun, words) else ""
    return ""


def is_row_noun(noun: str, words: Words) -> bool:
    """Say whether a row could be called by this noun."""
    tokens = noun.split()
    is_known = 0 < len(tokens) <= 3 and all(map(words.is_common, tokens)) and "noun" in words.classes(tokens[-1])
    is_known = is_known and (len(tokens) == 1 or "adjective" not in words.classes(tokens[-1]))
    return is_known and not words.lexicon.is_plural(noun) and column_words("vague_nouns").isdisjoint(tokens[-1:])
