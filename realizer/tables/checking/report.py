"""What the check finds: the faults that a value can have, and the report on a whole text."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from realizer.facts.table import Fact


class Fault(Enum):
    """Why a text does not say a value. The worst come first."""

    NEGATED = "is negated"
    AFFIRMED = "has lost its negation"
    HEDGED = "is put in doubt"
    OTHER_UNIT = "has another unit"
    BOUNDED = "has become a bound"
    SHIFTED = "has another preposition"
    REVERSED = "has changed places with its subject"
    REPLACED = "is replaced by another value"
    ELSEWHERE = "stands in the place of another slot"
    OTHER_HOST = "does not stand with the value that it qualifies"
    OTHER_SUBJECT = "is said of another subject"
    UNCLEAR = "seems to stand in the place of another slot"
    NO_UNIT = "has lost its unit"
    NO_CUE = "stands with no cue of its slot"
    PARTLY = "is only partly in the text"
    ABSENT = "is not in the text"

    @property
    def contradicts(self) -> bool:
        """Whether the text says something else, rather than too little."""
        return self not in (Fault.UNCLEAR, Fault.NO_UNIT, Fault.NO_CUE, Fault.PARTLY, Fault.ABSENT)

    def is_worse_than(self, other: "Fault") -> bool:
        return _RANKS[self] < _RANKS[other]


_RANKS = {fault: rank for rank, fault in enumerate(Fault)}


class Span(NamedTuple):
    """Where a text says a fact's value, or with `qualifier`, the value of that qualifier."""

    fact: Fact
    qualifier: str | None
    start: int
    end: int


@dataclass(frozen=True)
class Report:
    """What the check found. `problems` says in words why each fact is missing, and what else is wrong.

    `contradicted` are those of the `missing` facts that the text says wrongly, rather than leaves out.
    """

    said: tuple[Fact, ...]
    missing: tuple[Fact, ...]
    unsupported: tuple[str, ...]
    problems: tuple[str, ...]
    spans: tuple[Span, ...] = field(default=(), repr=False)
    contradicted: tuple[Fact, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        return "\n".join((f"{len(self.said)} of {len(self.said) + len(self.missing)} facts said", *self.problems))

    def to_dict(self) -> dict[str, Any]:
        """Return the findings as JSON-shaped data."""
        facts = {
            name: [{"subject": fact.subject, "slot": fact.slot, "value": fact.value} for fact in getattr(self, name)]
            for name in ("said", "missing", "contradicted")
        }
        return {"ok": self.ok, **facts, "unsupported": list(self.unsupported), "problems": list(self.problems)}
