"""What every kind of response shares: the question put to it, and the draft that it answers with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from realizer.api import Realizer
from realizer.forms.nodes import LogicalForm
from realizer.responses.conditions import Condition
from realizer.responses.conversation import Conversation
from realizer.responses.lines.writing import Token
from realizer.responses.slots import Slots, Use

Part = LogicalForm | list[Token] | str  # a form, a filled line, or a Rasa variation's finished text


@dataclass(frozen=True, slots=True)
class Query:
    """One request for a response."""

    slots: Slots
    realizer: Realizer
    variant: str | None = None
    conversation: Conversation | None = None
    channel: str | None = None
    tracked: Slots | None = None  # set when Rasa asks: its tracker's slots, without an action's arguments

    def in_rotation(self, keys: Sequence[str], ids: Sequence[str | None]) -> Sequence[int]:
        """Return the positions of equally fit variants in the order in which to try them."""
        if self.conversation is None or len(keys) < 2:
            return range(len(keys))
        return self.conversation.in_rotation(
            keys, ids.index(self.variant) if self.variant and self.variant in ids else None
        )


@dataclass(frozen=True, slots=True)
class Draft:
    """A chosen variant with its slots filled. Nothing has been said or remembered yet."""

    parts: list[Part]
    slots: frozenset[str]
    extras: Mapping[str, Any] = field(default_factory=dict)
    keys: tuple[str, ...] = ()  # of the variants that take turns, to be noted once it is said


class Outline(NamedTuple):
    """What a variant reads, for `realizer responses check` and for examples."""

    uses: Sequence[Use]
    conditions: Sequence[Condition] = ()
    example: Slots | None = None
    id: str | None = None


class Response(Protocol):
    def draft(self, query: Query) -> Draft | str:
        """Return the draft of the variant that applies, or else what the variants need."""

    def outlines(self) -> Iterator[Outline]:
        """Describe each variant."""
