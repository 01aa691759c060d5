"""A team's own responses, which come before the planner's wordings. Their names are DOMAIN-INTENT, and so on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from realizer.english.numbers import spell_count
from realizer.errors import InputError
from realizer.facts.table import slot_key
from realizer.forms.nodes import LogicalForm
from realizer.responses.acts.meaning.details import read_detail
from realizer.responses.acts.meaning.knowledge import force_rank
from realizer.responses.acts.meaning.reading import Act
from realizer.responses.acts.meaning.schema import Service
from realizer.responses.acts.meaning.turn import domain_of, force_of
from realizer.responses.catalog import Reply, Responses
from realizer.responses.slots import as_number

_NUMBER_WORDS = {spell_count(number): number for number in range(10)}
_SAID_SLOT_BY_SLOT = ("request", "confirm", "select", "no_offer")  # the rest of any other intent is only information


@dataclass(slots=True)
class OwnPart:
    """What a team's responses say of a turn, each form with the rank of its force, and the acts that they leave."""

    forms: list[tuple[int, LogicalForm]] = field(default_factory=list)
    left: list[Act] = field(default_factory=list)


def own_part(responses: Responses, acts: Sequence[Act], is_user: bool, services: Mapping[str, Service]) -> OwnPart:
    """Say as much of a turn as the responses can."""
    groups: dict[tuple[str, str], list[Act]] = {}
    for act in acts:
        groups.setdefault((_key(act.domain), _key(act.intent)), []).append(act)
    part = OwnPart()
    for (domain, intent), group in groups.items():
        slots = {_key(act.slot): act.values or not act.null for act in group}
        whole = _first(responses, [f"{domain}-{intent}"], slots)
        replies, left = [whole] if whole else [], []
        for act in group:
            if whole and (_key(act.slot) in whole.slots or not (act.slot or act.values)):
                continue
            if reply := _for_one_act(responses, act, _slots(act, is_user, bool(replies), services)):
                replies.append(reply)
            else:
                left.append(act)
        force = force_of(group[0], is_user)
        if left and not replies and force not in ("inform", *_SAID_SLOT_BY_SLOT):
            bare = Act(group[0].intent, group[0].domain)
            replies = list(filter(None, [_first(responses, [intent], _slots(bare, is_user, False, services))]))
        if replies and force not in _SAID_SLOT_BY_SLOT:
            left = [act._replace(intent="inform") for act in left if act.slot or act.values]
        part.forms += [(force_rank(force or "offer"), form) for reply in replies for form in reply.forms]
        part.left += left
    return part


def _key(name: str) -> str:
    return slot_key(name.lower()).replace(" ", "_")


def _slots(act: Act, is_user: bool, continued: bool, services: Mapping[str, Service]) -> dict[str, object]:
    domain = domain_of(act, services)
    number = None
    if len(act.values) == 1:
        with suppress(InputError):
            number = as_number(_NUMBER_WORDS.get(act.values[0].lower(), act.values[0]))
    return {
        "speaker": "user" if is_user else "system",
        "domain": domain.topic,
        "topic": None if continued or domain.has("booking") else domain.topic,
        "continued": continued,
        "slot": read_detail(act, domain).label if act.slot or act.values else None,
        "value": act.values,
        "number": number,
    }


def _for_one_act(responses: Responses, act: Act, slots: Mapping[str, object]) -> Reply | None:
    """Return the most specific response that says both the slot and its values."""
    domain, intent, slot = _key(act.domain), _key(act.intent), _key(act.slot)
    needed = [{"value", "number"}] if act.values else []
    specific = _first(responses, [f"{domain}-{intent}-{slot}", f"{intent}-{slot}"], slots, *needed)
    return specific or _first(responses, [intent], slots, *needed, *([{"slot"}] if slot else []))


def _first(responses: Responses, names: list[str], slots: Mapping[str, object], *needed: set[str]) -> Reply | None:
    """Return the first of these responses that applies and uses a slot from each set of `needed`."""
    for name in names:
        if name in responses:
            with suppress(InputError):  # a slot is unset or does not fit; a more general response says it as typed
                reply = responses.fill(name, slots)
                if all(reply.slots & group for group in needed):
                    return reply
    return None
