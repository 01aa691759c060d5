"""Read dialog acts in each of the shapes that ConvLab, MultiWOZ and Schema-Guided Dialogue give them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from realizer.errors import InputError, shown
from realizer.limits import MAX_ACTS
from realizer.responses.slots import as_word, values_of
from realizer.responses.template import inside

_KINDS = ("categorical", "non-categorical", "binary")
_FIELDS = ("intent", "domain", "slot", "value")
_EMPTY = ("none", "?")
_SPLIT_ENDING = re.compile(r" (?='s\b|' |n't\b)")  # MultiWOZ's values are tokenised: "Christ 's College"


class Act(NamedTuple):
    """One act, with its names as typed and "" where it has none. `null` says that its value was "none"."""

    intent: str
    domain: str = ""
    slot: str = ""
    values: tuple[str, ...] = ()
    null: bool = False


def read_acts(action: object) -> list[Act]:
    """Return a turn's acts in the order given. Those that differ only in their values are one."""
    found: dict[tuple[str, ...], Act] = {}
    count = 0
    for place, raw in _items(action):
        with inside(place):
            *names, value = _fields(raw)
            intent, domain, slot = map(_name, names)
            if not intent:
                raise InputError(f"expected an intent, got {shown(raw)}")
            typed = [_SPLIT_ENDING.sub("", as_word(each).strip()) for each in values_of(value)]
        if (count := count + max(1, len(typed))) > MAX_ACTS:
            raise InputError(f"expected at most {MAX_ACTS:,} acts or values in a turn")
        key = (intent.lower(), domain.lower(), slot.lower())
        act = found.get(key, Act(intent, domain, slot))
        values = dict.fromkeys((*act.values, *(word for word in typed if word.lower() not in _EMPTY)))
        null = bool(slot) and not values and (act.null or any(word.lower() == "none" for word in typed))
        found[key] = act._replace(values=tuple(values), null=null)
    return list(found.values())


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
    if not isinstance(raw, str | None):
        raise InputError(f"expected a string, got {shown(raw)}")
    name = as_word(raw or "").strip()
    return "" if name.lower() in _EMPTY else name
