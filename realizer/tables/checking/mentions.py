"""Find a table's subjects and values in a text, and cut the text into sentences of words and mentions."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS
from realizer.tables.checking.claims import Claim, Claims, Keys, spellings
from realizer.tables.checking.tokens import Token, is_full_stop, is_skipped, keys, tokenize
from realizer.tables.frames.words import stem

WHOLE = -1  # the number of the part when a mention is the whole value
_ENDS = ""  # the key under which a node of the trie lists the subjects and claims that end there
_MOST_INNER = 5
_TITLES = frozenset("mr mrs ms dr st mt jr sr no prof gen lt col rev c ca b d approx".split())


_Ends = tuple[list[str], list[tuple[Claim, int]], set[object]]


@dataclass(slots=True, eq=False)
class Piece:
    """A word or mark, or else a mention: a stretch of text that is a subject or a value. Its `key` is then ""."""

    key: str
    start: int
    end: int
    stem: str = ""
    subjects: list[str] = field(default_factory=list)
    claims: list[tuple[Claim, int]] = field(default_factory=list)  # each with the number of the part
    slots: set[object] = field(default_factory=set)  # of those claims
    inner: list[tuple[Claim, int, int, int]] = field(default_factory=list)  # shorter values within, with their offsets


def read_units(text: str, claims: Claims, short_names: bool, barred: Container[tuple[int, int]] = ()) -> list[Piece]:
    """Return the text as words and mentions. Of overlapping mentions the first, and then the longest, is taken.

    `barred` holds the starts and ends of stretches that are not to be taken.
    """
    trie, tokens = _trie(claims, short_names), tokenize(text)
    units, position = [], 0
    while position < len(tokens):
        token = tokens[position]
        matches = list(_matches(trie, tokens, position)) if token.key in trie else []
        if matches and token.key in ARTICLES and _reach(trie, tokens, position + 1) > matches[-1][0]:
            matches = []  # "the Guardian Prize" does not start with the value "The Guardian"
        if barred:
            matches = [match for match in matches if (token.start, tokens[match[0]].end) not in barred]
        if not matches:
            units.append(
                Piece(token.key, token.start, token.end, "" if token.key in FUNCTION_WORDS else stem(token.key))
            )
            position += 1
            continue
        last, found = matches[-1]
        unit = Piece(
            "",
            token.start,
            tokens[last].end,
            stem(tokens[last].key) if last == position or text[token.start].islower() else "",
        )
        unit.subjects, unit.claims, unit.slots = found
        if (
            units
            and units[-1].key == "("
            and text.count(")", unit.start, unit.end) > text.count("(", unit.start, unit.end)
        ):
            unit.start = units.pop().start  # the bracket is the name's own: "(410777) 2009 FD"
        if position < last < position + 12 and unit.claims:
            unit.inner = list(_inner(trie, tokens, position, last))
        units.append(unit)
        position = _widen(unit, text, tokens, last) + 1
    for before, unit in pairwise(units):
        if unit.key == "'s" and before.key in ("he", "she", "it", "who"):
            unit.key = "is"
    return units


def split_sentences(units: list[Piece], text: str) -> Iterator[list[Piece]]:
    start = 0
    for n in range(1, len(units) - 1):
        if _ends_sentence(units[n - 1], units[n], units[n + 1], text):
            yield units[start : n + 1]
            start = n + 1
    if units:
        yield units[start:]


def _ends_sentence(before: Piece, unit: Piece, after: Piece, text: str) -> bool:
    if unit.end == after.start or after.key in ("(", ",", "-"):
        return False
    if unit.key in ('"', ")"):
        return text[unit.start - 1] in ".!?" and text[after.start].isupper()
    if unit.key == "":
        continues = not unit.slots.isdisjoint(after.slots) and not after.subjects
        return text[unit.end - 1] in ".!?" and bool(after.subjects or text[after.start].isupper()) and not continues
    if unit.key not in (".", "!", "?"):
        return False
    return before.end < unit.start or not (before.key in _TITLES or (len(before.key) == 1 and before.key.isalpha()))


def _widen(unit: Piece, text: str, tokens: list[Token], last: int) -> int:
    """Take in the marks that belong to the value, as in "Sabah F.C." and "Time (2011)". Return the last token."""
    values = [claim.value for claim, _ in unit.claims[:_MOST_INNER]] + unit.subjects
    while last + 1 < len(tokens) and is_skipped(tokens[last + 1].key):
        tail = text[max(unit.start, tokens[last].start) : tokens[last + 1].end]
        unclosed = tokens[last + 1].key == ")" and text.count("(", unit.start, unit.end) > text.count(
            ")", unit.start, unit.end
        )
        if not unclosed and (tokens[last + 1].key == ")" or not any(value.endswith(tail) for value in values)):
            break
        last += 1
        unit.end = tokens[last].end
    return last


def _trie(claims: Claims, short_names: bool) -> dict[str, Any]:
    trie: dict[str, Any] = {}
    for claim in claims.values:
        for part, written in (*((WHOLE, each) for each in claim.spellings), *enumerate(claim.parts)):
            _add(trie, written, (claim, part))
    for subject, entity in claims.entities.items():
        names = dict.fromkeys((keys(entity.name.text), *(spellings(subject, claims.words) if short_names else ())))
        if short_names and entity.kind == "person":
            names |= dict.fromkeys(
                (key,) for key in keys(entity.name.text) if len(key) > 2 and key.isalpha() and key not in FUNCTION_WORDS
            )
        for written in names:
            _add(trie, written, subject)
    return trie


def _add(trie: dict[str, Any], written: Keys, target: str | tuple[Claim, int]) -> None:
    for key in written:
        trie = trie.setdefault(key, {})
    if written:
        subjects, claims, slots = trie.setdefault(_ENDS, ([], [], set()))
        if isinstance(target, str):
            subjects.append(target)
        else:
            claims.append(target)
            slots.add(target[0].slot)


def _matches(trie: dict[str, Any], tokens: list[Token], first: int) -> Iterator[tuple[int, _Ends]]:
    """Yield the last token of each mention that starts at a token, shortest first, with what it mentions."""
    node = trie
    for position in range(first, len(tokens)):
        key = tokens[position].key
        if key in node:
            node = node[key]
            if _ENDS in node:
                yield position, node[_ENDS]
        elif position == first or not is_skipped(key) or is_full_stop(tokens, position) or len(node) == (_ENDS in node):
            return


def _reach(trie: dict[str, Any], tokens: list[Token], first: int) -> int:
    return max((last for last, _ in _matches(trie, tokens, first)), default=0)


def _inner(trie: dict[str, Any], tokens: list[Token], first: int, last: int) -> Iterator[tuple[Claim, int, int, int]]:
    for start in range(first, last + 1):
        for end, found in _matches(trie, tokens, start):
            if end <= last and end - start < last - first:
                yield from ((*each, tokens[start].start, tokens[end].end) for each in found[1][:_MOST_INNER])
