"""The shape of one sentence around a mention: its clause, its preposition, its negation and its nearest words."""

from collections.abc import Iterator
from typing import NamedTuple

from realizer.english.closed_classes import ARTICLES, NEGATORS, PREPOSITIONS
from realizer.tables.checking.mentions import Piece

_SEPARATORS = frozenset((",", ";", "and", "or"))
_BREAKS = _SEPARATORS | {"but", "while", "whereas", "although", "though"}
_RELATIVES = frozenset(("who", "which", "that", "where", "whose"))
_REACH = 300  # units that a search passes at most, which keeps the check linear
_FARTHEST = 30.0
_BREAK_COST = 3.0


class Neighbor(NamedTuple):
    """A unit near a mention. `breaks` counts the clause boundaries between the two."""

    cost: float
    position: int
    breaks: int


class Scope:
    """One sentence. A comma or "and" parts two clauses unless it stands between two mentions, as in a list."""

    def __init__(self, units: list[Piece]) -> None:
        self.units = units
        self.keys = [unit.key for unit in units]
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
        """Return the words around a mention, those first that most likely say what it is."""
        governed = self.key(position - 1) in PREPOSITIONS and not is_number
        return sorted([*self._side(position, -1, 1.0), *self._side(position, 1, 8.0 if governed else 0.4)])

    def preposition(self, position: int) -> str:
        """Return the preposition that governs a mention, or the list that it is in."""
        last = position
        for n in self.outward(position, -1):
            key = self.keys[n]
            if key in PREPOSITIONS or key == "till":
                return "to" if key == "between" and last != position else key
            if (key == "" and self.keys[last] in _SEPARATORS) or (key in _SEPARATORS and not self.is_break[n]):
                last = n
            elif key not in ARTICLES and key != '"':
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

    def is_negated(self, position: int, harmless: frozenset[str], absorbing: frozenset[str]) -> bool:
        """Say whether a negation reaches a position. One that comes before an `absorbing` stem belongs to that."""
        negated = False
        for n in self.outward(position, -1):
            key = self.keys[n]
            if (self.is_break[n] and key != "or") or key == "(" or self.units[n].stem in absorbing:
                break
            if key in NEGATORS and key not in harmless and self.key(n + 1) not in ("only", "just", "far", "."):
                negated ^= key != "non" or position - n <= 4
                if key in ("nor", "neither"):
                    break
        return negated

    def _side(self, position: int, step: int, cost: float) -> Iterator[Neighbor]:
        breaks, previous = 0, position
        for n in self.outward(position, step):
            key = self.keys[n]
            if self.is_break[n] or key in ("(", ")"):
                breaks, cost = breaks + self.is_break[n], cost + _BREAK_COST * (not self.is_break[previous])
            elif self.units[n].stem:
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
        first, second = self.units[before], self.units[after]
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
