"""What a slot means: its role, the words that it is called by, and the unit of its values.

In a hotel domain, `stay_length` = 3 has the role "days" and is said as "for 3 days". In a domain that no data file
knows, `delivery_date` keeps its own words, and is only known to be the date of a delivery.
"""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from realizer.english.closed_classes import ARTICLES
from realizer.english.date_reading import read_date
from realizer.facts.table import slot_key
from realizer.responses.acts.meaning.domains import Domain
from realizer.responses.acts.meaning.flags import Flag, asks_yes_or_no, read_flag
from realizer.responses.acts.meaning.knowledge import Role, english, fits, listed, looks, roles, table
from realizer.responses.acts.meaning.names import column_of, is_known, is_plural, is_someone, respelled, written
from realizer.responses.acts.meaning.reading import Act
from realizer.responses.acts.meaning.schema import Entry
from realizer.tables.frames.columns import Column
from realizer.tables.frames.units import Unit, unit_table, with_unit
from realizer.tables.frames.words import shipped_words
from realizer.tables.interpret.profile import NO_PROFILE
from realizer.tables.interpret.values import BARE_NUMBER, Evidence, read_value

FLAG = Role("flag", "", kind="flag", shared=True)
Stance = Literal["", "yes", "no", "any", "unknown", "null"]
_STANCES: tuple[Stance, ...] = ("yes", "no", "any", "unknown")
_OPPOSITES: dict[Stance, Stance] = {"yes": "no", "no": "yes"}
_LONGEST_LABEL = 6  # words


@dataclass(frozen=True, slots=True)
class Detail:
    """One slot of a turn.

    `of` is what it counts, names or dates, and `after` what follows its value ("per night"). A `stance` stands in
    place of values: yes or no to a `flag`, any value will do, it is unknown, or it was given as "none".
    """

    slot: str
    role: Role
    label: str
    values: tuple[str, ...] = ()
    unit: str = ""
    of: str = ""
    after: str = ""
    flag: Flag | None = None
    stance: Stance = ""
    place: int = field(default=0, compare=False)  # among the acts of its move, as they were given

    def under_its_name(self) -> "Detail":
        """Return this detail to be stated as "The fare is $5", and not as "It costs $5"."""
        return replace(self, role=replace(self.role, says=""))

    def joined_by(self, preposition: str) -> "Detail":
        """Return this detail with another preposition to join it to a noun."""
        return replace(self, role=replace(self.role, phrase=preposition))

    @property
    def kind(self) -> str:
        """The kind of its role."""
        return self.role.kind


@lru_cache(maxsize=1024)
def read_detail(act: Act, domain: Domain) -> Detail:
    """Return the meaning of an act's slot and values."""
    if not act.slot:
        return Detail("", roles()["other"], "value", act.values)
    entry, column = domain.service.slot(act.slot), column_of(act.slot)
    words = _said_words(column, entry)
    stance = _stance(act, words)
    if stance in ("yes", "no") or ((stance or not act.values) and _takes_yes_or_no(words, entry)):
        if words[0] == "no" and words[1:] and stance in _OPPOSITES:  # no_contract
            words, stance = words[1:], _OPPOSITES[stance]
        flag = read_flag(words, domain.own_words)
        if looks("about_user", entry.description) and not flag.subject and flag.of == "thing":
            flag = replace(flag, of="user", extra=False)
        elif (owned := fits(table("patterns")["about_belonging"], entry.description)) and not flag.subject:
            flag = replace(flag, of="user", extra=False, subject=owned["noun"].lower())
        return Detail(slot_key(act.slot), FLAG, " ".join(flag.words), flag=flag, stance=stance)
    values = () if stance else act.values
    unit = column.unit if all(looks("number", value) or column.certain for value in values) else None
    role, caught = _role(words, values, domain)
    if unit and role.id not in ("stock", "count") and not role.unit:
        words = respelled(column.head)
        words += ["time"] * (not column.certain and words[-1] in listed("waits"))
        role, caught = _role(words, (), domain) if role.kind in ("other", "reading", "money") else (role, caught)
    of = caught.get("of") or next((word for word in words[:-1] if word in listed("records")), "")
    names = {"after": "", "thing": domain.noun or domain.topic, "slot": " ".join(words), **caught, "of": of}
    role = replace(role, **{key: getattr(role, key).format(**names) for key in ("head", "subject", "says")})
    spellings = table("quantities") if role.kind == "total" else role.spellings
    detail = Detail(
        slot_key(act.slot),
        role,
        role.noun.format(**names) or _label(words, role, of),
        tuple(spellings.get(value.lower()) or _tidied(value, column, role) for value in values),
        english().singular(role.unit.format(**names)),
        written(of.split()),
        _rate(names["after"] or column.per),
        stance=stance,
    )
    return _measured(detail, unit, entry)


def _stance(act: Act, words: list[str]) -> Stance:
    if act.values in (("1",), ("0",)) and words[0] in ("is", "has"):
        return "yes" if act.values == ("1",) else "no"
    if act.null or not act.values:
        return "null" if act.null else ""
    return next((stance for stance in _STANCES if all(looks(stance, value) for value in act.values)), "")


def _rate(words: str) -> str:
    """Return "per kWh" for "per kwh"."""
    unit = unit_table().units.get(words.removeprefix("per "))
    return f"per {unit.text}" if unit and unit.style == "symbol" else words


def _tidied(value: str, column: Column, role: Role) -> str:
    """Return a value as typed, unless a program typed it: "2027-03-05" and "IN_REVIEW" are said as a table's are."""
    if role.kind in ("name", "identifier") or role.id == "other_name" or not looks("encoded", value):
        return value
    typed = read_value(value, Evidence(column, NO_PROFILE, None), shipped_words())
    return date.text if (date := read_date(typed.text)) else typed.text


def _said_words(column: Column, entry: Entry) -> list[str]:
    """Return the words of a slot's name, or of its description if the name is not made of words."""
    words = respelled(column.tokens)
    if words[0] == "total" and slot_key(column.slot).endswith(" total"):
        words = [*words[1:], "total"]  # an order total is no total order
    if not entry.description or all(map(is_known, column.head)) or _is_named_role(words):
        return words
    described = re.split(r"[,.;(]", entry.description.lower())[0]
    if asked := fits(table("patterns")["predicate"], described):
        return asked["predicate"].split() if len(asked["predicate"].split()) <= _LONGEST_LABEL else words
    ends = (listed("prepositions") | {"that", "which"}) - {"of"}
    head = list(takewhile(lambda word: word not in ends, (word for word in described.split() if word not in ARTICLES)))
    return head if 0 < len(head) <= _LONGEST_LABEL and not looks("question", described) else words


def _is_named_role(words: list[str]) -> bool:
    return any(role.noun and fits(role.names, " ".join(words)) for role in roles().values())


def _takes_yes_or_no(words: list[str], entry: Entry) -> bool:
    if entry.values:
        return all(looks("yes", value) or looks("no", value) for value in entry.values)
    return looks("question", entry.description) or (
        asks_yes_or_no(words) and not (len(words) == 1 and _is_named_role(words))
    )


def _role(words: list[str], values: tuple[str, ...], domain: Domain) -> tuple[Role, dict[str, str]]:
    """Return the first role that fits the slot, with what the groups of its pattern caught."""
    fillers = listed("slot_fillers") | listed("records") | domain.own_words
    if words[0] == "book" and domain.kind.id:  # MultiWOZ's `book day`
        fillers |= {"book"}
    short = [word for word in words if word not in fillers]
    names = [" ".join(words), *([" ".join(short)] if short or words[-1] == domain.noun else [])]
    for role in roles().values():
        here = not role.domains or domain.has(*role.domains)
        if here and (values or not role.needs_value) and all(fits(role.values, value) for value in values):
            if found := next(filter(None, (fits(role.names, name) for name in names)), None):
                return role, {group.rstrip("2"): text for group, text in found.groupdict().items() if text}
    raise AssertionError("the last role fits any slot")


def _label(words: list[str], role: Role, of: str) -> str:
    """Return a slot's own words as a noun."""
    if role.id == "other_name" and of.rpartition(" ")[2] not in listed("other_parties"):
        return written(of.split())  # "the instructor is Ana"
    fillers = listed("slot_fillers") - {"of"} | ({"book"} if role.kind in ("date", "time") else set())
    words = [word for word in words if word not in fillers] or words
    if len(words) > 1 and words[0] in table("directions"):
        words[0] = table("directions")[words[0]]
    if len(words) > 1 and is_someone(words[0]) and " ".join(words[1:]) in listed("belongings"):
        words[0] += "'s"
    return written(words)


def _measured(detail: Detail, unit: Unit | None, entry: Entry) -> Detail:
    """Give a bare number its unit: from the slot's name, or else from its description."""
    if not all(looks("number", value) for value in detail.values) or detail.kind in ("total", "name", "identifier"):
        return detail
    if unit is None and (found := fits(table("patterns")["described_unit"], entry.description)):
        unit = unit_table().units.get(found["unit"].lower())
    if unit and detail.kind != "count" and unit.style == "noun":
        return replace(detail, unit=unit.text)
    if unit and detail.kind != "count" and not detail.unit and all(map(BARE_NUMBER.fullmatch, detail.values)):
        return replace(detail, values=tuple(with_unit(value, unit, english()) for value in detail.values))
    head = re.split(" of | per ", detail.label)[0]
    surely = head in listed("counted") or english().noun_class(head) in (
        "person",
        "time",
    )  # "guests", and not "toppings"
    if (detail.values or surely) and not detail.stance and detail.role.id == "other" and is_plural(head):
        counted = english().singular(detail.label)
        return replace(detail, role=roles()["count"], label=f"number of {detail.label}", unit=counted, of=detail.label)
    return detail
