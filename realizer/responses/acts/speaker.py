"""`ActRealizer`, the front door to dialog acts."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from realizer.api import Realizer
from realizer.discourse.context import Context
from realizer.errors import InputError, shown
from realizer.forms.nodes import LogicalForm
from realizer.responses.acts.meaning.knowledge import force_rank
from realizer.responses.acts.meaning.reading import Act, read_acts
from realizer.responses.acts.meaning.schema import SchemaSource, read_schema
from realizer.responses.acts.meaning.turn import force_of, plan_turn
from realizer.responses.acts.own import own_part
from realizer.responses.acts.saying.planner import forms_of
from realizer.responses.catalog import Responses


class SaidTurn(NamedTuple):
    """The text of a turn, and what wrote it: "planner" or "network"."""

    text: str
    writer: str


class ActRealizer:
    """Says the dialog acts of a turn. It holds no state, so threads can share one.

    Args:
        responses: wordings of your own, which come before the built-in ones.
        realizer: its settings apply. With the neural backend, the network writes the turns that it can.
        schema: a Schema-Guided Dialogue schema, as a path or its parsed list.
        is_user: speak as the user, for a user simulator.
    """

    def __init__(
        self,
        responses: Responses | str | os.PathLike[str] | Mapping[str, Any] | None = None,
        *,
        realizer: Realizer | None = None,
        schema: SchemaSource | None = None,
        is_user: bool = False,
    ) -> None:
        if not isinstance(realizer, Realizer | None):
            raise InputError(f"expected a Realizer, got {shown(realizer)}", "realizer")
        self._responses = responses if isinstance(responses, Responses | None) else Responses(responses)
        self._grammar, self._write_turn = (realizer or Realizer()).for_turns()
        self._services = read_schema(schema)
        self.is_user = is_user

    def realize(self, acts: object, context: Context | None = None) -> str:
        """Return the text of a turn, and record it in `context`. An intent that nothing says is an `InputError`."""
        return self.say(acts, context).text

    def say(self, acts: object, context: Context | None = None) -> SaidTurn:
        """Do as `realize` does, and also tell what wrote the text."""
        read = read_acts(acts)
        own = own_part(self._responses, read, self.is_user, self._services) if self._responses else None
        if own and own.forms:
            return SaidTurn(self._grammar.realize(self._merged(own.forms, own.left), context), "planner")
        turn = plan_turn(read, self.is_user, self._services)
        if not turn.moves:
            return SaidTurn("", "planner")
        if self._write_turn and (text := self._write_turn(turn)):
            return SaidTurn(self._grammar.realize({"text": text}, context), "network")
        return SaidTurn(self._grammar.realize(forms_of(turn), context), "planner")

    def _merged(self, own: list[tuple[int, LogicalForm]], left: list[Act]) -> list[LogicalForm]:
        """Put the planner's sentences among a team's own, each where its force belongs in a turn."""
        ranks = sorted({rank for rank, _ in own})
        parts: dict[int, list[Act]] = {}  # the acts that come after so many of those ranks
        for act in left:
            rank = force_rank(force_of(act, self.is_user) or "offer")
            parts.setdefault(sum(each <= rank for each in ranks), []).append(act)
        forms: list[LogicalForm] = []
        for index in range(len(ranks) + 1):
            forms += [form for rank, form in own if index and rank == ranks[index - 1]]
            forms += forms_of(plan_turn(parts.get(index, []), self.is_user, self._services))
        return forms
