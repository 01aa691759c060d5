"""A frame says one slot, and a kind of record gathers the frames of the columns that such records have."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from realizer.tables.frames.notation import read_wording
from realizer.tables.frames.roles import Role
from realizer.tables.frames.units import Unit
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words

KINDS = ("any", "place", "organization", "work", "product", "restaurant", "species", "event", "record", "person")
# In the order in which an entry tells them. "record" holds the frames of a kind of record, in their own order.
TOPICS = (
    "identity record birth location taxonomy background setting making release education content sport events service "
    "career office works government culture features size business links honors life family names contact other death"
).split()
LAST = 10_000  # the rank of a frame that comes last in its topic
OPTIONAL = re.compile(r"\[([^\[\]]*\{@[^\[\]]*)\]")  # a part of a wording that is said only if its cells are filled


class ValueType(StrEnum):
    """What a column holds. A frames file can declare it, and otherwise it is read off the name and the cells."""

    TEXT = "text"
    CODE = "code"  # stays exactly as typed
    NUMBER = "number"
    MONEY = "money"
    PERCENT = "percent"
    YEAR = "year"
    DATE = "date"
    TIME = "time"
    FLAG = "flag"
    LIST = "list"
    PROSE = "prose"  # whole sentences, which can only be quoted


class Condition(NamedTuple):
    """`column`, by its key, is compared with `other`: another column if the row has one of that name, else a value."""

    column: str
    operator: str
    other: str


class Rule(NamedTuple):
    """A wording that depends on the rest of its row, by conditions or by the other columns that it says."""

    text: str
    conditions: tuple[Condition, ...] = ()


@dataclass(frozen=True, eq=False)
class Frame:
    """A slot's spellings and wordings. A spelling that ends in "?" holds only for subjects known to be of `kind`."""

    spellings: tuple[str, ...]
    kind: str
    topic: str
    source: tuple[str | Wording | Rule, ...]
    words: Words = field(repr=False)
    rank: int = 0  # its place in the topic
    known: bool = True  # False for a frame that was guessed from the slot's name
    role: Role | None = None
    paired: str = ""  # its wording beside its partner: an end beside a start, a father beside a mother
    value_type: ValueType | None = None
    unit: Unit | None = None
    format: str = ""  # a CLDR pattern for its dates or numbers
    own: bool = False  # it is the user's
    values: Mapping[str, str] = field(default_factory=dict, repr=False)  # the words for its codes, by lower-case code

    @property
    def name(self) -> str:
        return self.spellings[0].rstrip("?")

    @cached_property
    def wordings(self) -> tuple[Wording, ...]:
        """The wordings, best first, with no optional parts. Shipped ones are read only when their slot turns up."""
        wordings: list[Wording] = []
        for item in self.source:
            item = OPTIONAL.sub("", item.text) if isinstance(item, Rule) else item
            wordings += read_wording(item, self.words, self.kind == "qualifier") if isinstance(item, str) else (item,)
        return tuple(wordings)

    @cached_property
    def has_rules(self) -> bool:
        return any(isinstance(item, Rule) for item in self.source)

    @property
    def paired_wording(self) -> Wording | None:
        return read_wording(self.paired, self.words, self.kind == "qualifier")[0] if self.paired else None


@lru_cache(maxsize=1024)
def with_source(frame: Frame, source: tuple[str | Wording, ...]) -> Frame:
    """Return a frame with other wordings: the same object each time, so that what is cached for it is found."""
    return replace(frame, source=source)


@dataclass(frozen=True, eq=False)
class RecordKind:
    """The contents of a frames file: a shipped kind of record, or a user's own. docs/frames.md explains each field."""

    frames: tuple[Frame, ...] = ()
    like: str = ""  # the shipped kind that a user's file starts from, or "none"
    order: Mapping[str, int] = field(default_factory=dict, repr=False)  # of a user's columns, by key
    name: str = ""  # of a shipped kind's file
    noun: str = ""
    kind: str = ""  # one of KINDS
    words: tuple[str, ...] = ()
    signs: tuple[tuple[str, ...], ...] = ()
    subjects: tuple[str, ...] = ()
    headlines: tuple[Rule, ...] = ()
    dated_by: tuple[str, ...] = ()
    skip: frozenset[str] = frozenset()
    missing: frozenset[str] = frozenset()
    index: Mapping[str, Frame] = field(default_factory=dict, repr=False)  # by the key of each spelling

    @cached_property
    def is_past(self) -> bool:
        """Whether its rows are things that have happened, as most of its wordings are in the past tense."""
        clauses = (next((each for each in frame.wordings if each.is_clause), None) for frame in self.frames)
        tenses = [each.past for each in clauses if each and each.start != "owner"]
        return self.kind in ("record", "event") and 3 * sum(tenses) > 2 * len(tenses)
