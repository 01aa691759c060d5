"""Check a mapping once and turn it into typed nodes, and turn nodes back into a mapping."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.forms import scalars
from realizer.forms.nodes import (
    Adjective,
    Adverb,
    Coordination,
    Duration,
    Entity,
    Gap,
    LogicalForm,
    Money,
    Name,
    Numbered,
    Ordinal,
    Pronoun,
    Value,
    Wh,
    Wrapper,
    binds_gap,
    is_clausal,
)
from realizer.forms.schema import (
    ASKING_MODIFIERS,
    ASKING_ROLES,
    CLAUSE_KEYS,
    COORDINATORS,
    HEADS,
    KEYS,
    LINKS,
    OWNER_STRINGS,
    PRONOUN_STRINGS,
    REQUIRED,
    WRAPPERS,
)
from realizer.limits import MAX_DEPTH, MAX_NODES

Observer = Callable[[Mapping[str, Any], LogicalForm], None]
_STRING_KINDS: dict[str, type[LogicalForm]] = {
    "attribute": Adjective,
    "clause": Adjective,
    "proportion": Adjective,
    "result": Adjective,
}


def parse_form(mapping: object, observer: Observer | None = None) -> LogicalForm:
    """Return the nodes of a form, each a fresh object. `observer` sees each mapping with the node made from it."""
    if not isinstance(mapping, (dict, Mapping, LogicalForm)):
        raise InputError(f"expected a logical form, a mapping such as {{'verb': 'leave'}}, got {shown(mapping)}")
    parser = _Parser(observer)
    form = parser.node(mapping, Name, 0)
    if parser.gaps:
        reason = "a gap stands only inside a relative clause, which is a clause among an entity's modifiers"
        raise InputError(reason, _path_to(parser.gaps[0], form) or "")
    return form


class _Parser:
    def __init__(self, observer: Observer | None) -> None:
        self.observer = observer
        self.count = 0
        self.gaps: list[LogicalForm] = []  # those that no relative clause has claimed yet

    def node(self, raw: object, string_kind: type[LogicalForm], depth: int) -> LogicalForm:
        """Parse one node. `string_kind` is what a plain string means in this place."""
        self.count += 1
        if self.count > MAX_NODES:
            raise InputError(f"expected a form of at most {MAX_NODES:,} nodes")
        if isinstance(raw, str):
            if string_kind is Name and raw in PRONOUN_STRINGS:
                return Pronoun(word=PRONOUN_STRINGS[raw])
            if raw in (ASKING_ROLES if string_kind is Name else ASKING_MODIFIERS if string_kind is Adverb else ()):
                return Wh(word=raw)
            return string_kind(word=scalars.word(raw))
        if depth > MAX_DEPTH:
            raise InputError(f"expected a form nested at most {MAX_DEPTH} deep; does it contain itself?")
        if isinstance(raw, LogicalForm):
            raw = raw.to_dict()
        if not isinstance(raw, (dict, Mapping)):
            hint = "; a list goes under 'and' or 'or'" if isinstance(raw, list | tuple) else ""
            raise InputError(f"expected a string or a mapping such as {{'noun': 'seat'}}, got {shown(raw)}{hint}")
        node = self._build(raw, _head_key(raw), string_kind, depth + 1)
        if self.observer:
            self.observer(raw, node)
        return node

    def _build(self, raw: Mapping[str, Any], head: str, string_kind: type[LogicalForm], depth: int) -> LogicalForm:
        allowed = KEYS[head]
        values = self._head(head, raw[head], string_kind, depth)
        for key, value in raw.items():
            if key not in allowed:
                if key == head:
                    continue
                raise InputError(_unknown_key(key, head))
            if value is None or key == "modifiers":
                continue
            try:
                if key == "owner" and isinstance(value, str):
                    value = OWNER_STRINGS.get(value, value)
                if key in LINKS:
                    values[key] = self.node(
                        value, _STRING_KINDS.get(key, string_kind if key == "corrects" else Name), depth
                    )
                elif key == "count":
                    values |= scalars.head(key, value)
                else:
                    values[key] = scalars.checked(key, value)
            except InputError as error:
                raise error.within(key, ".") from None
        if head in REQUIRED and REQUIRED[head] not in values:
            raise InputError(f"{head!r} needs its {REQUIRED[head]!r}")
        scalars.check_together(head, values)
        if head in COORDINATORS:
            _check_shared_keys(head, values)
        node = HEADS[head](**values)
        if raw.get("modifiers") is not None:
            object.__setattr__(node, "modifiers", self._modifiers(raw["modifiers"], node, depth))
        if head == "gap":
            self.gaps.append(node)
        return node

    def _head(self, head: str, value: object, string_kind: type[LogicalForm], depth: int) -> dict[str, Any]:
        if head in COORDINATORS:
            if not isinstance(value, list | tuple) or not value:
                raise InputError(f"expected a list of at least one node, got {shown(value)}", head)
            members = tuple(self._item(head, i, member, string_kind, depth) for i, member in enumerate(value))
            return {"word": head, "members": members}
        try:
            if head in WRAPPERS:
                return {"content": self.node(value, _STRING_KINDS.get(head, Name), depth)}
            return scalars.head(head, value)
        except InputError as error:
            raise error.within(head, ".") from None

    def _item(self, key: str, index: int, raw: object, string_kind: type[LogicalForm], depth: int) -> LogicalForm:
        try:
            return self.node(raw, string_kind, depth)
        except InputError as error:
            raise error.within(f"{key}[{index}]", ".") from None

    def _modifiers(self, raw: object, host: LogicalForm, depth: int) -> tuple[LogicalForm, ...]:
        if not isinstance(raw, list | tuple):
            raise InputError(f"expected a list, got {shown(raw)}", "modifiers")
        core = host.members[0] if isinstance(host, Coordination) else host
        string_kind = (
            Adjective
            if isinstance(core, Entity) or (isinstance(core, Numbered) and getattr(core, "det", None))
            else Adverb
        )
        modifiers = []
        for index, item in enumerate(raw):
            before = len(self.gaps)
            modifier = self._item("modifiers", index, item, string_kind, depth)
            if (gaps := len(self.gaps) - before) and binds_gap(host, modifier):
                if gaps > 1 and not _one_gap_a_member(modifier, gaps):
                    raise InputError(f"expected one gap in a relative clause, got {gaps}", f"modifiers[{index}]")
                del self.gaps[before:]
            modifiers.append(modifier)
        return in_content_order(modifiers)


def _head_key(raw: Mapping[Any, Any]) -> str:
    heads = [key for key in raw if key in HEADS]
    if len(heads) == 1:
        return str(heads[0])
    if heads:
        raise InputError(f"expected one head key, got {' and '.join(map(repr, sorted(heads)))}")
    known = frozenset().union(*KEYS.values())
    for key in list(raw)[:50]:
        if key not in known:
            hint = suggestion(key, HEADS) or "; a node needs a head key, such as 'verb', 'noun' or 'name'"
            raise InputError(f"unknown key {shown(key)}{hint}")
    raise InputError(f"expected a head key, such as 'verb', 'noun' or 'name', got {shown(dict(raw))}")


def _unknown_key(key: object, head: str) -> str:
    if key in KEYS["fragment"]:
        return f"{head!r} takes no key {key!r}; put it on the clause, or on a 'fragment' that holds this node"
    if any(key in keys for keys in KEYS.values()):
        return f"{head!r} takes no key {key!r}; it takes {', '.join(sorted(KEYS[head]))}"
    return f"unknown key {shown(key)}{suggestion(key, KEYS[head])}"


def _check_shared_keys(head: str, values: Mapping[str, Any]) -> None:
    shared = [key for key in CLAUSE_KEYS if key in values]
    if shared == ["restrictive"] and any(map(is_clausal, values["members"])):
        return  # the commas go around the whole: "who lived in Macau, but never here"
    if shared:
        for index, member in enumerate(values["members"]):
            if not is_clausal(member):
                raise InputError(f"expected a clause to share {shared[0]!r}, got {member.kind!r}", f"{head}[{index}]")


def _one_gap_a_member(clause: LogicalForm, gaps: int) -> bool:
    """Whether coordinated clauses could hold this many gaps: "the book that I bought _ and you read _"."""
    joined = (node for node in clause.walk() if isinstance(node, Coordination) and is_clausal(node))
    return gaps <= 1 + sum(len(node.members) - 1 for node in joined)


def in_content_order(modifiers: list[LogicalForm]) -> tuple[LogicalForm, ...]:
    """Sort modifiers as a node holds them."""
    if len(modifiers) > 1:
        distinct = len({(node.kind, node.word) for node in modifiers}) == len(modifiers)
        modifiers.sort(key=lambda node: (node.kind, node.word, "" if distinct else repr(form_to_dict(node))))
    return tuple(modifiers)


def _path_to(target: LogicalForm, node: LogicalForm) -> str | None:
    if node is target:
        return ""
    for key, child in node.children():
        if (rest := _path_to(target, child)) is not None:
            return f"{key}.{rest}" if rest else key
    return None


def form_to_dict(node: LogicalForm) -> dict[str, Any]:
    """Return the JSON-shaped mapping of a node, without the keys that hold their default."""
    result: dict[str, Any]
    if isinstance(node, Coordination):
        result = {node.word: [form_to_dict(member) for member in node.members]}
    elif isinstance(node, Wrapper):
        result = {node.kind: form_to_dict(node.content)}
    elif isinstance(node, Money | Value | Ordinal | Duration):
        result = {node.kind: node.amount}
    else:
        result = {node.kind: True if isinstance(node, Gap) else node.word}
    for name, default in _DEFAULTS[type(node)]:
        value = getattr(node, name)
        if isinstance(value, LogicalForm):
            result[name] = form_to_dict(value)
        elif value != default:
            result[name] = value
    if isinstance(node, Numbered) and node.span:
        link, values = node.span
        result["count" if node.kind == "noun" else node.kind] = list(values) if link == "to" else {"or": list(values)}
    if node.modifiers:
        result["modifiers"] = [form_to_dict(modifier) for modifier in node.modifiers]
    return result


_DEFAULTS = {
    kind: [(field.name, field.default) for field in fields(kind) if field.name in KEYS[head] - {"modifiers"}]
    for head, kind in HEADS.items()
}
