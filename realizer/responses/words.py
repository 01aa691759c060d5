"""The word lists of words.toml."""

import tomllib
from pathlib import Path

_WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

DETERMINERS = frozenset(_WORDS["determiners"].split())
ABBREVIATIONS = tuple(_WORDS["abbreviations"].split())
BEFORE_ZERO = frozenset(_WORDS["before_zero"].split())
CLAUSE_OPENERS = frozenset(_WORDS["clause_openers"].split())
RELATIVES = frozenset(_WORDS["relatives"].split())
POINTERS = frozenset(_WORDS["pointers"].split())
VERBS: dict[str, str] = _WORDS["verbs"]
PRONOUNS: dict[str, str] = _WORDS["pronouns"]
CURRENCY_SIGNS: dict[str, str] = _WORDS["currency_signs"]
