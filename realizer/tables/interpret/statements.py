"""Match facts with wordings. A statement is one wording with the values that it says.

The facts `occupation: Poet`, `occupation: Critic` and `born: 1890-03-05` give two statements:

    is {noun}             a poet, a critic
    was born on {date}    March 5, 1890

Each fact gets its slot's frame, or a guessed one if no wording of that fits the value. Values of one slot that take
the same wording are then gathered in a list.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from realizer.english.date_reading import read_date
from realizer.facts.table import Fact, slot_key
from realizer.tables.frames.catalog import TOPICS, Frame, Frames
from realizer.tables.frames.placeholders import NUMBER, SEVERAL, Shown, members, show, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.unknown_slots import guessed_frame, guessed_qualifier, lacking
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list
from realizer.tables.frames.wording import Wording, noun_wordings
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret.tense import may_be_ahead

MAX_LIST = 12  # values in one list
_MAX_LIST_LENGTH = 2000  # characters
_LAST = 10_000  # the rank of a frame that comes last in its topic
_YEAR = re.compile(r"\b[12]\d{3}\b")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
_VERBATIM = ("code", "quote", "amount", "measure", "number", "count", "date", "year", "period")
_INTERCHANGEABLE = {"values": "value", "name": "value", "names": "value", "measure": "amount"}
_PLACES = (Role.PLACE, Role.TERRITORY, Role.BIRTH_PLACE, Role.BIRTH)
_TOPIC_ORDER = {topic: place for place, topic in enumerate(TOPICS)}


class _Framed(NamedTuple):
    """A fact as its frame takes it. `answer` is set for a yes-or-no fact, and `value` has any unit of the slot."""

    frame: Frame
    value: str
    answer: bool | None = None


class Qualifier(NamedTuple):
    slot: str
    frame: Frame
    wording: Wording
    shown: Shown


class Item(NamedTuple):
    """One value in a statement. `facts` has more than one fact when the table repeats it."""

    facts: tuple[Fact, ...]
    value: str
    shown: Shown
    qualifiers: tuple[Qualifier, ...]


@dataclass(frozen=True, slots=True)
class Statement:
    """`options` holds every wording that fits the values, `wording` among them."""

    frame: Frame
    wording: Wording
    items: tuple[Item, ...]
    options: tuple[Wording, ...] = field(repr=False)
    answer: bool | None = None

    @property
    def coordinator(self) -> str:
        """The word between the values: "and", "or" or "in".

        Two places of birth are alternatives ("Moss or Oslo"), unless the second is a country ("Moss in Norway").
        """
        single = self.frame.topic in ("birth", "death") and self.wording.type in ("date", "value")
        single &= self.frame.role not in (Role.KILLER, Role.BURIAL_PLACE, Role.VENERATION)
        measured = self.frame.known and self.wording.type in ("number", "amount", "measure")
        if single and not self.qualified and [_is_country(item) for item in self.items] == [False, True]:
            return "in"
        return "or" if (single or measured) and not any(item.qualifiers for item in self.items) else "and"

    @property
    def qualified(self) -> bool:
        return any(item.qualifiers for item in self.items)

    @property
    def qualifies_the_verb(self) -> bool:
        """Say whether the qualifiers can be phrases of the clause. In a list each goes in brackets instead."""
        qualifiers = self.items[0].qualifiers
        alone = len(self.items) == 1 and 0 < len(qualifiers) == len({each.wording for each in qualifiers})
        return alone and all(each.wording.is_prepositional for each in qualifiers)

    @property
    def is_birth_date(self) -> bool:
        return self.frame.role in (Role.BIRTH_DATE, Role.BIRTH) and self.wording.type == "date"

    @property
    def is_death_date(self) -> bool:
        return self.frame.role in (Role.DEATH_DATE, Role.DEATH) and self.wording.type == "date"

    @property
    def is_place(self) -> bool:
        """Say whether this is "in" one place, so that a larger place can follow it after a comma."""
        inside = self.frame.role in _PLACES and self.wording.places_inside
        return inside and len(self.items) == 1 and not self.qualified

    @property
    def is_ahead(self) -> bool:
        return self.wording.type == "date" and any(may_be_ahead(item.shown.text) for item in self.items)

    @property
    def has_lapsed(self) -> bool:
        """Say whether this is the citizenship of a state that exists no more."""
        is_citizenship = self.frame.role is Role.CITIZENSHIP
        return is_citizenship and any(pattern("former_states").match(item.shown.text) for item in self.items)

    def reworded(self, wording: Wording) -> "Statement":
        if wording.type == self.wording.type:
            return replace(self, wording=wording)
        items = [item._replace(shown=_shown(item.facts[0], item.value, wording, self.frame)) for item in self.items]  # type: ignore[arg-type]
        return replace(self, wording=wording, items=tuple(items))

    def as_clause(self, nouns: bool = True) -> "Statement":
        """Return this in its first wording that is a clause, and unless `nouns`, that is not "is a something"."""
        clauses = [option for option in self.options if option.is_clause]
        return self.reworded(next((option for option in clauses if nouns or not option.classifies), clauses[0]))

    def alternatives(self) -> list[Wording]:
        """Return the other clauses that take the same type of value."""
        own = _INTERCHANGEABLE.get(self.wording.type, self.wording.type)
        same = (option for option in self.options if _INTERCHANGEABLE.get(option.type, option.type) == own)
        return [option for option in same if option != self.wording and option.is_clause]


def _is_country(item: Item) -> bool:
    names = (item.shown.text.lower(), item.shown.text.lower().partition(" of ")[2])
    return item.shown.type == "text" and not vocabulary().nationalities.keys().isdisjoint(names)


def _read_fact(fact: Fact, kind: str, frames: Frames) -> _Framed:
    """Return the frame that says a fact: a known one if a wording of it fits the value, else a guessed one."""
    value, slot = " ".join(fact.value.split()), _spelled_out(fact)
    frame = frames.find(fact.key, kind) or frames.find(slot_key(slot), kind)
    if frame is None and NUMBER.fullmatch(value) and (split := _without_unit(slot)):
        slot, value = split[0], split[1].format(value)
        frame = frames.find(slot_key(slot), kind)
    low = value.lower()
    if low in _ANSWERS and (fact.boolean or value != "NO"):
        bare = frames.find(re.sub("^(has|is) ", "", fact.key), kind)
        for source in (frame, bare, None if frame and value.istitle() else guessed_frame(slot, frames.words)):
            if source and any(not wording.type for wording in source.wordings):
                return _Framed(source, value, _ANSWERS[low])
        frame = frame if value.istitle() else None
    topic = frame.topic if frame else "other"
    if low in word_list("absent") and (denial := _denial(slot, topic, frames.words)):
        return _Framed(denial, value, False)
    if pattern("misfits").search(value) and frame and frame.kind == "person" and topic != "works":
        return _Framed(_recorded(slot, frames.words), value)
    if frame and may_be_ahead(value) and (dated := _dated(frame, frames.words)):
        return _Framed(dated, value)
    if frame and low not in _blanks():
        clauses = (each for each in frame.wordings if each.is_clause and not each.context)
        if any(wording.type not in SEVERAL and _shown(fact, value, wording, frame) for wording in clauses):
            return _Framed(frame, value)
    return _Framed(_guessed(slot, frame, low in _blanks(), frames.words), value)


def _blanks() -> frozenset[str]:
    return word_list("unknown") | word_list("absent")


def _spelled_out(fact: Fact) -> str:
    """Read the signs of a spreadsheet's header: "# of returns", "Qty.", and "Paid?" over a yes or no."""
    slot = re.sub(r"^(#|[Nn]o\.|[Nn]um\.?) of ", "number of ", fact.slot)
    slot = re.sub(r"^([A-Za-z]{3,})\.$", r"\1", slot)
    return slot.removesuffix("?") or slot if fact.value.lower() in _ANSWERS else slot


def _read_qualifiers(fact: Fact, frames: Frames, barred: tuple[str, ...]) -> tuple[Qualifier, ...]:
    """Return a fact's qualifiers with their wordings, in the order in which they are said."""
    qualifiers = []
    for slot, given in fact.qualifiers:
        value = without_gloss(" ".join(given.split()), frames.words)
        sources = (
            frame
            for frame in (frames.find(slot_key(slot), "qualifier"), guessed_qualifier(slot, frames.words))
            if frame
        )
        options = ((frame, wording) for frame in sources for wording in frame.wordings if wording.context not in barred)
        fits = (
            Qualifier(slot, frame, wording, shown)
            for frame, wording in options
            if (shown := show(value, wording.type, frames.words))
        )
        qualifiers.append(next(fits))
    qualifiers.sort(key=lambda qualifier: qualifier.frame.rank)
    if any(each.frame.role is Role.START for each in qualifiers):  # "until 1933", but "from 1921 to 1933"
        qualifiers = [each._replace(wording=each.frame.paired_wording or each.wording) for each in qualifiers]
    return tuple(qualifiers)


def statements(facts: Sequence[Fact], kind: str, frames: Frames) -> list[Statement]:
    """Return the statements about one subject, in the order in which an entry tells them."""
    slots: dict[tuple[object, bool | None], list[tuple[Fact, _Framed]]] = {}
    for fact in facts:
        framed = _read_fact(fact, kind, frames)
        slot = framed.frame if framed.frame.known else (fact.key, framed.frame.wordings)
        slots.setdefault((slot, framed.answer), []).append((fact, framed))
    cells = "\n".join(f"{fact.key}\n{fact.value[:100]}" for fact in facts)
    barred = tuple(name for name, shape in vocabulary().contexts.items() if not re.search(shape, cells))
    result = [statement for group in slots.values() for statement in _slot_statements(group, frames, barred)]
    return _without_repeats(sorted(result, key=lambda each: (_TOPIC_ORDER[each.frame.topic], each.frame.rank)))


def _without_repeats(ordered: list[Statement]) -> list[Statement]:
    """Let one statement carry the facts of two slots that would read the same."""
    distinct: dict[object, Statement] = {}
    for statement in ordered:
        key = (statement.wording, statement.answer, *(item[2:] for item in statement.items))
        if first := distinct.get(key):
            pairs = zip(first.items, statement.items, strict=True)
            statement = replace(first, items=tuple(own._replace(facts=own.facts + other.facts) for own, other in pairs))
        distinct[key] = statement
    return list(distinct.values())


def _slot_statements(group: list[tuple[Fact, _Framed]], frames: Frames, barred: tuple[str, ...]) -> Iterator[Statement]:
    frame, _, answer = group[0][1]
    repeats: dict[tuple[str, object], list[Fact]] = {}
    first_spellings: dict[object, str] = {}  # of each value: "25 July 2014" and "July 25 2014" are one
    for fact, (_, value, _) in group:
        date = read_date(value)
        is_plain_day = date and date.day and date.year and " at " not in date.text
        value = first_spellings.setdefault(date[1:] if date and is_plain_day else value, value)
        repeats.setdefault((value, fact.qualifiers), []).append(fact)
    titles = [without_gloss(value, frames.words) for value in {value for value, _ in repeats}]
    keep_glosses = len(set(titles)) < len(titles)
    usable = [
        each for each in frame.wordings if each.context not in barred and (len(repeats) > 1 or each.type not in SEVERAL)
    ]
    lists: dict[tuple[Wording, ...], list[Item]] = {}
    for (value, _), facts in repeats.items():
        if answer is None:
            fitting = {each: shown for each in usable if (shown := _shown(facts[0], value, each, frame, keep_glosses))}
        else:
            fitting = {each: Shown("", type="yes" if answer else "no") for each in usable if not each.type}
        item = Item(tuple(facts), value, next(iter(fitting.values())), _read_qualifiers(facts[0], frames, barred))
        lists.setdefault(tuple(fitting), []).append(item)
    for options, items in _by_first_wording(lists):
        if frame.topic in ("birth", "death"):
            items.sort(key=_is_country)
        elif options[0].type == "event" and all(_YEAR.search(item.value) for item in items):
            items.sort(key=lambda item: _YEAR.findall(item.value))
        for chunk in _chunks(items, MAX_LIST if answer is None else 1):
            yield Statement(frame, options[0], chunk, options, answer)


def _by_first_wording(
    lists: dict[tuple[Wording, ...], list[Item]],
) -> Iterator[tuple[tuple[Wording, ...], list[Item]]]:
    """Join the lists whose best wording and best clause are the same, and keep the wordings that fit them all."""
    joined: dict[tuple[Wording, Wording], tuple[tuple[Wording, ...], list[Item]]] = {}
    for options, items in lists.items():
        clause = next(option for option in options if option.is_clause)
        shared, earlier = joined.get((options[0], clause), (options, []))
        joined[options[0], clause] = tuple(option for option in shared if option in options), earlier + items
    return iter(joined.values())


def _chunks(items: list[Item], limit: int) -> Iterator[tuple[Item, ...]]:
    """Cut a long list into parts of about the same size."""
    weight = max(len(item.value) + 40 * len(item.qualifiers) for item in items)
    limit = max(1, min(limit, _MAX_LIST_LENGTH // weight))
    size = -(-len(items) // -(-len(items) // limit))
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))


def _shown(fact: Fact, value: str, wording: Wording, frame: Frame, keep_gloss: bool = False) -> Shown | None:
    if not wording.type:
        return None
    if not keep_gloss and wording.type not in _VERBATIM:
        value = without_gloss(value, frame.words, places=frame.known)
    shown = show(value, wording.type, frame.words)
    if (
        shown
        and wording.type in ("name", "award", "anything", "value", "team", "event")
        and "," in value
        and _holds_a_list(fact.key, frame.words)
    ):
        parts = members(value)
        return shown._replace(text=listed(parts), plural=len(parts) > 1) if shown.text == value else shown
    return shown


@lru_cache(maxsize=1024)
def _holds_a_list(key: str, words: Words) -> bool:
    """A comma parts the members of a cell whose slot is a plural, but titles may hold commas of their own."""
    return (words.lexicon.is_plural(key) or key in word_list("list_slots")) and not key.endswith(
        tuple(word_list("unsplit_plurals"))
    )


@lru_cache(maxsize=1024)
def _without_unit(slot: str) -> tuple[str, str] | None:
    """Split "Height (cm)" or `weight_kg` into the slot and a format that gives a number its unit."""
    if money := re.fullmatch(r"(.*[^\W_]) ?\(([$£€¥])\)", slot[:200]):
        return money[1], f"{money[2]}{{}}"
    units = pattern("units").pattern
    match = re.fullmatch(
        rf"(.*[^\W_])(?: ?[(\[](?:in )?({units})[)\]]|(?:[ _]in)?[ _]({units}))", slot[:200], re.IGNORECASE
    )
    if match is None or (
        match[3]
        and (
            slot_key(match[1]).endswith((" of", " per"))
            or (match[3].lower().endswith("s") and match[3].lower() != "lbs" and " in" not in slot_key(slot))
        )
    ):
        return None
    unit = match[2] or match[3]
    unit = unit.upper() if unit.lower() in ("usd", "eur", "gbp") else unit
    return match[1], "{}%" if unit == "%" else f"{{}} {unit}"


@lru_cache(maxsize=1024)
def _denial(slot: str, topic: str, words: Words) -> Frame | None:
    wording = lacking(slot, words)
    return (
        Frame(guessed_frame(slot, words).spellings, "any", topic, (wording,), words, _LAST, known=False)
        if wording
        else None
    )


@lru_cache(maxsize=1024)
def _recorded(slot: str, words: Words) -> Frame:
    """Return a frame that quotes a cell which is no value of its slot: "List of ambassadors" as a position held."""
    name = guessed_frame(slot, words).name
    wordings = noun_wordings(f'"{name}" value', "quote", words)[:2]
    return Frame((name,), "any", "other", wordings, words, _LAST, known=False)


@lru_cache(maxsize=256)
def _dated(frame: Frame, words: Words) -> Frame | None:
    """Return a frame that is true before and after its date: "its release date is"."""
    nouns = [each for each in frame.spellings if each.endswith(" date")]
    if not nouns or frame.kind in ("person", "event") or not all(isinstance(each, str) for each in frame.source):
        return None
    return replace(frame, source=noun_wordings(nouns[0], "date", words)[:2])


@lru_cache(maxsize=1024)
def _guessed(slot: str, known: Frame | None, is_blank: bool, words: Words) -> Frame:
    """Return a frame from the slot's name, in its known frame's topic. "Unknown" fits only its plainest wordings."""
    joined = slot_key(slot).replace(" ", "")
    spelled = (each.rstrip("?") for each in (known.spellings if known else ()))
    guessed = guessed_frame(
        next((each for each in spelled if " " in each and each.replace(" ", "") == joined), slot), words
    )
    wordings = guessed.wordings[-2:] if is_blank else guessed.wordings
    topic = known.topic if known and known.topic != "identity" else "other"
    return replace(guessed, source=wordings, topic=topic, rank=_LAST)
