"""A logical form with slots: `{"noun": "seat", "count": "$seats"}`. Values are put in as data and never read again."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from realizer.errors import InputError, shown
from realizer.forms import scalars
from realizer.forms.nodes import LogicalForm
from realizer.forms.parsing import parse_form
from realizer.forms.schema import COORDINATORS, HEADS, LINKS, SPANNED, WRAPPERS
from realizer.limits import MAX_DEPTH
from realizer.responses.slots import SLOT_KEYS, Slots, UnsetSlotError, Use, look_up, values_of

SLOT_PATTERN = r"\$[A-Za-z_][A-Za-z0-9_-]*(?:\.[A-Za-z0-9_-]+)*"
_SLOT = re.compile(SLOT_PATTERN)
_EMBEDDED_SLOT = re.compile(rf"{SLOT_PATTERN}|\{{[A-Za-z_]\w*\}}")  # ours, or Rasa's {name}
_ESCAPE = re.compile(r"([${])\1")
_NODE_KEYS = LINKS | set(WRAPPERS)
_LIST_KEYS = {"modifiers", *COORDINATORS}


@dataclass(frozen=True, slots=True)
class _Slot:
    name: str


@dataclass(frozen=True, slots=True)
class _Span:
    members: tuple[object, ...]
    alternatives: bool  # or else a range


class Template:
    """One form of a response, checked with sample values: once with every slot set, once with only the needed ones."""

    def __init__(self, raw: object) -> None:
        self.slots: dict[str, bool] = {}  # name -> whether the form needs it
        self.uses: list[Use] = []
        self._root = self._compile_node(raw, needed=True, depth=0)
        if not isinstance(raw, Mapping):
            raise InputError(f"expected a logical form, got {shown(raw)}; fixed words go in as {{text: ...}}")
        self._check(lambda name, key: SLOT_KEYS[key].sample)
        try:
            self._check(lambda name, key: SLOT_KEYS[key].sample if self.slots[name] else None)
        except InputError as error:
            raise InputError(f"{error.reason}, once the optional parts are left out", error.path) from None

    def fill(self, slots: Slots) -> tuple[LogicalForm | None, list[str]]:
        """Return the form (None if it is optional and a slot is unset) and the names of the slots that it says."""
        filler = _Filler(lambda name, key: look_up(slots, name), simplify=True)
        form = filler.one(self._root)
        try:
            return None if form is None else parse_form(form), filler.said
        except InputError as error:
            raise self._blamed(error, slots, filler.said) from None

    def _blamed(self, error: InputError, slots: Slots, said: list[str]) -> InputError:
        """Return the parser's error under the name of the slot whose value it refused."""
        key = error.path.rpartition(".")[2]
        names = list(dict.fromkeys(use.path for use in self.uses if use.kind == key and use.path in said))
        for name in names:
            read = (SLOT_KEYS[key].read(value) for value in values_of(look_up(slots, name)))
            if len(names) == 1 or any(shown(value) in error.reason for value in read):
                return InputError(error.reason, f"${name}")
        return error

    def _check(self, lookup: Callable[[str, str], object]) -> None:
        try:
            form = _Filler(lookup, simplify=False).one(self._root)
        except UnsetSlotError:
            return  # a coordination whose members are all optional
        if form is not None:
            parse_form(form)

    def _compile_node(self, raw: object, needed: bool, depth: int) -> object:
        if isinstance(raw, str):
            word = self._compile_word("name", raw, needed)
            return {"name": word} if isinstance(word, _Slot) else word
        if not isinstance(raw, Mapping):
            return raw  # the parser words the error
        if depth > MAX_DEPTH:
            raise InputError(f"expected a form nested at most {MAX_DEPTH} deep; does it contain itself?")
        if not isinstance(optional := raw.get("optional", False), bool):
            raise InputError(f"expected true or false, got {shown(optional)}", "optional")
        needed = needed and not optional
        node: dict[str, object] = {}
        for key, value in raw.items():
            if key in _LIST_KEYS and isinstance(value, str) and _SLOT.fullmatch(value):
                value = [value]
            if key in _LIST_KEYS and isinstance(value, list | tuple):
                node[key] = [self._compile_child(f"{key}[{i}]", item, needed, depth) for i, item in enumerate(value)]
            elif key in _NODE_KEYS:
                node[key] = self._compile_child(key, value, needed, depth)
            else:
                with inside(key):
                    node[key] = self._compile_value(key, value, needed)
        return node

    def _compile_value(self, key: str, value: object, needed: bool) -> object:
        """Compile a word, or the ends of a range or the alternatives that a count, sum, date or time may have."""
        if isinstance(value, str):
            return self._compile_word(key, value, needed)
        alternatives = isinstance(value, Mapping) and list(value) == ["or"]
        listed = value["or"] if isinstance(value, Mapping) and alternatives else value
        if key not in SPANNED or not isinstance(listed, list | tuple):
            return value
        members = [self._compile_word(key, each, needed) if isinstance(each, str) else each for each in listed]
        return _Span(tuple(members), alternatives)

    def _compile_child(self, place: str, raw: object, needed: bool, depth: int) -> object:
        with inside(place):
            return self._compile_node(raw, needed, depth + 1)

    def _compile_word(self, key: str, word: str, needed: bool) -> _Slot | str:
        if _SLOT.fullmatch(word):
            if key not in SLOT_KEYS:
                raise InputError(f"a slot cannot fill {shown(key)}; it can fill {', '.join(sorted(SLOT_KEYS))}")
            self.slots[word[1:]] = needed or self.slots.get(word[1:], False)
            self.uses.append(Use(word[1:], key, needed, counts=key == "count"))
            return _Slot(word[1:])
        if match := _EMBEDDED_SLOT.search(_ESCAPE.sub(" ", scalars.text(word))):
            advice = f"if it is no slot, write {match[0][0]} twice"
            raise InputError(f"a slot is a whole value such as $name, but {shown(word)} holds {match[0]}; {advice}")
        return _ESCAPE.sub(r"\1", word)


@contextmanager
def inside(place: object) -> Iterator[None]:
    """Put a key or an index in front of the path of any error."""
    try:
        yield
    except InputError as error:
        raise error.within(str(place), "" if error.path.startswith("[") else ".") from None


class _Filler:
    def __init__(self, lookup: Callable[[str, str], object], simplify: bool) -> None:
        self.lookup = lookup
        self.simplify = simplify  # off while checking, so that an error's path is the one in the file
        self.said: list[str] = []

    def one(self, template: object) -> Any:
        """Fill a place that holds one node. Several values make a coordination."""
        nodes = self.several(template)
        return {"and": nodes} if len(nodes) > 1 else nodes[0] if nodes else None

    def several(self, template: object) -> list[Any]:
        """Return a node for each value of the slot at the head, or none for an optional node with an unset slot."""
        if not isinstance(template, dict):
            return [template]
        before = len(self.said)
        try:
            return self._nodes(template)
        except UnsetSlotError:
            if not template.get("optional"):
                raise
            del self.said[before:]
            return []

    def _nodes(self, template: dict[str, Any]) -> list[Any]:
        node: dict[str, Any] = {}
        heads: list[dict[str, object]] = [{}]
        for key, value in template.items():
            if isinstance(value, _Slot) and key in HEADS:
                heads = [{key: item} for item in self._values(value, key)]
            elif isinstance(value, _Slot):
                node[key] = self._values(value, key)[0]
            elif isinstance(value, _Span):
                filled = (self._values(each, key) if isinstance(each, _Slot) else [each] for each in value.members)
                members = [member for values in filled for member in values]
                node[key] = {"or": members} if value.alternatives else members
            elif key in COORDINATORS and isinstance(value, list) and value:
                node[key] = self._members(value)
            elif key == "modifiers" and isinstance(value, list):
                node[key] = [filled for item in value if (filled := self.one(item)) is not None or item is None]
            elif key in _NODE_KEYS:
                node[key] = self.one(value)
            elif key != "optional":
                node[key] = value
        return [_without_lone_member(node | head) if self.simplify else node | head for head in heads]

    def _members(self, templates: list[object]) -> list[Any]:
        members = [member for template in templates for member in self.several(template)]
        if not members:
            raise UnsetSlotError(next(_slot_names(templates)))
        return members

    def _values(self, slot: _Slot, key: str) -> list[object]:
        with inside(f"${slot.name}"):
            values = [SLOT_KEYS[key].read(value) for value in values_of(self.lookup(slot.name, key))]
            if len(values) > 1 and key not in HEADS:
                raise InputError(f"expected one value for {key!r}, got {len(values)}")
        if not values:
            raise UnsetSlotError(slot.name)
        self.said.append(slot.name)
        return values


def _without_lone_member(node: dict[str, Any]) -> Any:
    """A list of one is that one, with no "either" or "both"."""
    for key in ("and", "or", "list"):
        if len(node.get(key, ())) == 1:
            node.pop("paired", None)
            return node[key][0] if len(node) == 1 and isinstance(node[key][0], dict) else node
    return node


def _slot_names(template: object) -> Iterator[str]:
    if isinstance(template, _Slot):
        yield template.name
    elif isinstance(template, _Span):
        yield from _slot_names(list(template.members))
    elif isinstance(template, dict | list):
        for child in template.values() if isinstance(template, dict) else template:
            yield from _slot_names(child)
