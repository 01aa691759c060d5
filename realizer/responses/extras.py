"""What goes beside a response's text: buttons, an image, a custom payload. In version 2 they hold slots."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from realizer.api import Realizer
from realizer.errors import InputError, shown
from realizer.responses.lines import Line, Phrases
from realizer.responses.lines.filling import records
from realizer.responses.slots import PATH, Slots, UnsetSlotError, Use, as_word, look_up, values_of
from realizer.responses.template import inside

EXTRA_TYPES: dict[str, type] = {"buttons": list, "elements": list, "attachment": dict, "custom": dict, "image": str}
NEWER_EXTRA_TYPES = EXTRA_TYPES | {"quick_replies": list, "button_type": str}  # of version 2
_EXPECTED: dict[type, str] = {list: "a list of mappings", dict: "a mapping", str: "a string"}
_LINE_KEYS = ("title", "subtitle")
_SLOT = re.compile(rf"\{{({PATH})\}}")
_ADDRESS = re.compile(r"https?://")


def check_extra(value: object, kind: type) -> None:
    if not isinstance(value, kind) or (isinstance(value, list) and not all(isinstance(x, dict) for x in value)):
        raise InputError(f"expected {_EXPECTED[kind]}, got {shown(value)}")


class Extras:
    """Extras with slots. A title is a line. Any other string takes a plain `{slot}`, escaped for where it stands.

    A mapping with `each: SLOT`, in a list, is repeated for each value of that slot.
    """

    def __init__(self, raw: Mapping[str, Any], phrases: Phrases) -> None:
        self._root = _compiled(raw, phrases)
        self.uses = list(_uses(self._root))

    def fill(self, slots: Slots, realizer: Realizer) -> dict[str, Any]:
        return dict(_filled(self._root, slots, realizer))


def _compiled(raw: Any, phrases: Phrases, key: object = None) -> Any:
    if isinstance(raw, list):
        return [_compiled(item, phrases) for item in raw]
    if isinstance(raw, Mapping):
        fields = {}
        for name, value in raw.items():
            with inside(name):
                fields[name] = _compiled(value, phrases, name)
        return fields
    return Line(raw, phrases) if isinstance(raw, str) and key in _LINE_KEYS else raw


def _repeated(node: object) -> tuple[str, dict[str, Any]] | None:
    """Return the slot that a list's item is repeated for, and the item without `each`."""
    if isinstance(node, dict) and isinstance(node.get("each"), str):
        return node["each"].strip("{}"), {key: value for key, value in node.items() if key != "each"}
    return None


def _uses(node: Any) -> Iterator[Use]:
    if isinstance(node, Line):
        yield from node.uses
    elif isinstance(node, str):
        yield from (Use(path, "") for path in _SLOT.findall(node))
    elif repeated := _repeated(node):
        yield Use(repeated[0], "each", needed=False, fields=tuple(_uses(repeated[1])))
    elif isinstance(node, list | dict):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _uses(child)


def _filled(node: Any, slots: Slots, realizer: Realizer) -> Any:
    if isinstance(node, Line):
        return node.text(slots, realizer)
    if isinstance(node, str):
        return _filled_string(node, slots)
    if isinstance(node, dict):
        return {key: _filled(value, slots, realizer) for key, value in node.items()}
    if not isinstance(node, list):
        return node
    items = []
    for item in node:
        if repeated := _repeated(item):
            items += [_filled(repeated[1], record, realizer) for record in records(slots, repeated[0])]
        else:
            items.append(_filled(item, slots, realizer))
    return items


def _filled_string(text: str, slots: Slots) -> object:
    """A string that is one slot gives the value itself, so that a payload can hold a number or a list."""
    if (whole := _SLOT.fullmatch(text)) and (value := look_up(slots, whole[1])) is not None:
        return value

    def word(match: re.Match[str]) -> str:
        with inside(match[1]):
            if not (words := [as_word(value) for value in values_of(look_up(slots, match[1]))]):
                raise UnsetSlotError(match[1])
        joined = ", ".join(words)
        if _ADDRESS.match(text):
            return quote(joined, safe="", errors="replace")
        return json.dumps(joined, ensure_ascii=False)[1:-1] if '{"' in text or '{ "' in text else joined

    # Rasa needs a payload's own braces doubled. They may be here, and need not be.
    return _SLOT.sub(word, text.replace("{{", "{").replace("}}", "}") if '{{"' in text else text)
