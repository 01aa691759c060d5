"""Slot values for trying a variant out, where the file's examples give none."""

from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from realizer.errors import InputError
from realizer.responses.drafts import Outline
from realizer.responses.lines.formats import FORMATS
from realizer.responses.slots import SLOT_KEYS, Slots, Use, look_up

MANY = 3


def sample_slots(outline: Outline, known: Slots) -> dict[str, object]:
    """Return values that reach a variant and fill it: from its example, else from `known`, else made up."""
    given = {**known, **(outline.example or {})}
    roots = [path.partition(".")[0] for path in paths_of(outline, given)]
    slots = deepcopy({name: given[name] for name in (*(outline.example or ()), *roots) if name in given})
    _complete(slots, outline.uses)
    for condition in outline.conditions:
        _complete(slots, [Use(path, "number") for path in condition.paths()[1:]])
        for candidate in condition.candidates() if look_up(outline.example or {}, condition.path) is None else ():
            with suppress(InputError):
                if condition.holds(slots):
                    break
            put(slots, condition.path, resized(look_up(slots, condition.path), candidate))
    return slots


def paths_of(outline: Outline, known: Slots) -> list[str]:
    """Return the slots that a variant reads. A name inside `each` is a record's field, unless it is in `known`."""
    inner = [field.path for use in outline.uses for field in use.fields if field.path.partition(".")[0] in known]
    tested = [path for condition in outline.conditions for path in condition.paths()]
    return list(dict.fromkeys([*(use.path for use in outline.uses), *inner, *tested]))


def resized(value: object, size: object) -> object:
    """Return a list cut or repeated to `size`. Any other value gives way to `size` itself."""
    if isinstance(value, list) and value and type(size) is int and 0 <= size <= 100:
        return (value * size)[:size]
    return size


def put(slots: dict[str, Any], path: str, value: object) -> None:
    """Set the value at a path, making the records and lists on the way."""
    *steps, last = [path] if path in slots else path.split(".")
    holder: Any = slots
    for step, following in zip(steps, [*steps[1:], last], strict=False):
        if isinstance(holder, list):
            holder = holder[0]  # a sample list's records are all alike
        if not step.isdecimal() and isinstance(holder, dict):
            if not isinstance(holder.get(step), dict | list) or not holder[step]:
                holder[step] = [{}] if following.isdecimal() else {}
            holder = holder[step]
    for record in holder if isinstance(holder, list) and not last.isdecimal() else [holder]:
        if isinstance(record, dict):
            record[last] = value
        elif isinstance(record, list):
            record[:] = [value] * min(int(last) + 1, 100)


def _complete(slots: dict[str, Any], uses: Iterable[Use], outer: Slots | None = None) -> None:
    """Give each slot that has no value a made-up one. The use that asks most of a value decides."""
    for use in sorted(uses, key=lambda use: (use.kind != "each", not use.kind, not use.counts)):
        if use.path not in slots and look_up(slots, use.path) is None and look_up(outer or {}, use.path) is None:
            if use.needed or use.kind != "currency":
                put(slots, use.path, _made_up(use, slots))


def _made_up(use: Use, slots: Slots) -> object:
    name = use.path.rpartition(".")[2].upper()
    if use.kind == "each":
        records: list[dict[str, Any]] = [{} for _ in range(MANY)]
        for record in records:
            _complete(record, use.fields, slots)
        return [record.get("item", record) if len(record) < 2 else record for record in records]
    if use.kind == "range":
        return [MANY, MANY + 2]
    if use.kind == "list":
        return [f"{name}{number}" for number in range(1, MANY + 1)]
    if use.kind in FORMATS:
        return FORMATS[use.kind].sample
    sample = SLOT_KEYS[use.kind].sample if use.kind else "x"
    return name if sample == "x" else sample
