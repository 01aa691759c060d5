"""Make changed copies of forms, which are frozen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from realizer.forms.nodes import Coordination, LogicalForm

Change = Callable[[LogicalForm, LogicalForm | None, str], LogicalForm]


def rebuilt(node: LogicalForm, change: Change, host: LogicalForm | None = None, key: str = "") -> LogicalForm:
    """Apply a change to every node, children first. It is given the node, its host, and the key that holds it.

    A node below which nothing changes stays the same object.
    """
    changes: dict[str, Any] = {}
    for link in node.links:
        if (child := getattr(node, link)) is not None and (new := rebuilt(child, change, node, link)) is not child:
            changes[link] = new
    for listed in ("modifiers", "members") if isinstance(node, Coordination) else ("modifiers",):
        if children := getattr(node, listed):
            changed = tuple([rebuilt(child, change, node, listed) for child in children])
            if any(new is not old for new, old in zip(changed, children, strict=True)):
                changes[listed] = changed
    return change(replace(node, **changes) if changes else node, host, key)


def copied(node: LogicalForm) -> LogicalForm:
    """Return an equal form of new nodes, for a phrase that is said twice: the grammar tells nodes apart by identity."""
    return rebuilt(node, lambda each, _host, _key: replace(each))
