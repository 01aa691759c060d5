"""The shape of one sentence around a mention: its clause, its preposition, its negation and its nearest words."""

from collections.abc import Iterator
from typing import NamedTuple

from realizer.english.closed_classes import ARTICLES, COPULAS, NEGATORS, PREPOSITIONS
from realizer.tables.checking.mentions import Piece

_SEPARATORS = frozenset((",", ";", "and", "or"))
_BREAKS = _SEPARATORS | {"but", "while", "whereas", "although", "though"}
_RELATIVES = frozenset(("who", "which", "that", "where", "whose"))
_LIST_ENDS = (_BREAKS - {","}) | COPULAS | {"has", "had", "does", "did"}
_REACH = 300  # pieces that a search passes at most, which keeps the check linear
_LONGEST_LIST = 40
_FARTHEST = 24.0
_BREAK_COST = 3.0


class Neighbor(NamedTuple):
    """A piece near a mention. `breaks` counts the clause boundaries between the two."""

    cost: float
    position: int
    breaks: int


class Scope:
    """One sentence. A comma or "and" parts two clauses unless it stands between two mentions, as in a list."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.keys = [piece.key for piece in pieces]
        self.partner: dict[int, int] = {}  # of each bracket
        opened = []
        for n, key in enumerate(self.keys):
            if key == "(":
                opened.append(n)
            elif key == ")" and opened:
                self.partner[n] = opened.pop()
                self.partner[self.partner[n]] = n
        self.is_break = [
            key in _RELATIVES or (key in _BREAKS and not self._in_list(n)) for n, key in enumerate(self.keys)
        ]

    def key(self, position: int) -> str | None:
        return self.keys[position] if 0 <= position < len(self.keys) else None

    def outward(self, position: int, step: int) -> Iterator[int]:
        """Yield the positions on one side, nearest first, without those in brackets that open and close there."""
        for _ in range(_REACH):
            position += step
            while (self.partner.get(position, position) - position) * step > 0:
                position = self.partner[position] + step
            if not 0 <= position < len(self.keys):
                return
            yield position

    def neighbors(self, position: int, is_number: bool) -> list[Neighbor]:
        """Return the content words around a mention. Those after it count only if nothing before it governs it."""
        before = self.key(position - 1 - (self.key(position - 1) in ARTICLES))
        if self.key(position + 1) == "-" or (
            self.key(position - 1) in (*ARTICLES, "with") and self._is_noun(position + 1)
        ):
            after = 0.0 if self.key(position + 1) == "-" else 0.6  # "a *384*-page book", "the *riverside* area"
        elif is_number:
            after = 1.5 if before == "of" else 0.4
        else:
            after = 3.0 if before in PREPOSITIONS or before in COPULAS else 1.0
        return sorted([*self._side(position, -1, 1.0), *self._side(position, 1, after)])

    def preposition(self, position: int) -> str:
        """Return the preposition that governs a mention, or the list that it is in."""
        last = position
        for n in self.outward(position, -1):
            key = self.keys[n]
            if key in PREPOSITIONS or key == "till":
                return "to" if key == "between" and last != position else key
            if (key == "" and self.keys[last] in _SEPARATORS) or (key in _SEPARATORS and not self.is_break[n]):
                last = n
            elif (
                key not in ARTICLES
                and key != '"'
                and not (last == position and n >= position - 2 and self._is_epithet(n))
            ):
                break
        return ""

    def end_of_range(self, position: int) -> str:
        """Return "from" or "to" for a mention on either side of a dash: "(1815 – 1852)"."""
        for step, end in ((1, "from"), (-1, "to")):
            for n in self.outward(position, step):
                if self.keys[n] == "-" and self.key(n + step) not in (None, *PREPOSITIONS):
                    return end
                if self.keys[n] in (")", "(", ";") or abs(n - position) > 5:
                    break
        return ""

    def clause_before(self, position: int) -> Iterator[int]:
        """Yield the positions from a piece back to the start of its clause."""
        for n in self.outward(position, -1):
            if (self.is_break[n] and not self._parts_alternatives(n)) or self.keys[n] == "(":
                return
            yield n

    def is_negated(self, position: int, harmless: frozenset[str], absorbing: frozenset[str]) -> bool:
        """Say whether a negation reaches a position. One that comes before an `absorbing` word belongs to that."""
        negated = False
        for n in self.clause_before(position):
            key = self.keys[n]
            if self.pieces[n].root in absorbing:
                break
            if key in NEGATORS and key not in harmless and not self._is_idle(n):
                negated ^= key != "non" or position - n <= 4
                if key in ("nor", "neither"):
                    break
        return negated

    def _parts_alternatives(self, position: int) -> bool:
        """Say whether a break is in a list with "or", all of which one "not" reaches: "not a pool, a gym, or a spa"."""
        if self.keys[position] not in (",", "or"):
            return False
        ends = (key for key in self.keys[position : position + _LONGEST_LIST] if key in _LIST_ENDS)
        return next(ends, "") == "or"

    def _is_idle(self, position: int) -> bool:
        """Say whether a negator denies nothing: "not only", "not far from", "No. 5"."""
        following = self.key(position + 1)
        return following in ("only", "just", "far") or (self.keys[position], following) == ("no", ".")

    def _is_noun(self, position: int) -> bool:
        return bool(self.key(position) and self.pieces[position].root) and not self.keys[position].endswith("ed")

    def _is_epithet(self, position: int) -> bool:
        """Say whether a piece stands between an article and a mention: "in the *2023* Marathon"."""
        return self.key(position - 1) in ARTICLES and bool(self.pieces[position].root)

    def _side(self, position: int, step: int, cost: float) -> Iterator[Neighbor]:
        breaks, previous = 0, position
        for n in self.outward(position, step):
            key = self.keys[n]
            if self.is_break[n] or key in ("(", ")"):
                breaks, cost = breaks + self.is_break[n], cost + _BREAK_COST * (not self.is_break[previous])
            elif self.pieces[n].root:
                yield Neighbor(cost, n, breaks)
            if (
                key not in _SEPARATORS
                and key not in ARTICLES
                and not (key == "" and self.keys[previous] in _SEPARATORS)
            ):
                cost += 1.0 if key else 0.5
            if cost > _FARTHEST:
                return
            previous = n if key not in ARTICLES else previous

    def _in_list(self, position: int) -> bool:
        if self.keys[position] not in _SEPARATORS:
            return False
        if self.key(position + 1) in PREPOSITIONS and self.key(position - 1) == "" and self.keys[position] == ",":
            return True  # the comma that closes "Portland, Oregon, on..."
        before = next((n for n in self.outward(position, -1) if self.keys[n] not in (*_SEPARATORS, '"')), None)
        after = next((n for n in self.outward(position, 1) if self.keys[n] not in (*_SEPARATORS, *ARTICLES, '"')), None)
        if before is None or after is None or self.keys[before] or self.keys[after]:
            return False
        first, second = self.pieces[before], self.pieces[after]
        if not first.slots.isdisjoint(second.slots):
            return True
        return bool(second.claims) and self.key(after + 1) in (
            None,
            ".",
            "(",
            ")",
            *_BREAKS,
            *PREPOSITIONS,
            *_RELATIVES,
        )
