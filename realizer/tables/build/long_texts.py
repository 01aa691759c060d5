"""Cut up a text that is longer than a form allows, as a value with thousands of qualifiers makes one."""

from textwrap import wrap
from typing import Any

from realizer.limits import MAX_VALUE_LENGTH
from realizer.tables.frames.wording import Form


def within_limits(node: Any) -> Any:
    """Return a form that says the same, and none of whose names and texts is too long."""
    if isinstance(node, list):
        return [within_limits(each) for each in node]
    if not isinstance(node, dict):
        return node
    form = {key: within_limits(each) for key, each in node.items()}
    head = next((key for key in ("name", "text", "noun") if len(form.get(key, "")) > MAX_VALUE_LENGTH), None)
    if head is None:
        return form
    first, *rest = wrap(form[head], MAX_VALUE_LENGTH, break_on_hyphens=False)
    return form | {head: first, "modifiers": [_continuation(rest), *form.get("modifiers", ())]}


def _continuation(pieces: list[str]) -> Form:
    """Return texts that follow each other, each as a modifier of the one before."""
    first, *rest = pieces
    return {"text": first, "position": "end", "modifiers": [_continuation(rest)] if rest else []}
