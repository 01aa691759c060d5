"""Take a column's name apart, and find the keys under which its frame may be listed.

    weight_kg       the words "weight", and the unit kg
    temp_min        the words "minimum temperature"
    hasPool         the words "has pool", asked as a yes or no, and also looked up as "pool"
    address.city    the words "address city", and also looked up as "city"

What is known of such words is in data/frames/columns.toml and units.toml.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from realizer.english.closed_classes import PREPOSITIONS
from realizer.facts.table import slot_key
from realizer.tables.frames.units import Unit, unit_table
from realizer.tables.frames.vocabulary import FOLDER, read_data
from realizer.tables.frames.words import Words

Tokens = tuple[str, ...]
_BRACKETED = re.compile(r"(.*[^\W_].*?)\s*[(\[](?:in )?([^()\[\]]{1,24})[)\]]")
_RATE = re.compile(r"(.+?) ?(?:/| per ) ?([^\W\d][\w ]*)")  # "$/kWh", "liters per day"
_LONGEST_UNIT = 3  # words
_LONGEST_NAME = 200  # characters that are taken apart


class Lookup(NamedTuple):
    """A key to look a column up by. It may hold only with the column's unit split off, or for one sort of value."""

    key: str
    measured: bool = False
    only: str = ""  # "number", "date", or "text" for any value but a bare number


@dataclass(frozen=True, eq=False)
class Column:
    """`tokens` are the name's lower-case words with abbreviations spelled out, and `head` those without the unit.

    The unit is `certain` unless the name may be a count: `vacation_days` is, and `warranty_days` is not.
    """

    slot: str
    tokens: Tokens
    head: Tokens
    unit: Unit | None = None
    scale: str = ""
    per: str = ""  # what follows a unit: "per week"
    certain: bool = False
    _endings: dict[str, bool] = field(default_factory=dict, init=False, repr=False)  # by the name of a list

    @cached_property
    def text(self) -> str:
        return " ".join(self.tokens)

    def is_(self, name: str) -> bool:
        """Say whether the whole name is in one of the lists of columns.toml."""
        return self.text in column_words(name)

    def ends_in(self, name: str) -> bool:
        if name not in self._endings:
            self._endings[name] = ending(self.head, name) > 0
        return self._endings[name]

    @cached_property
    def is_question(self) -> bool:
        asked = len(self.tokens) > 1 and (self.tokens[0] in column_words("flag_starts") or self.ends_in("flag_ends"))
        return asked or self.slot.endswith("?")


@cache
def _data() -> dict[str, Any]:
    return read_data(FOLDER / "columns.toml")


@cache
def column_words(name: str) -> frozenset[str]:
    """Return one of the lists in columns.toml."""
    return frozenset(each.strip() for each in _data()["words"][name].split("|"))


@cache
def capitals() -> Mapping[str, str]:
    """Return the words that keep their own capitals, by their lower-case letters."""
    return {word.lower().replace("-", ""): word for word in column_words("capitals")}


def ending(tokens: Sequence[str], name: str) -> int:
    """Return how many of the last words are an entry in one of the lists, or 0."""
    listed = column_words(name)
    for size in range(min(3, len(tokens)), 0, -1):
        if " ".join(tokens[-size:]) in listed:
            return size
    return 0


def _beginning(tokens: Sequence[str], name: str) -> int:
    return next((n for n in (3, 2, 1) if n < len(tokens) and " ".join(tokens[:n]) in column_words(name)), 0)


@lru_cache(maxsize=1024)
def column_key(spelling: str) -> str:
    """Return what the spellings of one column share: "Date of Birth", `birth_date` and `dob` give "birthdate"."""
    return _key(_spelled_out(_split(spelling)))


def _key(tokens: Tokens) -> str:
    if len(tokens) > 2 and tokens[1] == "of" and tokens[0] not in ("number", "count", "no"):
        tokens = (*tokens[2:], tokens[0])
    return "".join(_data()["variants"].get(token, token) for token in tokens)


def _split(slot: str) -> Tokens:
    if slot.isalnum():
        return tuple(slot_key(slot).split())
    slot = re.sub(r"^(#|[Nn]o\.|[Nn]um\.?) of ", "number of ", slot)
    slot = re.sub(r"(?<=[A-Za-z]{2})\.(?= |$)|(?<=\w)\?$|^[_$]+(?=\w)", "", slot)
    return tuple(slot_key(re.sub(r"(?<=\w)([%$#€£])$", r" \1", slot)).split())


def _spelled_out(tokens: Tokens) -> Tokens:
    if len(tokens) == 1 and tokens[0] in column_words("in_doubt"):
        return tokens
    abbreviations = _data()["abbreviations"]
    spelled = (
        abbreviations.get(f"{before} {token}", "").removeprefix(before) or abbreviations.get(token, token)
        for before, token in pairwise(("", *tokens))
    )
    tokens = tuple(word for each in spelled for word in each.split())
    if len(tokens) > 1 and tokens[-1] in column_words("bounds") and PREPOSITIONS.isdisjoint(tokens):
        return (tokens[-1], *tokens[:-1])
    if len(tokens) > 2 and tokens[-1] in column_words("periods") and tokens[-2] in column_words("money"):
        return (tokens[-1], *tokens[:-1])
    return tokens


@lru_cache(maxsize=1024)
def read_column(slot: str, words: Words) -> Column:
    """Return the parts of a column's name."""
    if len(slot) > _LONGEST_NAME:
        return Column(slot, (slot_key(slot),), (slot_key(slot),))
    if (bracketed := _BRACKETED.fullmatch(slot.strip())) and (measure := _bracketed_unit(bracketed[2])):
        head = _spelled_out(_unglued(_split(bracketed[1]), words))
        return Column(slot, (*head, bracketed[2].lower()), head, *measure, certain=True)
    if bracketed and (ratio := _RATE.fullmatch(bracketed[2])) and (measure := _bracketed_unit(ratio[1])):
        head, divisor = _spelled_out(_unglued(_split(bracketed[1]), words)), unit_table().units.get(ratio[2].lower())
        per = f"per {divisor.text if divisor else ratio[2]}"
        return Column(slot, (*head, bracketed[2].lower()), head, *measure, per, certain=True)
    typed = _unglued(_split(_rewritten(slot)), words)
    tokens = _spelled_out(typed)
    if "per" in typed[2:] and (split := _without_unit(typed[: typed.index("per", 2)])) and split[1]:
        head, unit, scale, certain = split
        rate = typed[typed.index("per", 2) :]
        if unit and unit.style == "currency":
            return Column(slot, tokens, (*head, *rate), unit, scale, certain=certain)
        return Column(slot, tokens, head, unit, scale, " ".join(rate), certain)
    if split := _without_unit(typed):
        return Column(slot, tokens, split[0], split[1], split[2], certain=split[3])
    return Column(slot, tokens, tokens)


def _rewritten(slot: str) -> str:
    """Spell out a name's shorthand: `revenue_musd`, `orders_last_30d`."""
    key = text = slot_key(slot)
    for shorthand, spelled in _data()["shorthand"].items():
        text = re.sub(shorthand, spelled, text)
    return slot if text == key else text


def _bracketed_unit(text: str) -> tuple[Unit | None, str] | None:
    table, tokens = unit_table(), text.lower().replace(",", " ").split()
    scale = next((table.scales[token] for token in tokens if token in table.scales), "")
    rest = " ".join(token for token in tokens if token not in table.scales and token != "of")
    unit = table.units.get(rest)
    if unit and unit.style == "symbol" and not text.islower() and not text.isupper() and not scale:
        unit = Unit(text)  # "mW" is no megawatt
    return (unit, scale) if unit or (scale and not rest) else None


def _unglued(tokens: Tokens, words: Words) -> Tokens:
    """Part words that were typed as one: `firstname`, `winpercent`."""
    parted: list[str] = []
    for token in tokens:
        if (numbered := re.fullmatch(r"([a-z]+)(\d+)", token)) and numbered[1] in PREPOSITIONS:
            parted += numbered.groups()  # `scoreOutOf20`
            continue
        is_glued = 6 < len(token) < 30 and token.isalpha() and not words.is_common(token) and not words.classes(token)
        is_glued &= token not in column_words("whole_words")
        if is_glued and re.fullmatch(f"({_glued_words()})+", token):
            parted += _parted(token)
            continue
        ends = (end for end in sorted(column_words("glued_ends")) if is_glued and token.endswith(end))
        end = next((end for end in ends if len(start := token.removesuffix(end)) > 2 and words.is_common(start)), "")
        parted += [token.removesuffix(end), end] if end else [token]
    return tuple(parted)


@cache
def _glued_words() -> str:
    return "|".join(sorted(column_words("glued_words"), key=lambda word: (-len(word), word)))


def _parted(token: str) -> list[str]:
    return re.findall(f"({_glued_words()})(?=(?:{_glued_words()})*$)", token)


def _without_unit(tokens: Tokens) -> tuple[Tokens, Unit | None, str, bool] | None:
    """Return the words before a last unit or scale, the unit, the scale, and whether they surely are such."""
    table, scale = unit_table(), ""
    if " ".join(tokens) in table.units:
        return None
    if len(tokens) > 1 and tokens[-1] in table.scales:
        tokens, scale = tokens[: -1 - (tokens[-2] == "in")], table.scales[tokens[-1]]
    for size in range(min(_LONGEST_UNIT, len(tokens) - 1), 0, -1):
        spelling, head = " ".join(tokens[-size:]), tokens[:-size]
        if (unit := table.units.get(spelling)) is None:
            continue
        if len(head) > 1 and head[-1] in table.scales and not scale:
            head, scale = head[:-1], table.scales[head[-1]]
        linked = len(head) > 1 and head[-1] == "in"
        head = _spelled_out(head[: len(head) - linked])
        is_count = unit.style == "noun" and " ".join(head) in column_words("count_starts")
        if head[-1] == "per":
            break  # `price_per_sq_ft` holds no feet
        if head[1:] and head[-1] in column_words("spans") and unit.style == "noun" and spelling != unit.text:
            return head, unit, scale, True  # `valid_for_years`
        if head[-1] in PREPOSITIONS or is_count:
            continue
        heads = table.only_after.get(spelling)
        certain = heads is None or (linked and spelling != "year") or not heads.isdisjoint(head)
        if certain or (unit.style == "noun" and spelling.endswith("s") and len(spelling) > 3):
            return head, unit, scale, certain
    if len(tokens) > 1 and (unit := table.units.get(tokens[0])) and unit.style in ("currency", "sign"):
        if tokens[1] in PREPOSITIONS or (len(tokens[0]) == 1 and tokens[0].isalpha()):
            return None
        if unit.style == "currency" and tokens[0].isalpha() and column_words("money").isdisjoint(tokens):
            return None  # `cad_file_version` holds no dollars
        return _spelled_out(tokens[1:]), unit, scale, True
    return (_spelled_out(tokens), None, scale, True) if scale and tokens else None


@lru_cache(maxsize=1024)
def lookups(column: Column, prefixes: tuple[str, ...], words: Words) -> tuple[Lookup, ...]:
    """Return the keys that may list a column, the most exact first. `prefixes` are words for the row: "order"."""
    found = [Lookup(slot_key(column.slot).replace(" ", ""))]
    measured = [(column.head, True)] if column.head != column.tokens else []
    starts = [
        (start, has_unit)
        for tokens, has_unit in ((column.tokens, False), *measured)
        for start in _without_prefix(tokens, prefixes)
    ]
    found += [Lookup(_key(tokens), has_unit) for tokens, has_unit in starts]
    found += [Lookup(_key(each), unit, only) for tokens, unit in starts for each, only in _variants(tokens, words)]
    return tuple(dict.fromkeys(found))


def _without_prefix(tokens: Tokens, prefixes: tuple[str, ...]) -> Iterator[Tokens]:
    yield tokens
    text = " ".join(tokens)
    for prefix in (*prefixes, *(tokens[:1] if tokens[0] in column_words("wrappers") else ())):
        if text.startswith(f"{prefix} ") and tokens[prefix.count(" ") + 1] not in PREPOSITIONS - {"at", "on"}:
            yield from _without_prefix(tuple(text.removeprefix(prefix).split()), ())


def _variants(tokens: Tokens, words: Words) -> Iterator[tuple[Tokens, str]]:
    """Yield other names for the same column, each with the sort of value for which it is the same."""
    *start, last = tokens
    plural, singular = words.lexicon.plural(last), words.lexicon.singular(last)
    if start and tokens[0] in ("is", "has", "was"):
        yield tokens[1:], ""
    if start and last in column_words("idle_ends"):
        yield tuple(start), ""
    if size := _beginning(tokens, "count_starts"):
        yield tokens[size:], "number"
        yield (*tokens[size:-1], plural), "number"
    if start and last in column_words("count_ends"):
        yield (*start[:-1], words.lexicon.plural(start[-1])), "number"
    if start and last in column_words("identifiers"):
        yield from (((*start, each), "") for each in sorted(column_words("identifiers")))
    size = ending(tokens, "date_ends")
    if (
        dated := (tokens[2:] if tokens[:2] == ("date", "of") else tokens[1:] if tokens[0] == "date" else ())
        or (tokens[: len(tokens) - size])
    ):
        yield from (((*dated, *end), "date") for end in ((), ("date",), ("at",), ("on",), ("time",)))
    if last == "date" and " ".join(start) in column_words("occasions"):
        yield ("date",), "date"
    if tokens[0] == "year" and len(tokens) == 2:
        yield (last, "year"), "date"
    yield from (((*start, other), "text") for other in (plural, singular) if other != last)


def slot_words(slot: str, words: Words) -> str:
    """Return a slot as words, with its acronyms and names in capitals: `IUCN_status` gives "IUCN status"."""
    if re.fullmatch(r"\d+ ?[-–] ?\d+", slot):
        return slot
    if slot in column_words("capitals") or (" " in slot.strip() and re.search(r"\b[a-z][A-Z]", slot)):
        return " ".join(slot.split())  # "sRGB color" has no hump to split
    tokens: list[str] = []
    position = 0
    humped = slot[:1].islower() and " " not in slot
    shouted = slot.isupper() and any(words.is_common(word) and len(word) > 3 for word in slot_key(slot).split())
    for word in slot_key(slot).split():
        start = slot.lower().find(word, position)
        typed = slot[start : start + len(word)] if start >= 0 else word
        plain = shouted or (
            typed.istitle()
            and len(word) > 1
            and (words.is_common(word.strip(",:")) or (humped and not words.classes(word)))
        )
        joint = "-" if tokens and slot[position:start] == "-" and " " in slot else " " * bool(tokens)
        plain |= typed.istitle() and (word in column_words("pronouns") or _is_coined(word, words))
        typed = word.upper() if typed.islower() and _is_acronym(word, words) else typed
        tokens.append(joint + capitals().get(word, word if plain else typed))
        position = start + len(word)
    text = "".join(tokens)
    return next((name + text[len(name) :] for name in _brands(text)), text)


def _is_coined(word: str, words: Words) -> bool:
    """Say whether a word that no dictionary lists is built like a common one: "strimmed", "payout"."""
    return len(word) > 5 and not words.classes(word) and word.endswith(tuple(column_words("common_ends")))


def _is_acronym(word: str, words: Words) -> bool:
    is_short = re.fullmatch("[a-z]{2,3}|[b-df-hj-np-tv-xz]{4}", word) is not None
    return (
        is_short
        and not words.is_common(word)
        and word not in _data()["abbreviations"]
        and word not in unit_table().units
        and word not in column_words("pronouns")
    )


def _brands(text: str) -> Iterator[str]:
    """Yield the name of several words that a slot starts with: "Rotten Tomatoes"."""
    return (name for name in column_words("capitals") if " " in name and text.lower().startswith(name.lower()))


def _stands_alone(word: str, words: Words) -> bool:
    """Say whether a column's last word tells enough without the row's noun before it."""
    return "noun" in words.classes(word) and word not in column_words("needs_prefix")


@lru_cache(maxsize=1024)
def column_text(column: Column, measured: bool, prefixes: tuple[str, ...], words: Words) -> str:
    """Return the words by which a column with no frame is said: without its unit if `measured`, or a prefix."""
    *_, tokens = _without_prefix(column.head if measured else column.tokens, prefixes)
    if len(tokens) == 1 and tokens != column.head and not _stands_alone(tokens[0], words):
        tokens = column.head if measured else column.tokens
    if tokens[1:] and tokens[-1] == "no" and tokens[-2] not in ("yes", "or"):
        tokens = (*tokens[:-1], "number")
    typed = slot_words(column.slot, words)
    if tokens == tuple(slot_key(column.slot).split()):
        return typed
    cased = {word.lower(): word for word in re.split(r"[\s-]", typed)}
    return " ".join(cased.get(token) or capitals().get(token, token) for token in tokens)
