"""`Responses`, the front door to response files and Rasa domains."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from realizer.api import Realizer
from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import LogicalForm, Text
from realizer.responses.conversation import Conversation
from realizer.responses.drafts import Draft, Outline, Query, Response
from realizer.responses.files import ResponseFile, Source, read_source
from realizer.responses.layers import Layered
from realizer.responses.lines.output import inline, wrapped
from realizer.responses.lines.writing import Value, written
from realizer.responses.samples import sample_slots
from realizer.responses.slots import Slots
from realizer.responses.variants import Variants


@dataclass(frozen=True, slots=True)
class Reply:
    """A filled response: forms to realize in order, the slots that it says or tests, and its extras."""

    forms: list[LogicalForm]
    slots: frozenset[str]
    extras: Mapping[str, Any] = field(default_factory=dict)


class Message(NamedTuple):
    """A response as it is sent: the text, and extras such as buttons."""

    text: str
    extras: Mapping[str, Any]


class Responses:
    """The responses of an assistant.

    Args:
        source: a response file, a Rasa domain file or folder, or the mapping that such a file holds.
        overlays: more of the same, each laid over those before it.
        realizer: says the forms, and brings the lexicon and the settings that lines are written with.
    """

    def __init__(self, source: Source, *overlays: Source, realizer: Realizer | None = None) -> None:
        if not isinstance(realizer, Realizer | None):
            raise InputError(f"expected a Realizer, got {shown(realizer)}", "realizer")
        self._realizer = realizer or Realizer()
        self.files = [file for each in (source, *overlays) for file in read_source(each)]
        self._initial = {name: value for file in self.files for name, value in file.slots.items()}
        self._example = {name: value for file in self.files for name, value in file.example.items()}
        self._responses: dict[str, Response] = {}
        for file in self.files:
            self._try_examples(file)
            for name, response in file.responses.items():
                lower = self._responses.get(name)
                replaces = file.version is None  # of two responses with one name, Rasa keeps one
                self._responses[name] = response if replaces or lower is None else Layered(name, response, lower)

    @classmethod
    def travel(cls) -> "Responses":
        """Return the worked travel assistant."""
        return cls(Path(__file__).with_name("travel.yaml"))

    def __contains__(self, name: object) -> bool:
        return name in self._responses

    def __iter__(self) -> Iterator[str]:
        return iter(self._responses)

    def __len__(self) -> int:
        return len(self._responses)

    def examples(self, name: str) -> list[Slots]:
        """Return slots for each variant of a response: its `example`, with made-up values for what that leaves out."""
        known = {key: value for key, value in self._initial.items() if value not in (None, "")} | self._example
        return [sample_slots(outline, known) for outline in self.outlines(name)]

    def outlines(self, name: str) -> list[Outline]:
        """Return what each variant of a response reads."""
        return list(self._lookup(name).outlines())

    def say(
        self, name: str, slots: Slots | None = None, variant: str | None = None, *, context: Conversation | None = None
    ) -> Message:
        """Say the variant that has the id `variant`, or else one that applies, and record it in `context`."""
        if not isinstance(context, Conversation | None):
            raise InputError(f"expected a Conversation, got {shown(context)}", "context")
        if isinstance(message := self.answer(name, self.query(slots, variant=variant, conversation=context)), str):
            raise InputError(message, name)
        return message

    def fill(self, name: str, slots: Slots | None = None, variant: str | None = None) -> Reply:
        """Return a response as forms, for a realizer of your choice. A line becomes one `text` form."""
        if isinstance(draft := self._draft(name, self.query(slots, variant=variant)), str):
            raise InputError(draft, name)
        parts = (written(part, self._realizer) if isinstance(part, list) else part for part in draft.parts)
        forms = [Text(word=part) if isinstance(part, str) else part for part in parts]
        return Reply(forms, draft.slots, draft.extras)

    def query(self, slots: Slots | None, **fields: Any) -> Query:
        """Return a query for `answer`, which `say` is short for. `fields` are those of `Query`."""
        if not isinstance(slots, Mapping | None):
            raise InputError(f"expected a mapping of slots to values, got {shown(slots)}", "slots")
        slots = ChainMap(dict(slots or {}), self._initial) if self._initial else slots or {}
        return Query(slots, **{"realizer": self._realizer, "channel": slots.get("channel"), **fields})

    def answer(self, name: str, query: Query) -> Message | str:
        """Say the variant that applies, or else return what the variants need."""
        return draft if isinstance(draft := self._draft(name, query), str) else _spoken(draft, query)

    def _draft(self, name: str, query: Query) -> Draft | str:
        response = self._lookup(name)
        try:
            return response.draft(query)
        except InputError as error:
            raise error.within(name) from None

    def _lookup(self, name: str) -> Response:
        if not isinstance(name, str) or name not in self._responses:
            raise InputError(f"unknown response {shown(name)}{suggestion(name, self._responses)}")
        return self._responses[name]

    def _try_examples(self, file: ResponseFile) -> None:
        for name, response in file.responses.items():
            variants = response.variants if isinstance(response, Variants) else []
            for variant in (each for each in variants if each.example is not None):
                slots = variant.example if file.version == 1 else sample_slots(variant.outline(), self._example)
                query = self.query(slots)
                try:
                    if isinstance(outcome := variant.unmet(query.slots) or variant.draft(query), str):
                        raise InputError(f"the variant {outcome}")
                except InputError as error:
                    place = f".variants[{variants.index(variant)}]" if len(variants) > 1 else ""
                    located = error.within(f"responses.{name}{place}.example", ".")
                    raise (located.within(file.name) if file.name else located) from None


def _spoken(draft: Draft, query: Query) -> Message:
    """Write a draft out, and record it in the query's conversation."""
    realizer, conversation = query.realizer, query.conversation
    if all(isinstance(part, LogicalForm) for part in draft.parts) and draft.parts:
        text = realizer.realize([part for part in draft.parts if isinstance(part, LogicalForm)], conversation)
    elif isinstance(verbatim := next(iter(draft.parts), ""), str):
        text = written([Value(verbatim)], realizer, conversation)
    else:
        texts = [
            written(part, realizer, conversation, realizer.output)
            if isinstance(part, list)
            else inline(part, realizer, conversation)
            for part in draft.parts
        ]
        text = wrapped(" ".join(texts), realizer.output)
    if conversation is not None:
        for key in draft.keys:
            conversation.note_variant(key)
    return Message(text, draft.extras)
