"""YAML with JSON's types and no others: `no`, `on`, `14:30`, `02139` and `2027-03-05` stay strings."""

import re
from typing import Any, ClassVar

import yaml

from realizer.errors import InputError, shown

MAX_EXPANDED_VALUES = 500_000  # of a document once its aliases are written out

_TAG = "tag:yaml.org,2002:"
_PLAIN_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"-?(0|[1-9][0-9]{0,99})",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}
_PATTERNS = {_TAG + name: re.compile(rf"({pattern})\Z") for name, pattern in _PLAIN_SCALARS.items()}
_STRUCTURES = {(yaml.ScalarNode, _TAG + "str"), (yaml.SequenceNode, _TAG + "seq"), (yaml.MappingNode, _TAG + "map")}


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {None: list(_PATTERNS.items())}  # type: ignore[misc]

    def scan_plain(self) -> Any:
        """Let `{text: Ready?}` hold its question mark, as YAML 1.2 does. PyYAML would end the text there."""
        if not self.flow_level:
            return super().scan_plain()
        peek = self.peek
        vars(self)["peek"] = lambda index=0: peek(index).replace("?", "x")
        try:
            return super().scan_plain()
        finally:
            del vars(self)["peek"]


def parse_yaml(text: str) -> Any:
    """Parse one document. Repeated keys, tags, and aliases that loop or multiply beyond reason are refused."""
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            return None
        _check(root, {})
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        raise InputError(f"invalid YAML ({cause})", _place(error.problem_mark)) from None
    except yaml.YAMLError as error:
        raise InputError(f"invalid YAML ({str(error).splitlines()[0]})") from None
    except RecursionError:
        raise InputError("the YAML is nested too deeply") from None


def _place(mark: Any) -> str:
    return f"line {mark.line + 1}, column {mark.column + 1}" if mark else ""


def _check(node: yaml.Node, sizes: dict[int, int | None]) -> int:
    """Check a node once, however many aliases name it, and return how many values it stands for."""
    if id(node) in sizes:
        if (known := sizes[id(node)]) is None:
            raise InputError("an alias refers to a value that contains it", _place(node.start_mark))
        return known
    sizes[id(node)] = None
    _check_tag(node)
    children = []
    if isinstance(node, yaml.MappingNode):
        _check_keys(node)
        children = [child for pair in node.value for child in pair]
    elif isinstance(node, yaml.SequenceNode):
        children = node.value
    size = sizes[id(node)] = 1 + sum(_check(child, sizes) for child in children)
    if size > MAX_EXPANDED_VALUES:
        reason = f"expected at most {MAX_EXPANDED_VALUES:,} values once aliases are written out, got {size:,}"
        raise InputError(reason, _place(node.start_mark))
    return size


def _check_tag(node: yaml.Node) -> None:
    plain = isinstance(node, yaml.ScalarNode) and node.tag in _PATTERNS and _PATTERNS[node.tag].match(node.value)
    if not plain and (type(node), node.tag) not in _STRUCTURES:
        reason = f"the tag {shown(node.tag)} is not supported; put text that starts with '!' in quotes"
        raise InputError(reason, _place(node.start_mark))


def _check_keys(mapping: yaml.MappingNode) -> None:
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise InputError("expected a word as a key, got a list or a mapping", _place(key.start_mark))
        if key.value in lines:
            reason = f"the key {shown(key.value)} is given twice, first on line {lines[key.value]}"
            raise InputError(reason, _place(key.start_mark))
        lines[key.value] = key.start_mark.line + 1
