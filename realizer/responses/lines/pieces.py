"""What a line is made of. Fixed text is a plain string."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from realizer.responses.template import Template

Role = Literal["noun", "verb", "pronoun", "given"]  # "given": the line spells out each form


@dataclass(slots=True, eq=False)
class Slot:
    """`{path:joiner format argument}`."""

    path: str
    joiner: str = "and"  # how a list is joined
    format: str = ""
    argument: str = ""
    preposition: str = ""  # the "on" before a `day`, which "tomorrow" goes without
    unsigned: bool = False  # "abs": a sum or number is said without its minus sign
    each: list["Piece"] = field(default_factory=list)  # the line for each record, with the format "each"
    counts: bool = False  # it stands before a noun that agrees with it, so that 3 is "three"
    nearer: tuple["Slot", ...] = ()  # slots between it and that noun, which count instead if they hold a number
    determined: bool = False  # it follows a determiner, so it may hold a name: "your {kinds} <card>"
    zero: str = "no"  # or "zero", where "no" cannot stand: "your zero seats"
    article: bool = False  # "a" stands before it, and goes before each member of a list too
    ends_phrase: bool = False  # no noun follows, so that a mass noun or a plural takes no "a"


class Controller(NamedTuple):
    """What a word agrees with."""

    slots: tuple[Slot, ...]  # the first that holds a number, or else the first
    by_length: bool = False  # the value names things, as in "<seat> {seats}", so that 12 is one seat
    joined: bool = False  # the subject is "{a} and {b}", so always plural


@dataclass(slots=True, eq=False)
class Word:
    """`<word>`, `<one|many>` or `<none|one|many>`, and after a colon the slot that it agrees with."""

    forms: tuple[str, ...]
    column: int
    controller: Controller | None = None
    role: Role = "noun"
    source: Slot | None = None  # `<{item}>`: the noun is a slot's value
    may_be_noun: bool = False  # "{n} <matches>" is a noun after a number, and a verb after a name


@dataclass(slots=True, eq=False)
class Optional:
    """`[first|second]`: the first alternative whose slots are all set, or nothing."""

    alternatives: list[list["Piece"]]


@dataclass(slots=True, eq=False)
class Article:
    """A written "a" or "an" that stands before a piece whose sound is not yet known."""

    word: str


@dataclass(slots=True, eq=False)
class Possessive:
    """A written "'s" after a slot or a word."""

    apostrophe: str


Piece: TypeAlias = str | Slot | Word | Optional | Article | Possessive | Template
