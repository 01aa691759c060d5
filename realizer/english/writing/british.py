"""British spellings of American words, from the lists and rules of `data/lexicon/british.toml`.

>>> respelled("colored"), respelled("organizing"), respelled("traveled"), respelled("license", "noun")
('coloured', 'organising', 'travelled', 'licence')
"""

import re
import tomllib
from functools import cache, lru_cache
from typing import Any

from realizer.english.word_table import FOLDER

_WORD = re.compile(r"(?<![\w./@])[a-z]+(?![\w/@]|\.\w)")  # in lower case, and no part of an address
_IZE = re.compile(r"(?P<stem>[a-z]{2,}[iy])z(?P<ending>e|es|ed|er|ers|ing|ingly|able|ation|ations|ational)")


@lru_cache(maxsize=4096)
def respelled(text: str, kind: str = "") -> str:
    """Return inflected words in British spelling. `kind` is "noun", "verb" or "unit", where the spelling depends on it.

    A word with a capital may be a name, and stays as it is.
    """
    return _WORD.sub(lambda word: _word(word[0], kind), text)


def _word(word: str, kind: str) -> str:
    lists = _lists()
    for spellings in (_spellings(kind), _spellings("any")):
        for prefix in ("", *lists["prefixes"].split()):
            if word.startswith(prefix) and (known := spellings.get(word.removeprefix(prefix))):
                return prefix + known
    ize = _IZE.fullmatch(word)
    if ize is None:
        return word
    keeps_z = ize["stem"].endswith(tuple(lists["always_z"].split()))
    keeps_z = keeps_z and not ize["stem"].endswith(tuple(lists["not_sizes"].split()))
    return word if keeps_z else f"{ize['stem']}s{ize['ending']}"


@cache
def _spellings(kind: str) -> dict[str, str]:
    """Return the British spelling of every form of the words that are listed for one kind."""
    lists = _lists()
    pairs = dict(lists["words"].get(kind, {}))
    forms = {}
    if kind == "any":
        pairs |= {word: word[:-2] + "our" for word in lists["our"].split()}
        pairs |= {word: word[:-2] + "re" for word in lists["re"].split()}
        doubling = (
            (word, ending) for word in lists["doubled_l"].split() for ending in ("ed ing er ers or ors ous".split())
        )
        forms = {word + ending: f"{word}l{ending}" for word, ending in doubling} | lists["exact"]
    endings = ("", *lists["endings"].split())
    return {_ended(us, ending): _ended(uk, ending) for us, uk in pairs.items() for ending in endings} | forms


def _ended(word: str, ending: str) -> str:
    return (word.removesuffix("e") if ending[:1] in ("a", "e", "i") else word) + ending


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "british.toml").read_text(encoding="utf-8"))
