"""The part of the check that needs no training: values, each yes and no, the force of each act, and the order.

`broken_rules` also chooses the texts that are trained on.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from neural.acts.encoding import Encoded, Part, Tokens
from realizer.responses.acts.meaning.knowledge import english, listed
from realizer.responses.acts.meaning.names import is_countable

_CUES = Path(__file__).parents[1] / "data" / "act-cues.toml"
_CLAUSE_END = re.compile(r"(?<= )(?:[.?!,;]|and)(?= )")
_STEM = 4  # letters, so that "pet" and "pets" or "allow" and "allowed" are one word


@cache
def _cues() -> dict[str, Any]:
    return tomllib.loads(_CUES.read_text("utf-8"))


def same_roles(role: str) -> list[str]:
    """Return the other roles that mean what this one does."""
    return [other for group in _cues()["same_roles"] if role in group for other in group if other != role]


def broken_rules(encoded: Encoded, tokens: Tokens) -> Iterator[str]:
    """Yield each way in which a text fails its turn."""
    text = _spaced(tokens)
    copies = Counter(token for token in tokens if isinstance(token, int))
    for index, part in enumerate(encoded.parts):
        if part.value and copies[index] != 1:
            yield f"{part.value!r} is said {copies[index]} times"
        if part.detail and part.detail.stance not in ("", "yes", "no"):
            yield f"{part.words!r} has no value to say"
    yield from _forces(encoded, text)
    yield from _answers(encoded, text)
    yield from _grammar(encoded, tokens, text)


def unfounded_words(encoded: Encoded, nouns: Iterable[str]) -> set[str]:
    """Return the words that a text must not have: praise, hedges, and those `nouns` that are not the turn's own."""
    own = {word for part in encoded.parts for word in (*part.words.split(), part.move.noun)}
    others = {form for noun in nouns if noun not in own for form in (noun, english().plural(noun))}
    return {*_cues()["unfounded_words"].split(), *others} - own


def unfounded_claims(encoded: Encoded, tokens: Tokens) -> Iterator[str]:
    """Yield the faults that people's texts are forgiven in training: a guess at the intent, or a count of "options"."""
    text, succeeded = _spaced(tokens), encoded.turn.has("success", "booked")
    if any(re.search(pattern, text) for pattern in (*_cues()["unfounded"], *[_cues()["success"]] * (not succeeded))):
        yield "a claim that the acts do not make"
    for article, token in pairwise(tokens):
        part = encoded.parts[token] if isinstance(token, int) and article in ("a", "an") else None
        if part and part.detail and part.detail.kind == "kind" and not is_countable(part.value.lower()):
            yield f"{part.value!r} takes no article"
    for move in encoded.turn.moves:
        if move.force == "count" and not _mentions(text, [move.noun[:-1]]):
            yield f"nothing says {move.noun}"


def _spaced(tokens: Tokens) -> str:
    return f" {' '.join('@' if isinstance(token, int) else token.lower() for token in tokens)} "


def _forces(encoded: Encoded, text: str) -> Iterator[str]:
    cues, turn = _cues(), encoded.turn
    for move in turn.moves:
        if not (found := re.search(cues["forces"].get(move.force, ""), text)):
            yield f"nothing says {move.force}"
        elif move.force in ("failure", "success") and "@" in text[: found.start()]:
            yield "the outcome is not first"
        if move.intent and not _mentions(text, [move.intent.verb, *move.intent.noun.split()]):
            yield f"nothing says {move.intent.verb}"
    if text.count("?") > turn.has(*cues["asking"]):
        yield "a question too many"
    if "?" in text and not text.endswith("? ") and not turn.has("bye"):
        yield "the question is not last"
    if re.search(cues["banned"], text):
        yield "a banned word"


def _mentions(text: str, words: list[str]) -> bool:
    return any(f" {word.rstrip('s')[:_STEM]}" in text for word in words if word not in listed("prepositions"))


def _answers(encoded: Encoded, text: str) -> Iterator[str]:
    """A clause has one negation if it names a flag that is no. Besides, only a failure may have one."""
    flags = [part for part in encoded.parts if part.detail and part.detail.flag]
    clauses = {clause: len(re.findall(_cues()["negation"], clause)) for clause in _CLAUSE_END.split(text)}
    named = set()
    for part in flags:
        own = [clause for clause in clauses if all(_mentions(clause, [word]) for word in _flag_words(part))]
        named.update(own)
        if len(own) != 1 or clauses[own[0]] != (part.shape == "no"):
            yield f"{part.words!r} is not said as {part.shape or 'a question'}"
    negations = sum(count for clause, count in clauses.items() if clause not in named)
    if negations > encoded.turn.has(*_cues()["failing"]):
        yield "a negation too many"


def _flag_words(part: Part) -> list[str]:
    """The words that a text must have: "pets" and "allowed", but only "alcohol" of "serves alcohol"."""
    flag = part.detail.flag if part.detail else None
    words = f"{flag.subject} {flag.rest}".split() if flag else []
    return [word for word in words if word not in listed("prepositions") and word != "the"]


def _grammar(encoded: Encoded, tokens: Tokens, text: str) -> Iterator[str]:
    if not tokens or tokens[-1] not in (".", "?", "!"):
        yield "no end mark"
    runs = Counter(zip(tokens, tokens[1:], tokens[2:], strict=False))
    if any(count > 1 for count in runs.values()) or any(a == b for a, b in pairwise(tokens)):
        yield "a repetition"
    for index, token in enumerate(tokens):
        part = encoded.parts[token] if isinstance(token, int) else None
        if part and part.detail and (part.detail.unit or part.detail.kind == "total") and part.shape != "words":
            if not _agrees(part, tokens[max(0, index - 1) : index], tokens[index + 1 : index + 4]):
                yield f"{part.value!r} does not agree"


def _agrees(part: Part, before: Tokens, after: Tokens) -> bool:
    """One takes no plural noun or verb, and any other count no singular verb."""
    if part.shape != "one":
        return "is" not in before or part.detail is None or part.detail.kind != "total"
    words = [word for word in after if isinstance(word, str)]
    phrase = words[: next((at for at, word in enumerate(words) if not word.isalpha() or word == "and"), len(words))]
    return "are" not in before and not any(english().is_plural(word) and word != "is" for word in phrase[:2])
