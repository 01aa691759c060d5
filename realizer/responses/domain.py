"""The responses of a Rasa domain, answered as Rasa 3.6's `TemplatedNaturalLanguageGenerator` answers.

Its habits are kept, since a bot may depend on them: an unset slot reads "None", a string that names an unknown slot
stays as written, and a variation for the channel wins over one whose condition holds. A variation is upgraded in place
by a version 2 response under `metadata: {realizer: ...}`, which Rasa itself still accepts.
"""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from realizer.errors import InputError, shown
from realizer.responses.conditions import Condition
from realizer.responses.drafts import Draft, Outline, Query, Response
from realizer.responses.layers import Layered
from realizer.responses.lines import Phrases
from realizer.responses.slots import PATH, Slots, Use
from realizer.responses.template import inside
from realizer.responses.variants import Dialect, Variants, mapping

DOMAIN_KEYS = frozenset("slots forms actions entities intents responses e2e_actions session_config".split())
UPGRADE_KEY = "realizer"
_INTERPOLATED = ("text", "image", "custom", "buttons", "attachment", "quick_replies")
_BRACES = re.compile(r"\{\{|\}\}|\{(?P<name>[^\n{}]+)\}|(?P<stray>[{}])")
_BRACED = re.compile(r"\{[^\n{}]+\}")
_SLOT = re.compile(rf"\{{({PATH})\}}")
_VARIABLE = re.compile(r"\$\{(\w+)\}")


def initial_slots(domain: Mapping[str, Any]) -> dict[str, object]:
    """Return each slot that a domain declares, with its initial value."""
    with inside("slots"):
        slots = mapping(domain.get("slots") or {})
    return {name: slot.get("initial_value") if isinstance(slot, Mapping) else None for name, slot in slots.items()}


class Variation:
    """One of the messages that a domain lists for a response."""

    def __init__(self, raw: object, declared: Slots) -> None:
        self.message: dict[str, Any] = _as_rasa_reads(dict(mapping(raw)), declared)
        if not isinstance(self.message.get("text", ""), str):
            raise InputError(f"expected a string, got {shown(self.message['text'])}; put it in quotes", "text")
        self.id, self.channel = self.message.get("id"), self.message.get("channel")
        self.constraints = self.message.get("condition")
        with inside("condition"):
            if not isinstance(self.constraints, list | None):
                raise InputError(f"expected a list, got {shown(self.constraints)}")
            for constraint in self.constraints or ():
                if not isinstance(mapping(constraint, required=("name", "value"))["name"], str):
                    raise InputError(f"expected a slot's name, got {shown(constraint['name'])}")
        metadata = self.message.get("metadata")
        self.upgrade = metadata.pop(UPGRADE_KEY, None) if isinstance(metadata, dict) else None
        if self.upgrade is not None and not metadata:
            del self.message["metadata"]
        self._slots = tuple(name for key in _INTERPOLATED for name in _slots_in(self.message.get(key)))

    def holds(self, slots: Slots) -> bool:
        return all(_folded(slots.get(each["name"])) == _folded(each["value"]) for each in self.constraints)

    def draft(self, query: Query) -> Draft:
        filled = {
            key: _copied(value, query.slots if key in _INTERPOLATED else None) for key, value in self.message.items()
        }
        return Draft([filled.pop("text")] if "text" in filled else [], frozenset(self._slots), filled)

    def outlines(self) -> Iterator[Outline]:
        wanted = {each["name"]: each["value"] for each in self.constraints or ()}
        wanted |= {} if self.channel is None else {"channel": self.channel}
        plain = {name: value for name, value in wanted.items() if isinstance(value, str | int | float | None)}
        conditions = [Condition(name, value, comparisons=False) for name, value in plain.items()]
        yield Outline([Use(name, "") for name in self._slots], conditions, id=self.id)


class Variations:
    """A response of a domain. Where Rasa picks a variation at random, here they take turns."""

    def __init__(self, raw: object, name: str, declared: Slots) -> None:
        if not isinstance(raw, list):
            advice = "a file of one-line responses begins with 'version: 2'"
            raise InputError(f"expected a list of variations, as in a Rasa domain, got {shown(raw)}; {advice}")
        self._name = name
        self._variations: list[Variation] = []
        self._speakers: list[Response] = []
        for index, item in enumerate(raw):
            with inside(f"[{index}]"):
                variation = Variation(item, declared)
                self._variations.append(variation)
                self._speakers.append(_upgraded(variation, name, index))

    def outlines(self) -> Iterator[Outline]:
        for variation, speaker in zip(self._variations, self._speakers, strict=True):
            own = next(variation.outlines())
            for outline in speaker.outlines() if speaker is not variation else [own._replace(conditions=())]:
                yield outline._replace(conditions=[*own.conditions, *outline.conditions], id=own.id)

    def draft(self, query: Query) -> Draft | str:
        fit = self._fit(query.slots if query.tracked is None else query.tracked, query.channel)
        named = [index for index, each in enumerate(self._variations) if query.variant and each.id == query.variant]
        # Rasa's client always sends the id of the first variation that fits, so that one only starts the rotation.
        if named and (query.tracked is None or named[:1] != fit[:1]):
            fit = named[:1]
        if not fit:
            return "has no variation for this channel and these slots"
        keys = [f"{self._name} rasa {index}" for index in fit]
        due = query.in_rotation(keys, [self._variations[index].id for index in fit])[0]
        draft = self._speakers[fit[due]].draft(query)
        if isinstance(draft, str) or len(fit) == 1:
            return draft
        return Draft(draft.parts, draft.slots, draft.extras, (*draft.keys, keys[due]))

    def _fit(self, slots: Slots, channel: str | None) -> list[int]:
        """Return the variations that Rasa would choose among."""
        numbered = list(enumerate(self._variations))
        conditional = [(index, each) for index, each in numbered if each.constraints and each.holds(slots)]
        plain = [(index, each) for index, each in numbered if each.constraints is None]
        for wanted in (channel, None):
            for group in (conditional, plain):
                if fit := [index for index, each in group if each.channel == wanted]:
                    return fit
        return []


def _upgraded(variation: Variation, name: str, index: int) -> Response:
    if variation.upgrade is None:
        return variation
    with inside(f"metadata.{UPGRADE_KEY}"):
        return Layered(name, Variants(variation.upgrade, Dialect(2, Phrases({})), f"{name} rasa {index}"), variation)


def interpolated(text: str, slots: Slots) -> str:
    """Fill each `{slot}` and undouble braces, or else leave the whole string as it is."""
    pieces, end, filled = [], 0, 0
    for match in _BRACES.finditer(text):
        piece = match[0][0]
        if match["stray"]:
            return text
        if match["name"]:
            try:
                piece, filled = str(_nested(slots, match["name"])), filled + 1
            except (LookupError, TypeError):
                return text
        pieces += [text[end : match.start()], piece]
        end = match.end()
    # Rasa gives up on a string that holds both a slot and doubled braces with no slot between them.
    return text if 0 < filled < len(_BRACED.findall(text)) else "".join(pieces) + text[end:]


def _nested(slots: Any, name: str) -> object:
    """Rasa passes a name to `str.format` between square brackets, so `{user][name}` reaches into a value."""
    for step in name.split("]["):
        slots = slots[int(step) if step.isdecimal() else step]
    return slots


def _copied(value: Any, slots: Slots | None) -> Any:
    if isinstance(value, dict):
        return {key: _copied(item, slots) for key, item in value.items()}
    if isinstance(value, list):
        return [_copied(item, slots) for item in value]
    return interpolated(value, slots) if isinstance(value, str) and slots else value


def _as_rasa_reads(value: Any, declared: Slots) -> Any:
    """Join an emoji written as two escapes, and put in the environment's value of each `${NAME}` that it has."""
    if isinstance(value, Mapping):
        return {key: _as_rasa_reads(item, declared) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_rasa_reads(item, declared) for item in value]
    if not isinstance(value, str):
        return value
    joined = value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return _VARIABLE.sub(lambda match: match[0] if match[1] in declared else os.environ.get(match[1], match[0]), joined)


def _slots_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from (match["name"] for match in _BRACES.finditer(value) if _SLOT.fullmatch(match[0]))
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _slots_in(item)


def _folded(value: object) -> object:
    return value.casefold() if isinstance(value, str) else value
