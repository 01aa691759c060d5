"""A statement: one wording with the values that it says. The planner arranges statements, and the check finds them."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from realizer.facts.table import Fact
from realizer.tables.frames.frame import Frame, ValueType
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.values import Value

_INTERCHANGEABLE = {"values": "value", "name": "value", "names": "value", "measure": "amount"}
_PLACES = (Role.PLACE, Role.TERRITORY, Role.BIRTH_PLACE, Role.BIRTH)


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

    @property
    def texts(self) -> tuple[str, ...]:
        """The value and its qualifiers' values, as they are displayed."""
        return self.shown.text, *(each.shown.text for each in self.qualifiers)


@dataclass(frozen=True, slots=True)
class Statement:
    """`options` holds every wording that fits the values, `wording` among them.

    `partners` say the other columns of the wording, one for each `{@column}` in it. `implied` are facts that the
    values say, such as their currency.
    """

    frame: Frame
    wording: Wording
    items: tuple[Item, ...]
    options: tuple[Wording, ...] = field(repr=False)
    answer: bool | None = None
    value_type: ValueType = ValueType.TEXT
    partners: tuple["Statement", ...] = ()
    is_partner: bool = False
    implied: tuple[Fact, ...] = ()

    @property
    def coordinator(self) -> str:
        """The word between the values: "and", "or" or "in".

        Two places of birth are alternatives ("Moss or Oslo"), unless the second is a country ("Moss in Norway").
        """
        single = self.frame.topic in ("birth", "death") and self.wording.type in ("date", "value")
        single &= self.frame.role not in (Role.KILLER, Role.BURIAL_PLACE, Role.VENERATION)
        measured = self.frame.known and self.wording.type in ("number", "amount", "measure")
        measured &= self.frame.name not in word_list("spell_slots")  # one number for each club
        if single and not self.qualified and [is_country(item) for item in self.items] == [False, True]:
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
    def has_lapsed(self) -> bool:
        """Say whether this is the citizenship of a state that exists no more."""
        is_citizenship = self.frame.role is Role.CITIZENSHIP
        return is_citizenship and any(pattern("former_states").match(item.shown.text) for item in self.items)

    @property
    def ended_items(self) -> int:
        """How many of the values show that they hold no longer: "Ann Lee (div. 1941)", "the Inca Empire"."""
        if self.frame.name in word_list("state_slots") and not self.qualified:
            return sum(pattern("gone_states").fullmatch(item.value[:200]) is not None for item in self.items)
        may_end = self.frame.name in word_list("passing_slots") and self.frame.topic != "record"
        return sum(may_end and pattern("ended_notes").search(item.value[-200:]) is not None for item in self.items)

    @property
    def series(self) -> str:
        """The number that its slot shares with others, as `office2` does with `term_start2`."""
        return series_of(self.items[0].facts[0], self.frame)

    @property
    def is_timeless(self) -> bool:
        """Say whether this stays in the present when its subject is gone: "has works in the Louvre"."""
        is_timed = any(each.frame.role for item in self.items for each in item.qualifiers)
        outlasts = self.frame.name in word_list("lasting_slots") and self.frame.topic != "record" and not is_timed
        outlasts &= self.frame.known or self.wording.start == "subject"
        outlasts |= self.wording.context in word_list("lasting_contexts") and not is_timed
        return outlasts or self.wording.verb in word_list("timeless_verbs")

    @property
    def has_ended(self) -> bool:
        """Say whether this is a status whose "has" possesses nothing: "has ended"."""
        return self.frame.role is Role.STATUS and self.wording.verb == "have"

    def reworded(self, wording: Wording) -> "Statement":
        if (wording.type, wording.start, wording.next_word) == (
            self.wording.type,
            self.wording.start,
            self.wording.next_word,
        ):
            return replace(self, wording=wording)
        items = []
        for item in self.items:
            keep_gloss = item.shown.text.endswith(")")
            value = Value(item.value, self.value_type, is_member=len(self.items) > 1)
            shown = displayed(value, wording, self.frame, item.facts[0].key, keep_gloss)
            items.append(item._replace(shown=shown or item.shown))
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


def series_of(fact: Fact, frame: Frame) -> str:
    is_serial = frame.topic == "office" or (frame.topic == "sport" and frame.name in word_list("spell_slots"))
    return fact.key[-1] if is_serial and re.fullmatch(r"[a-z ]{4,}[1-9]", fact.key) else ""


def is_country(item: Item) -> bool:
    names = (item.shown.text.lower(), item.shown.text.lower().partition(" of ")[2])
    return item.shown.type == "text" and not vocabulary().nationalities.keys().isdisjoint(names)


def extent(item: Item) -> int:
    """Return 2 for a continent, 1 for a country, and 0 for any other place."""
    return 2 if item.shown.text.lower() in word_list("continents") else is_country(item)
