"""Read ConvLab's dialog acts in each of their shapes."""

from collections.abc import Iterator, Mapping
from typing import Any

from realizer.errors import InputError, shown
from realizer.facts.table import slot_key
from realizer.limits import MAX_FACTS
from realizer.responses.slots import as_word, values_of
from realizer.responses.template import inside

Acts = dict[tuple[str, str], dict[str, list[str]]]  # (intent, domain) -> slot -> values; "" where there is none
_KINDS = ("categorical", "non-categorical", "binary")
_FIELDS = ("intent", "domain", "slot", "value")
_EMPTY = ("none", "?")


def read_acts(action: object) -> Acts:
    """Group a turn's acts by intent and domain, in the order given. Names are lower case, with _ between words."""
    acts: Acts = {}
    for count, (place, raw) in enumerate(_items(action)):
        if count >= MAX_FACTS:
            raise InputError(f"expected at most {MAX_FACTS:,} acts")
        with inside(place):
            intent, domain, slot, value = _fields(raw)
            if not (intent := _name(intent)):
                raise InputError(f"expected an intent, got {shown(raw)}")
            values = acts.setdefault((intent, _name(domain)), {}).setdefault(_name(slot), [])
            values += [word for word in map(as_word, values_of(value)) if word.strip().lower() not in _EMPTY]
    return acts


def _items(action: object) -> Iterator[tuple[str, object]]:
    if isinstance(action, list | tuple):
        yield from ((f"action[{index}]", raw) for index, raw in enumerate(action))
    elif isinstance(action, Mapping) and "intent" in action:
        yield "action", action
    elif isinstance(action, Mapping):
        for key, listed in action.items():
            domain, dash, intent = str(key).partition("-")
            if not dash and key not in _KINDS:
                raise InputError(f"expected {', '.join(_KINDS)} or DOMAIN-INTENT as a key, got {shown(key)}", "action")
            if not isinstance(listed, list | tuple):
                raise InputError(f"expected a list, got {shown(listed)}", f"action.{key}")
            for index, raw in enumerate(listed if key in _KINDS else listed or [("", "")]):
                pair = key not in _KINDS and isinstance(raw, list | tuple)
                yield f"action.{key}[{index}]", [intent, domain, *raw] if pair else raw
    else:
        raise InputError(f"expected a list or a mapping of dialog acts, got {shown(action)}", "action")


def _fields(raw: object) -> list[Any]:
    if isinstance(raw, Mapping):
        for key in raw:
            if key not in (*_FIELDS, "start", "end"):
                raise InputError(f"unknown key {shown(key)}; expected {', '.join(_FIELDS)}")
        return [raw.get(key) for key in _FIELDS]
    if isinstance(raw, list | tuple) and len(raw) == len(_FIELDS):
        return list(raw)
    raise InputError(f"expected [intent, domain, slot, value] or a mapping with those keys, got {shown(raw)}")


def _name(raw: object) -> str:
    """Letter case means nothing here: NoOffer is nooffer."""
    if not isinstance(raw, str | None):
        raise InputError(f"expected a string, got {shown(raw)}")
    name = slot_key(as_word(raw or "").lower()).replace(" ", "_")
    return "" if name in _EMPTY else name
