"""Find what a text adds to its table: names, numbers, and stretches of words that speak of something else."""

import calendar
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.date_reading import MONTH_NUMBERS
from realizer.facts.table import Table
from realizer.tables.checking.claims import Claims
from realizer.tables.checking.cues import OWN
from realizer.tables.checking.findings import Findings
from realizer.tables.checking.knowledge import listed_roots, root
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.report import Fault
from realizer.tables.checking.scope import Scope
from realizer.tables.checking.tokens import is_number, keys

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_NO_COUNTS = ("one", "first", "second")  # "one of them", "was first shown"
_FOREIGN_WORDS = 4  # with no value among them, this many make a claim of their own
_SHORTEST_STEM = 5  # letters
_NEAR = 3.5  # the distance within which a cue makes a foreign value its slot's


class Support:
    """The words of a table. Words that stand together as one name must come from one cell."""

    def __init__(self, claims: Claims, table: Table) -> None:
        self._words = claims.words
        self._cells: dict[str, set[int]] = {}
        self._days: set[str] = set()
        sizes = self._sizes = Counter((claim.subject, claim.slot) for claim in claims.values)
        self._counts = {str(size) for size in sizes.values() if size > 1}
        self._counts |= {str(len(claim.parts)) for claim in claims.values if claim.parts}
        cells = [keys(f"{subject} {entity.name.text} {entity.noun}") for subject, entity in claims.entities.items()]
        cells += [keys(fact.value) + keys(fact.key) for fact in table]
        cells += [(*claim.cues.literal, *(key for each in claim.spellings for key in each)) for claim in claims.values]
        for number, cell in enumerate(cells):
            for key in cell:
                for word in self._date_parts(key) if key[0] == "@" and key.count("-") == 2 else (key,):
                    self._cells.setdefault(root(word), set()).add(number)
        self._cues = {word for cues in {claim.cues for claim in claims.values} for word in cues.weights}

    def unsupported(self, scope: Scope, text: str) -> Iterator[tuple[int, int]]:
        """Yield the first and the last position of each stretch of a sentence that has no support."""
        found = list(self._names_and_numbers(scope, text))
        yield from found
        if not found:
            yield from self._digressions(scope)

    def _names_and_numbers(self, scope: Scope, text: str) -> Iterator[tuple[int, int]]:
        name: list[int] = []
        for n, piece in enumerate(scope.pieces):
            if self._is_name(piece, text, first=n == 0 or scope.keys[n - 1] in ('"', ":")):
                name.append(n)
                continue
            yield from self._checked(scope, name)
            name = []
            is_figure = is_number(piece.key) or (piece.key[:1] == "@" and len(piece.key) > 1)
            if is_figure and not self._holds_figure(scope, n, text[piece.start : piece.end]):
                yield n, n
        yield from self._checked(scope, name)

    def _checked(self, scope: Scope, name: list[int]) -> Iterator[tuple[int, int]]:
        cells = sorted((self._cells_of(scope.pieces[n].root) for n in name), key=len)
        if name and not any(all(cell in other for other in cells[1:]) for cell in cells[0]):
            yield name[0], name[-1]

    def _cells_of(self, word: str) -> set[int]:
        """Return the cells that hold a word, or the name that it is made from: "Catholic" for "Catholicism"."""
        starts = (word[:end] for end in range(len(word), max(_SHORTEST_STEM, len(word) - 4) - 1, -1))
        return next((self._cells[each] for each in (word, *starts) if each in self._cells), set())

    def _holds_figure(self, scope: Scope, position: int, written: str) -> bool:
        key = scope.keys[position]
        beside_month = any(each in MONTH_NUMBERS for each in scope.keys[max(0, position - 1) : position + 4])
        is_count = written[0].isalpha() and key in self._counts
        if written.lower() in ("twice", "thrice") or scope.key(position + 1) == "times":  # how often one thing happened
            return key in self._counts_near(scope) and scope.key(position + 1 + written.isdecimal()) in (
                ",",
                ":",
                ".",
                "times",
            )
        return (
            root(key) in self._cells
            or (beside_month and key in self._days)
            or is_count
            or written.lower() in _NO_COUNTS
        )

    def _counts_near(self, scope: Scope) -> set[str]:
        """Return how many values each slot that is mentioned in a sentence has."""
        return {str(self._sizes[claim.subject, claim.slot]) for piece in scope.pieces for claim, _ in piece.claims[:1]}

    def _date_parts(self, key: str) -> list[str]:
        """Return a date, and what a text may say of it apart: its year, its month and its weekday."""
        year, month, day = key[1:].split("-")
        self._days.add(day)
        parts = [
            key,
            year,
            f"@{year}-{month}-0",
            *(name for name, number in MONTH_NUMBERS.items() if str(number) == month),
        ]
        with suppress(ValueError):
            parts += [_WEEKDAYS[calendar.weekday(int(year), int(month), int(day))]] if int(year) else []
        return parts

    def _is_name(self, piece: Piece, text: str, first: bool) -> bool:
        if not piece.key.isalpha() or piece.key == "i" or piece.key in FUNCTION_WORDS:
            return False
        written = text[piece.start : piece.end]
        if written.islower():
            return len(written) > 3 and self._words.classes(written) == {"proper"}
        is_plain = written[1:].islower() or len(written) == 1
        return not (
            first
            and is_plain
            and (self._words.is_common(piece.key) or piece.root in self._cues or piece.key.endswith("ly"))
        )

    def _digressions(self, scope: Scope) -> Iterator[tuple[int, int]]:
        """Yield each stretch between values that has several words which none of the table's slots explains."""
        for is_value, group in groupby(
            enumerate(scope.pieces), lambda each: bool(each[1].claims and not each[1].subjects)
        ):
            words = [
                (n, piece.root)
                for n, piece in group
                if piece.key and piece.root and piece.root not in listed_roots("light_verbs")
            ]
            foreign = [
                n
                for n, word in words
                if word not in self._cues and word not in self._cells and word not in listed_roots("about_records")
            ]
            if not is_value and len(foreign) >= _FOREIGN_WORDS and 2 * len(foreign) > len(words):
                yield foreign[0], foreign[-1]


def mark_replaced(findings: Findings, strangers: Sequence[tuple[Scope, int]]) -> None:
    """Call an absent value contradicted if a name or number without support stands beside its slot's own word."""
    near: dict[str, set[bool]] = {}  # for each word near a stranger: whether that is a figure
    for scope, position in strangers:
        is_figure = not scope.keys[position].isalpha()
        for each in scope.neighbors(position, is_figure):
            if each.cost <= _NEAR and position:
                near.setdefault(scope.pieces[each.position].root, set()).add(is_figure)
    for claim, fault in findings.faults.items() if near else ():
        own = (word for word, weight in claim.cues.weights.items() if weight == OWN)
        if (
            fault is Fault.ABSENT
            and claim.answer is None
            and any((claim.shape != "text") in near.get(word, ()) for word in own)
        ):
            findings.faults[claim] = Fault.REPLACED
