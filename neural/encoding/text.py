"""Splitting text into the model's tokens, and joining them again."""

import re
from collections.abc import Iterable

__all__ = ["SENTENCE_ENDS", "detokenize", "tokenize"]

SENTENCE_ENDS = frozenset(".!?")
_LETTER = r"[\w\u0300-\u036f]"  # combining accents stay with their letters
_TOKEN = re.compile(
    rf"""(?:[^\W\d_]\.){{2,}} | (?:[A-Z]|St|Dr|Mr|Mrs|Ms|Jr|Sr)\.(?=\s|,)   # abbreviations
    | \d+(?:[.,:]\d+)+{_LETTER}*                                            # 1,250.5 and 2:30
    | ['’]s\b
    | {_LETTER}+(?:['’](?!s\b){_LETTER}+)*
    | \S""",
    re.VERBOSE,
)
_NO_SPACE_BEFORE = frozenset([*".,;:!?)]}%-/”’'", "'s", "’s"])
_NO_SPACE_AFTER = frozenset("([{$£€#-/“‘")


def tokenize(text: str) -> list[str]:
    """Split text into words, numbers and marks. A dash between spaces becomes an en dash, to tell it from a hyphen."""
    return _TOKEN.findall(text.replace(" - ", " – "))


def detokenize(tokens: Iterable[str]) -> str:
    """Join tokens with English spacing. A sentence gets a first capital, unless its first word has one inside."""
    pieces: list[str] = []
    attach, starts, quoted = True, True, False
    for token in tokens:
        closes = token == '"' and quoted
        if token == "." and pieces and pieces[-1].endswith("."):
            starts = True
            continue
        if not (attach or closes or token in _NO_SPACE_BEFORE):
            pieces.append(" ")
        capital = starts and token.partition(" ")[0].islower()
        pieces.append(token[0].upper() + token[1:] if capital else token)
        quoted ^= token == '"'
        attach = token in _NO_SPACE_AFTER or (token == '"' and quoted)
        starts = token in SENTENCE_ENDS or (starts and token in ('"', "(", "“"))
    return "".join(pieces)
