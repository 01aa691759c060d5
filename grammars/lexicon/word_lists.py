"""Our own lists of words, which correct and extend the public lexicons."""

import tomllib
from pathlib import Path
from typing import Any


def read_lists(name: str) -> dict[str, Any]:
    """Return one file of lists/."""
    return tomllib.loads((Path(__file__).parent / "lists" / f"{name}.toml").read_text(encoding="utf-8"))


def words(listed: str) -> list[str]:
    """Split a list at white space; "_" stands for a space within a word."""
    return [word.replace("_", " ") for word in listed.split()]


def labels(lists: dict[str, str]) -> dict[str, str]:
    """Turn lists by label into the label of each word."""
    return {word: label for label, listed in lists.items() for word in words(listed)}
