"""Recognise the kind of record that a table is, from its columns together, its type and its file's name.

Each kind that knows some of the columns gets a score:

    + for each column that it knows, more the fewer kinds do: `isbn` tells much, and `date` little
    - for each column that it does not know, in the same way
    + for its signs, such as `stars` with `rooms`, and for its words in `order_id`, a `type` or the file's name

A real file has many columns of its own, so these count for little against a kind that its name or two signs show.
With no sign, a kind must know nearly all columns.
The best kind is taken if it scores enough, so that no wording is used in another sense than it was written for. Its
noun is a claim of its own ("is a hotel"), and needs a higher score. The weights are those that did best on the
project's own descriptions, when each record's true kind was also hidden in turn.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from realizer.facts.sample import Sample
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import Column, column_key, column_words, ending, lookups, read_column
from realizer.tables.frames.frame import RecordKind
from realizer.tables.frames.general import entries, general_frames
from realizer.tables.frames.kinds import kind_like, kinds_called, kinds_with, listing, rarity, shipped_kind
from realizer.tables.frames.words import Words
from realizer.tables.interpret.profile import NO_PROFILE, ColumnProfile, profile

_MOST_COLUMNS = 200  # that are looked at
_FEW_NAMES = 0.5  # different values for each row
_STATED, _FIRST_COLUMN, _FILE_NAME, _OTHER_COLUMN = 12.0, 9.0, 7.0, 1.5  # for a kind's word, by where it stands
_SIGN, _FURTHER_SIGN, _MOST_SIGNS = 4.0, 0.8, 4
_UNKNOWN_COLUMN = 2.5  # against each kind, for a column that none knows
_OWN_COLUMN = 0.3  # what is left of that in a file whose name or signs show the kind
_WIDE = 9  # columns, from which on signs can do that
_TELLING = 3  # kinds that know a column, up to which it is also known after another word: `uk_air_date`
_MOST_MISSES = 6  # columns that count against a kind, so that a wide file can be recognised
_COMMON = 25  # kinds that know a column, from which on it alone makes none a candidate
_KNOWN_FOR_A_MISS = (4, 1)  # columns that a kind with no sign must exceed: if no word names it, and if one does
_NO_ONE = ("place", "restaurant", "species")  # classes of which no row starts with a first and a last name
_ENOUGH, _SURE = 9.0, 12.5
_SURE_OF_A_PRODUCT = 22.0  # that no word names: a mouse has the columns of a pair of headphones
_IN_A_LONE_ROW = 1.0  # more is needed where no file shows what the columns hold


class Recognition(NamedTuple):
    """`own_noun` is what the table itself calls a row, as `trail_name` does. `file_noun` is its file's word for one."""

    kind: RecordKind | None = None
    own_noun: str = ""
    file_noun: str = ""
    is_sure: bool = True  # False where a similar kind is as likely, so that only the wordings are to be trusted
    is_named: bool = True  # False where no column, type or file has a word for the kind

    @property
    def prefixes(self) -> tuple[str, ...]:
        """The words that may stand before any column's name, longest first."""
        return _prefixes(self.own_noun, self.kind)


@lru_cache(maxsize=256)
def _prefixes(own_noun: str, kind: RecordKind | None) -> tuple[str, ...]:
    names = {own_noun, *((kind.noun, *kind.words) if kind else ())}
    names |= {kind.noun.rpartition(" ")[2]} if kind else set()  # a field trip's `trip_date`
    return tuple(sorted((slot_key(name) for name in names if name), key=lambda name: (-len(name), name)))


class _Named(NamedTuple):
    """The kinds whose words a table has, each with the weight of its best place, and those that name its file."""

    weights: dict[str, float]
    by_file: frozenset[str]
    denied: frozenset[str] = frozenset()


def recognise(table: Table, facts: Sequence[Fact], frames: Frames) -> Recognition:
    """Return what a table's rows are. Triples and Wikidata's entities are left to the general frames."""
    if table.triples or any(slot in column_words("encyclopedic") for fact in facts for slot, _ in fact.qualifiers):
        return Recognition()
    given = [slot for slot, _ in table.sample.columns] if table.sample else table.slots
    slots = tuple(dict.fromkeys((*given, *[fact.slot for fact in facts])))[:_MOST_COLUMNS]
    if table.sample and len(slots) > 3 * len(table.slots):  # rows with columns of their own
        slots = table.slots[:_MOST_COLUMNS]
    type_slots = column_words("types")
    types = [slot_key(fact.value[:60]) for fact in facts[:_MOST_COLUMNS] if fact.key in type_slots]
    stated = tuple(word for word in types if kinds_called(word))
    flags = () if table.sample else (fact.key for fact in facts[:_MOST_COLUMNS] if _is_answer(fact))
    had = frozenset(name for key in flags for name in kinds_called(key) if listing(name).words[0] == key)
    return _recognised(slots, stated, had, table.sample, frames)


def _is_answer(fact: Fact) -> bool:
    return fact.boolean or fact.value.lower() in ("yes", "no")


@lru_cache(maxsize=256)
def _recognised(
    slots: tuple[str, ...], types: tuple[str, ...], had: frozenset[str], sample: Sample | None, frames: Frames
) -> Recognition:
    """`had` are the kinds that a row has or lacks, as `warranty: no` tells, and so is not."""
    words = frames.words
    columns = [read_column(slot, words) for slot in slots]
    profiles = profile(sample)
    told = [
        column for column in columns if not _is_housekeeping(column, profiles.get(column.slot, NO_PROFILE))
    ] or columns
    is_shared = profiles.get(told[0].slot, NO_PROFILE).distinct < _FEW_NAMES  # each row is a thing of that one's
    own_noun, file_words = "" if is_shared else _own_noun(told, words), _file_words(sample, words)
    file_noun = next((word for word in file_words[-1:] if is_row_noun(word, words)), "")
    if not own_noun and any(column.tokens[0] == file_noun and column.tokens[1:] for column in told):
        own_noun = file_noun  # `brewery_type` in breweries.csv
    if frames.own.like:
        return Recognition(kind_like(frames.own.like, words), frames.own.noun or own_noun, file_noun)
    if any(column.is_("encyclopedic") for column in columns):
        return Recognition(None, frames.own.noun or own_noun)
    named = _named(told, types, file_words, own_noun)._replace(denied=had)
    score, name = _best(told, named, own_noun, sample is not None, words)
    kind = shipped_kind(name, words) if score >= _ENOUGH + _IN_A_LONE_ROW * (sample is None) else None
    if kind and (
        _is_general(Recognition(kind, own_noun), told, frames) or (not sample and _is_life(kind, told, frames))
    ):
        kind = None
    if kind and own_noun and (_is_called(kind, own_noun) or _lists(kind, told[0], words)):
        own_noun = own_noun if column_key(own_noun) in map(column_key, kind.words) else ""
    if kind and not own_noun and told[0].text in kind.words and not _lists(kind, told[0], words):
        own_noun = told[0].text if is_row_noun(told[0].text, words) else ""  # a `boat` is no "vessel"
    is_unnamed_product = kind and kind.kind == "product" and name not in named.weights
    is_sure = score >= (_SURE_OF_A_PRODUCT if is_unnamed_product else _SURE)
    return Recognition(kind, frames.own.noun or own_noun, file_noun, is_sure, name in named.weights)


def _is_housekeeping(column: Column, profile: ColumnProfile) -> bool:
    return column.is_("row_numbers") or column.is_("housekeeping") or profile.one_site


def _file_words(sample: Sample | None, words: Words) -> list[str]:
    """Return the words of a file's name, in the singular, without an end such as "-list", "_data" or "-utf8"."""
    found = [words.lexicon.singular(word) for word in re.findall("[a-z]{3,}", slot_key(sample.name if sample else ""))]
    while found[1:] and not kinds_called(" ".join(found[-2:])) and _is_filing(found[-1], words):
        found.pop()
    return found


def _is_filing(word: str, words: Words) -> bool:
    is_vague = not column_words("vague_nouns").isdisjoint((word, words.lexicon.plural(word)))
    return not kinds_called(word) and (is_vague or not words.classes(word))


def _named(columns: list[Column], types: tuple[str, ...], file_words: list[str], own_noun: str) -> _Named:
    found = [(word, _STATED) for word in types]
    ends = (" ".join(file_words[n:]) for n in range(len(file_words)))
    file_kind = next(filter(kinds_called, ends), "")  # a power plant is no plant
    found += [(file_kind, _FILE_NAME), (own_noun, _FIRST_COLUMN)]
    for n, column in enumerate(columns):
        size = ending(column.tokens, "identifiers") or ending(column.tokens, "names")
        found.append((" ".join(column.tokens[: len(column.tokens) - size]), _OTHER_COLUMN if n else _FIRST_COLUMN))
    found.sort(key=lambda each: each[1])
    named = {name: weight for word, weight in found if word for name in kinds_called(word)}
    by_noun = [name for name in kinds_called(file_kind) if listing(name).words[0] == file_kind]
    return _Named(named, frozenset(by_noun))


def _best(columns: list[Column], named: _Named, own_noun: str, in_file: bool, words: Words) -> tuple[float, str]:
    """Return the highest score, with its kind."""
    keys = (each.key for column in columns for each in lookups(column, (own_noun,), words))
    candidates = {*named.weights, *(name for key in keys if len(kinds_with(key)) < _COMMON for name in kinds_with(key))}
    if all(any(column.is_(part) for column in columns[:3]) for part in ("given_names", "family_names")):
        candidates = {name for name in candidates if listing(name).kind not in _NO_ONE}
    scores = (
        (_score(name, columns, own_noun, named, in_file, words), name) for name in sorted(candidates - named.denied)
    )
    return max(scores, key=lambda each: each[0], default=(0.0, ""))


def _score(name: str, columns: list[Column], own_noun: str, named: _Named, in_file: bool, words: Words) -> float:
    entry, known, hits, misses = listing(name), set[str](), 0.0, []
    prefixes, called = (own_noun, *entry.words), named.weights.get(name, 0)
    is_wide = in_file and len(columns) >= _WIDE
    for column in columns:
        own = tuple(prefix for prefix in prefixes if column.text.startswith(f"{prefix} "))
        keys = [each.key for each in lookups(column, own, words)]
        key = next((key for key in keys if name in kinds_with(key)), None)
        if column.text in prefixes or not _naming_keys().isdisjoint(keys):
            known.update(each for each in keys if each in ("name", "id"))
            known.update([kinds_with(key)[name]] if key and not column.is_("names") else ())
            hits += rarity(key) if is_wide and key and kinds_with(key)[name] == "number" else 0  # "episode 3"
        elif key and entry.kind != "person" and _is_personal(key, words):
            continue  # a sex and a date of birth do not show a cow
        elif key:
            known.add(kinds_with(key)[name])
            hits += rarity(key)
        elif is_wide and (key := _known_end(column, name)):
            known.add(key)
        else:
            misses.append(next((rarity(key) for key in keys if kinds_with(key)), _UNKNOWN_COLUMN))
    signs = min(sum(sign <= known for sign in entry.signs), _MOST_SIGNS)
    is_called = called >= _FILE_NAME and own_noun not in column_words("many_senses")
    is_numbered = is_called and own_noun == entry.words[0] and columns[0].ends_in("identifiers")  # `order_id`
    if (signs or is_numbered) and called >= _FIRST_COLUMN:  # these outweigh the columns that other kinds know
        misses = [min(each, _UNKNOWN_COLUMN) for each in misses]
    against = sum(misses) * min(1, _MOST_MISSES / max(len(misses), 1))
    if name in named.by_file or (is_wide and signs > 1):
        against *= _OWN_COLUMN
    is_lone = len(known - {"name", "id"}) < 2 and called < _FILE_NAME  # one column is never enough
    is_shown = signs or is_wide or name in named.by_file or called == _STATED
    is_unlike = not is_shown and len(known) <= len(misses) * _KNOWN_FOR_A_MISS[is_called]
    return (
        0 if is_lone or is_unlike or not hits else called + hits - against + _SIGN * bool(signs) + _FURTHER_SIGN * signs
    )


def _known_end(column: Column, name: str) -> str | None:
    """Return a kind's key for the end of a column's name, if few kinds know it."""
    kinds = kinds_with(column_key(" ".join(column.tokens[1:]))) if column.tokens[1:] else {}
    return kinds.get(name) if len(kinds) <= _TELLING else None


def _is_personal(key: str, words: Words) -> bool:
    return [frame.kind for frame, weak in entries(general_frames(words), key) if not weak] == ["person"]


def _is_general(recognition: Recognition, columns: list[Column], frames: Frames) -> bool:
    """Say whether the general frames know all columns, and more of them than the kind does, as in an infobox."""
    kind, own = recognition.kind, 0
    assert kind is not None
    for column in columns:
        keys = [each.key for each in lookups(column, recognition.prefixes, frames.words)]
        if any(key in kind.index for key in keys) or column.text in recognition.prefixes:
            own += 1
        elif not any(frames.find(key, kind.kind) for key in keys):
            return False
    return 2 * own < len(columns) - 1


def _is_life(kind: RecordKind, columns: list[Column], frames: Frames) -> bool:
    """Say whether a row is an infobox: it has a birth or a death that the kind lacks, and a life's frames know more."""
    own = general = 0
    is_dated = False
    for column in columns:
        keys = [each.key for each in lookups(column, (), frames.words)]
        frame = next(filter(None, (frames.find(key, "person") for key in keys)), None)
        is_own = any(key in kind.index for key in keys)
        is_dated |= bool(frame and frame.topic in ("birth", "death") and not is_own)
        own, general = own + is_own, general + bool(frame and not column.is_("names"))
    return kind.kind == "person" and is_dated and general > own


@cache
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
    nouns = (noun for noun in nouns if noun not in column_words("attributes") and not _is_object(noun, words))
    if words.lexicon.is_person(columns[0].text) and not any(column.ends_in("names") for column in columns):
        return next(nouns, "")  # a holder and an account type are an account's
    for n, column in enumerate(columns[:2]):
        size = ending(column.tokens, "names") or (0 if n else ending(column.tokens, "identifiers"))
        noun = " ".join(column.tokens[: len(column.tokens) - size])
        if noun or not column.is_("identifiers"):
            is_named = column.ends_in("names")
            others = column_words("other_names") - (frozenset() if is_named else column_words("numbered"))
            is_other_name = column.is_("given_names") or noun in others
            is_deed = not is_named and words.classes(noun) == {"verb"}  # `pour_id`
            is_numbered = not is_named and noun in column_words("numbered")
            return noun if size and not is_other_name and (is_deed or is_numbered or is_row_noun(noun, words)) else ""
    return ""


def _is_object(noun: str, words: Words) -> bool:
    """Say whether a noun is of a thing that a row only concerns: a customer's `door_type` shows a job, and no door."""
    return words.lexicon.noun_class(noun) == "artifact"


def is_row_noun(noun: str, words: Words) -> bool:
    """Say whether a row could be called by this noun."""
    tokens = noun.split()
    is_known = 0 < len(tokens) <= 3 and all(map(words.is_common, tokens)) and "noun" in words.classes(tokens[-1])
    is_known = is_known and (len(tokens) == 1 or "adjective" not in words.classes(tokens[-1]))
    return is_known and not words.lexicon.is_plural(noun) and column_words("vague_nouns").isdisjoint(tokens[-1:])
