"""Our own lists of words, which correct and extend the public lexicons."""

import tomllib
from pathlib import Path
from typing import Any

from realizer.english.usage import split as words

__all__ = ["labels", "read_lists", "words"]


def read_lists(name: str) -> dict[str, Any]:
    """Return one file of lists/."""
    return tomllib.loads((Path(__file__).parent / "lists" / f"{name}.toml").read_text(encoding="utf-8"))


def labels(lists: dict[str, str]) -> dict[str, str]:
    """Turn lists by label into the label of each word."""
    return {word: label for label, listed in lists.items() for word in words(listed)}
