"""A ConvLab-3 NLG module. It needs neither ConvLab nor FastAPI."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from realizer import Context, Realizer
from realizer.english.numbers import spell_count
from realizer.errors import InputError, shown
from realizer.forms.nodes import LogicalForm
from realizer.responses import Reply, Responses, catalog
from realizer.responses.slots import as_number
from realizer.serve.acts import read_acts

# MultiWOZ's slots, old and new, whose names are not what one would say.
_SLOT_NOUNS = {
    **dict.fromkeys(("leave", "leave_at", "leaveat"), "departure time"),
    **dict.fromkeys(("arrive", "arrive_by", "arriveby"), "arrival time"),
    **dict.fromkeys(("depart", "departure"), "departure point"),
    **dict.fromkeys(("people", "book_people"), "party size"),
    **dict.fromkeys(("stay", "book_stay"), "length of stay"),
    **dict.fromkeys(("id", "train_id", "trainid"), "ID"),
    **dict.fromkeys(("open", "open_hours"), "schedule"),
    "addr": "address",
    "book_day": "booking day",
    "book_time": "booking time",
    "dest": "destination",
    "food": "cuisine",
    "internet": "internet access",
    "phone": "phone number",
    "post": "postcode",
    "pricerange": "price range",
    "ref": "reference number",
    "stars": "star rating",
    "ticket": "ticket price",
}
_NUMBER_WORDS = {spell_count(number): number for number in range(10)}


class _Act(NamedTuple):
    intent: str
    domain: str
    slot: str = ""
    values: tuple[str, ...] = ()
    named: bool = False  # the domain has just been said
    continued: bool = False  # so has the intent


class ConvLabNLG:
    """Says a turn's dialog acts. Responses of your own come first, and built-in ones say what those leave out."""

    def __init__(
        self,
        responses: Responses | str | os.PathLike[str] | Mapping[str, Any] | None = None,
        *,
        realizer: Realizer | None = None,
        is_user: bool = False,
    ) -> None:
        if not isinstance(realizer, Realizer | None):
            raise InputError(f"expected a Realizer, got {shown(realizer)}", "realizer")
        own = [] if responses is None else [responses if isinstance(responses, Responses) else Responses(responses)]
        self._catalogs = [*own, Responses(Path(catalog.__file__).with_name("acts.yaml"))]
        self._realizer = realizer or Realizer()
        self.is_user = is_user
        self.info_dict: dict[str, Any] = {}  # ConvLab's agents look for it
        self.init_session()

    def init_session(self) -> None:
        """Forget the conversation so far."""
        self._context = Context()

    def generate(self, action: object, **kwargs: object) -> str:
        """Return the text of a turn. An act that no response can say raises `InputError`."""
        forms: list[LogicalForm] = []
        last_domain = ""
        for (intent, domain), slots in read_acts(action).items():
            forms += self._group(_Act(intent, domain, named=domain == last_domain), slots)
            last_domain = domain
        return self._realizer.realize(forms, context=self._context) if forms else ""

    def _group(self, act: _Act, slots: Mapping[str, list[str]]) -> Iterator[LogicalForm]:
        """Yield the forms for the acts of one intent and domain."""
        whole = self._first([f"{act.domain}-{act.intent}"], {slot: values or True for slot, values in slots.items()})
        if whole:
            yield from whole.forms
            act = act._replace(continued=True)
        for slot in sorted(slots, key=lambda slot: (slot != "choice", slot != "name", not slot)):
            if (whole and slot in whole.slots) or (act.continued and not slot and not slots[slot]):
                continue
            act = act._replace(slot=slot, values=tuple(dict.fromkeys(slots[slot])))
            if not (reply := self._reply(act)):
                # The intent's response has no place for the slot, so a sentence of its own states it.
                if not act.continued:
                    bare = self._required(act._replace(slot="", values=()))
                    yield from bare.forms
                    act = act._replace(named=act.named or "domain" in bare.slots)
                reply = self._required(act._replace(intent="inform"))
            yield from reply.forms
            act = act._replace(named=act.named or bool(reply.slots & {"domain", "topic"}), continued=True)

    def _required(self, act: _Act) -> Reply:
        if reply := self._reply(act):
            return reply
        names = f"{shown(f'{act.domain}-{act.intent}')} or {shown(act.intent)}"
        raise InputError(f"no response says the act {shown([*act[:3], *act.values])}; add one named {names}")

    def _reply(self, act: _Act) -> Reply | None:
        """Return the most specific response that says both the slot and its values."""
        noun = None if act.domain == "general" else act.domain.replace("_", " ")
        slots = {
            "speaker": "user" if self.is_user else "system",
            "domain": noun,
            "topic": None if act.named or act.domain == "booking" else noun,
            "continued": act.continued,
            "slot": _SLOT_NOUNS.get(act.slot, act.slot.replace("_", " ")) or ("value" if act.values else None),
            "value": act.values,
            "number": _number(act.values),
        }
        needed = [{"value", "number"}] if act.values else []
        specific = self._first([f"{act.domain}-{act.intent}-{act.slot}", f"{act.intent}-{act.slot}"], slots, *needed)
        return specific or self._first([act.intent], slots, *needed, *([{"slot"}] if act.slot else []))

    def _first(self, names: list[str], slots: Mapping[str, object], *needed: set[str]) -> Reply | None:
        """Return the first of these responses that applies and uses a slot from each set of `needed`."""
        for responses, name in ((responses, name) for responses in self._catalogs for name in names):
            if name in responses:
                with suppress(InputError):  # a slot is unset or does not fit; a more general response says it as typed
                    reply = responses.fill(name, slots)
                    if all(reply.slots & group for group in needed):
                        return reply
        return None


def _number(values: tuple[str, ...]) -> int | float | None:
    if len(values) == 1:
        with suppress(InputError):
            return as_number(_NUMBER_WORDS.get(values[0].lower(), values[0]))
    return None
