"""Find a table's subjects and values in a text, and cut the text into sentences of words and mentions.

With the subject "Ida Brandt" and the value "Bremen", "Brandt was born in Bremen." has five pieces and a period, of
which the first and the fifth are mentions. All spellings stand in one trie, so the time does not grow with the table.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS
from realizer.english.sentences import sentence_starts
from realizer.tables.checking.claims import Claim, Claims
from realizer.tables.checking.knowledge import root
from realizer.tables.checking.tokens import Keys, Token, is_full_stop, is_skipped, tokenize

WHOLE = -1  # the number of the part when a mention is the whole value
_ENDS = ""  # the key under which a node of the trie lists the subjects and claims that end there
_MOST_INNER = 5
_Ends = tuple[list[str], list[tuple[Claim, int]], set[object]]


@dataclass(slots=True, eq=False)
class Piece:
    """A word or mark, or else a mention: a stretch of text that is a subject or a value. Its `key` is then ""."""

    key: str
    start: int
    end: int
    root: str = ""  # of a content word, or of the last word of a mention that is no name
    units: frozenset[str] = frozenset()  # of its numbers
    figure: str = ""  # the key of a mention that is one token
    subjects: list[str] = field(default_factory=list)
    claims: list[tuple[Claim, int]] = field(default_factory=list)  # each with the number of the part
    slots: set[object] = field(default_factory=set)  # of those claims
    inner: list[tuple[Claim, int, int, int]] = field(default_factory=list)  # shorter values within, with their offsets


def read_pieces(text: str, claims: Claims, barred: Container[tuple[int, int]] = ()) -> list[Piece]:
    """Return the text as words and mentions. Of overlapping mentions the first, and then the longest, is taken.

    `barred` holds the starts and ends of stretches that are not to be taken.
    """
    trie, tokens = _trie(claims), tokenize(text)
    pieces, position = [], 0
    while position < len(tokens):
        token = tokens[position]
        matches = list(_matches(trie, tokens, position)) if token.key in trie else []
        if matches and token.key in ARTICLES and _reach(trie, tokens, position + 1) > matches[-1][0]:
            matches = []  # "the Guardian Prize" does not start with the value "The Guardian"
        if matches and matches[-1][0] == position and token.key in FUNCTION_WORDS and text[token.start].islower():
            matches = [each for each in matches if any(claim.value.islower() for claim, _ in each[1][1])]  # grade "A"
        if matches and token.key in ("the", "this") and _is_in_compound(text, tokens, matches[-1][0], claims):
            matches = [each for each in matches if each[1][1]]  # "the restaurant area" is not "the restaurant"
        if barred:
            matches = [match for match in matches if (token.start, tokens[match[0]].end) not in barred]
        if not matches:
            pieces.append(_word(token))
            position += 1
            continue
        last, found = matches[-1]
        piece = Piece(
            "",
            token.start,
            tokens[last].end,
            root(tokens[last].key) if last == position or text[token.start].islower() else "",
        )
        piece.subjects, piece.claims, piece.slots = found
        piece.figure = token.key if last == position else ""
        piece.units = frozenset(each.unit for each in tokens[position : last + 1] if each.unit)
        if (
            pieces
            and pieces[-1].key == "("
            and text.count(")", piece.start, piece.end) > text.count("(", piece.start, piece.end)
        ):
            piece.start = pieces.pop().start  # the bracket is the name's own: "(410777) 2009 FD"
        if position < last < position + 12 and piece.claims:
            piece.inner = list(_inner(trie, tokens, position, last))
        pieces.append(piece)
        position = _widen(piece, text, tokens, last) + 1
    for before, piece in pairwise(pieces):
        if piece.key == "'s" and before.key in ("he", "she", "it", "who"):
            piece.key = "is"
    return pieces


def _is_in_compound(text: str, tokens: list[Token], last: int, claims: Claims) -> bool:
    """Say whether a common noun is followed by another."""
    following = tokens[last + 1].key if last + 1 < len(tokens) else ""
    is_verb = any(claims.words.lexicon.verb_lemma(following, tag) for tag in ("VBZ", "VBD"))
    is_noun = "noun" in claims.words.classes(following) and following not in FUNCTION_WORDS and not is_verb
    return is_noun and text[tokens[last].start].islower()


def _word(token: Token) -> Piece:
    is_content = token.key not in FUNCTION_WORDS and token.key[-1].isalnum()
    units = frozenset((token.unit,) if token.unit else ())
    return Piece(token.key, token.start, token.end, root(token.key) if is_content else "", units)


def sentences_of(pieces: list[Piece], text: str) -> Iterator[list[Piece]]:
    """Cut the pieces into sentences. None ends inside a mention, and "Rye F.C." ends one before a subject."""
    starts, first = set(sentence_starts(text)), 0
    for n, (before, piece) in enumerate(pairwise(pieces), 1):
        after_value = not before.key and text[before.end - 1] in ".!?" and before.end < piece.start
        if after_value:
            goes_on = not before.slots.isdisjoint(piece.slots) or not text[piece.start].isupper()
            ends = bool(piece.subjects) or not goes_on
        if ends if after_value else piece.start in starts:
            yield pieces[first:n]
            first = n
    if pieces:
        yield pieces[first:]


def _widen(piece: Piece, text: str, tokens: list[Token], last: int) -> int:
    """Take in the marks that belong to the value, as in "Sabah F.C." and "Time (2011)". Return the last token."""
    values = [claim.value for claim, _ in piece.claims[:_MOST_INNER]] + piece.subjects
    while last + 1 < len(tokens) and is_skipped(tokens[last + 1].key):
        tail = text[max(piece.start, tokens[last].start) : tokens[last + 1].end]
        unclosed = tokens[last + 1].key == ")" and text.count("(", piece.start, piece.end) > text.count(
            ")", piece.start, piece.end
        )
        if not unclosed and (tokens[last + 1].key == ")" or not any(value.endswith(tail) for value in values)):
            break
        last += 1
        piece.end = tokens[last].end
    return last


def _trie(claims: Claims) -> dict[str, Any]:
    trie: dict[str, Any] = {}
    for claim in claims.values:
        for part, written in (*((WHOLE, each) for each in claim.spellings), *enumerate(claim.parts)):
            _add(trie, written, (claim, part))
    for name, subjects in claims.names.items():
        for subject in subjects:
            _add(trie, name, subject)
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
