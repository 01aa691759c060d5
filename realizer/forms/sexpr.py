"""Read the S-expression notation of Zhong, Stent and Swift (2006), Figure 1, into a logical form's mapping."""

import re
from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.forms.brackets import Item, read_brackets
from realizer.forms.schema import CHOICES, COORDINATORS, FLAGS, HEADS, KEYS, LINKS, PRONOUN_STRINGS, SPANNED, WRAPPERS

__all__ = ["read_sexpr"]

Pairs = list[tuple[Item, Item]]

_RENAMED = {"hyper": "hypernym", "animacy": "animate", "concreteness": "concrete"}
_KEYS = frozenset(HEADS).union(*KEYS.values(), _RENAMED, ("number", "person"))
_TRUTH = {"true": True, "t": True, "+": True, "false": False, "nil": False, "-": False}
_PLURAL = {"sing": False, "singular": False, "sg": False, "plur": True, "plural": True, "pl": True}
_NUMBER = re.compile(r"[-+]?(?:\d{1,101}(?P<fraction>\.\d*)?|(?P<bare>\.\d+))(?P<exponent>[eE][-+]?\d{1,3})?", re.ASCII)


def read_sexpr(text: str) -> dict[str, Any]:
    """Return the mapping that an S-expression stands for. Errors give the line and the column."""
    if not isinstance(text, str):
        raise InputError(f"expected an S-expression in a string, got {shown(text)}")
    root, rest = read_brackets(text)
    items = root.items or []
    if items and items[0].key == "sentence":
        items = items[1:]
        if items and (inner := items[0].items) is not None:
            # As printed, Figure 1 closes the inner list before its last role, which leaves a bracket over at the end.
            if len(items) > 1 and rest and rest[0].text == ")" and not rest[0].quoted:
                rest = rest[1:]
            items = [*inner, *items[1:]]
    if rest:
        raise rest[0].error(f"expected the end of the form, got {rest[0]}")
    return _node(root, _pairs(items))


def _pairs(items: list[Item]) -> Pairs:
    for position in range(0, len(items), 2):
        key = items[position]
        if key.key is None:
            raise key.error(f"expected a key such as :verb, got {key}; put a value of several words in double quotes")
        if key.key not in _KEYS:
            raise key.error(f"unknown key {key}{suggestion(key.text, (f':{known}' for known in sorted(_KEYS)))}")
        if position + 1 == len(items) or items[position + 1].key is not None:
            raise key.error(f"expected a value after {key}")
    return list(zip(items[::2], items[1::2], strict=True))


def _node(place: Item, pairs: Pairs) -> dict[str, Any]:
    """Return the mapping of one list of keys and values."""
    node: dict[str, Any] = {}
    pairs = _flattened(pairs)
    names = [key.key for key, value in pairs if key.key != "pronoun" or _truth(value) is None]
    described = any(name in HEADS and name not in ("adj", "adv") for name in names)
    seen = set()
    for key, value in pairs:
        name = _RENAMED.get(key.key or "", key.key or "")
        if (name in ("adj", "adv") and described) or (name == "adv" and "adj" in names):  # :value seat :adj cheap
            modifier = {name: value.text} if value.items is None else _child(value)
            node.setdefault("modifiers", []).append(modifier)
        elif name == "modifiers":
            node.setdefault("modifiers", []).extend(_children(value))
        elif name in seen and node.get(name) != _value(name, value):
            raise key.error(f"{key} is given twice")
        else:
            seen.add(name)
            node[name] = _value(name, value)
    return _in_contract_terms({name: value for name, value in node.items() if value is not None}, place)


def _flattened(pairs: Pairs) -> Pairs:
    """Lift the keys of `:verb (:value give :tense past)` and `:value (:pronoun he)` into the node that holds them."""
    flat: Pairs = []
    for key, value in pairs:
        if key.key not in ("verb", "value") or value.items is None or (key.key == "value" and _is_span(value)):
            flat.append((key, value))
            continue
        inner = _flattened(_pairs(value.items))
        if not any(each.key in HEADS for each, _ in inner):
            raise value.error(f"expected a :value inside {key}")
        flat += [(key if each.key == "value" else each, item) for each, item in inner]
    if sum(key.key == "pronoun" for key, _ in flat) > 1:  # :pronoun true :value (:pronoun he)
        flat = [(key, value) for key, value in flat if key.key != "pronoun" or not _truth(value)]
    return flat


def _is_span(item: Item) -> bool:
    """Whether a list is a range, (3 5), or alternatives, (:or (2 3))."""
    if item.items is None or len(item.items) != 2:
        return False
    first, second = item.items
    values = second.items or [] if first.key == "or" else item.items
    return bool(values) and all(
        value.items is None and value.text.lstrip("-+.P")[:1] in set("0123456789T") for value in values
    )


def _child(item: Item) -> str | dict[str, Any]:
    if item.key is not None:
        raise item.error(f"expected a word or a bracketed node, got the key {item}")
    return item.text if item.items is None else _node(item, _pairs(item.items))


def _children(item: Item) -> list[str | dict[str, Any]]:
    if item.items is None or (item.items and item.items[0].key is not None):
        return [_child(item)]
    return [_child(each) for each in item.items]


def _truth(item: Item) -> bool | None:
    return None if item.quoted else _TRUTH.get(item.text.lower())


def _value(name: str, item: Item) -> Any:
    if name in COORDINATORS:
        return _children(item)
    if name in LINKS or name in WRAPPERS:
        return _child(item)
    if name in SPANNED and (items := item.items) is not None and _is_span(item):
        if items[0].key == "or":
            return {"or": [_value(name, each) for each in items[1].items or ()]}
        return [_value(name, each) for each in items]
    if item.items is not None:
        raise item.error(f"expected a word after :{name}, got a list")
    word, truth = item.text.lower(), _truth(item)
    if name in FLAGS or name in ("gap", "number"):
        flag = _PLURAL.get(word) if name == "number" else truth
        if flag is None and word != "unknown":
            raise item.error(f"expected {'sing or plural' if name == 'number' else 'true, false, + or -'}, got {item}")
        return flag
    if name in CHOICES:
        return None if word in ("unknown", "none") or truth is False else "given" if word == "old" else word
    if name in ("det", "pronoun") and truth is not None:
        return truth or None
    if name == "person" and word not in ("1", "2", "3", "unknown"):
        raise item.error(f"expected 1, 2 or 3, got {item}")
    if (
        name in ("count", "money", "value", "duration", "ordinal", "id")
        and not item.quoted
        and (number := _NUMBER.fullmatch(word))
    ):
        return float(word) if any(number.groups()) else int(word)
    return item.text


def _in_contract_terms(node: dict[str, Any], place: Item) -> dict[str, Any]:
    """Replace the paper's own keys. A verb's number and any person follow from the words, so they are not kept."""
    node.pop("person", None)
    plural = node.pop("number", None)
    definite = node.get("det") is True and node.pop("det")
    is_pronoun = node.get("pronoun") is True and node.pop("pronoun")
    if isinstance(word := node.get("value"), str):
        del node["value"]
        is_pronoun = is_pronoun or word in PRONOUN_STRINGS
        is_name = word[:1].isupper() and not plural and not node.keys() & {"det", "count"}
        head = "pronoun" if is_pronoun else "name" if is_name else "noun"
        if head in node:
            raise place.error(f"expected either :{head} or :value, got both")
        node[head] = word
    if node.get("pronoun") == "i":
        node["pronoun"] = "I"
    if plural and "verb" not in node:
        node.setdefault("plural", True)
    if definite and "noun" in node and "owner" not in node:
        node["det"] = "the"
    return node
