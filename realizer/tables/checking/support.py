"""Find the names and numbers of a text that its table does not hold."""

from collections import Counter
from collections.abc import Iterator

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.date_reading import MONTH_NUMBERS
from realizer.tables.checking.claims import Claims
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.wording import content_words
from realizer.tables.frames.words import Words

_LARGE_NUMBERS = frozenset(
    "thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen".split()
)


class Support:
    """The words of a table. Words that stand together as one name must come from one cell."""

    def __init__(self, claims: Claims) -> None:
        self._cells: dict[str, set[int]] = {}
        self._words = claims.words
        self._days: set[str] = set()
        sizes = Counter((claim.fact.subject, claim.slot) for claim in claims.values)
        self._counts = {str(size) for size in sizes.values() if size > 1}
        self._counts |= {str(len(claim.parts)) for claim in claims.values if claim.parts}
        cells = [keys(subject) for subject in claims.entities] + [keys(fact.value) for fact in claims.in_name]
        for claim in claims.values:
            cells.append(tuple(key for written in claim.spellings for key in written))
        for claim in {claim.slot: claim for claim in claims.values}.values():
            words = (word for wording in claim.frame.wordings for word in content_words(wording, claims.words))
            cells.append((*keys(claim.qualifier or claim.fact.key), *keys(" ".join(words))))
        for number, cell in enumerate(cells):
            for key in cell:
                for word in self._date_parts(key) if key[0] == "@" and len(key) > 1 else (key,):
                    self._cells.setdefault(word, set()).add(number)

    def unsupported(self, units: list[Piece], text: str) -> Iterator[str]:
        """Yield the names and numbers of one sentence that have no support, as they are written."""
        name: list[Piece] = []
        for n, unit in enumerate(units):
            if _is_name(unit, text, self._words, first=n == 0 or units[n - 1].key in ('"', ":")):
                name.append(unit)
                continue
            yield from self._checked(name, text)
            name = []
            if _is_number(unit, text) and not self._holds_number(units, n, text):
                yield text[unit.start : unit.end]
        yield from self._checked(name, text)

    def _checked(self, name: list[Piece], text: str) -> Iterator[str]:
        if name and not set.intersection(*(self._cells.get(unit.key, set()) for unit in name)):
            yield text[name[0].start : name[-1].end]

    def _holds_number(self, units: list[Piece], position: int, text: str) -> bool:
        key = units[position].key
        beside_month = any(unit.key in MONTH_NUMBERS for unit in units[max(0, position - 1) : position + 4])
        spelled = text[units[position].start].isalpha()
        return key in self._cells or (beside_month and key in self._days) or (spelled and key in self._counts)

    def _date_parts(self, key: str) -> list[str]:
        year, month, day = key[1:].rsplit("-", 2)
        self._days.add(day)
        names = [name for name, number in MONTH_NUMBERS.items() if str(number) == month]
        return [key, year.lstrip("-"), f"@{year}-{month}-0", *names]


def _is_number(unit: Piece, text: str) -> bool:
    if unit.key == "1" and text[unit.start].isalpha():  # "one of them"
        return False
    return unit.key[-1:].isdigit() or unit.key in _LARGE_NUMBERS


def _is_name(unit: Piece, text: str, words: Words, first: bool) -> bool:
    if not unit.key.isalpha() or unit.key == "i" or unit.key in FUNCTION_WORDS:
        return False
    written = text[unit.start : unit.end]
    if written.islower():
        return len(written) > 3 and words.classes(written) == {"proper"}
    return not (first and written[1:].islower() | (len(written) == 1) and words.is_common(unit.key))
