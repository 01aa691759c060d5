"""Sum up what `realizer describe` guessed and left out, over all rows, for standard error."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from realizer.tables import Description
from realizer.tables.patterns.writer import Said

_MOST_KEPT = 1000  # different notes, so that memory stays constant
_MOST_NAMED = 12  # slots in one line


class Note(NamedTuple):
    """`heading` says what was done to `slot`."""

    heading: str
    slot: str


def notes(description: object) -> tuple[Note, ...]:
    """Return what was guessed and left out for one text, if it is a table's."""
    if not isinstance(description, Description | Said):
        return ()
    found = [
        Note(f"guessed ({reason})" if slot else f"guessed: {reason}", slot) for slot, reason in description.guesses
    ]
    found += [Note(f"left out ({reason})", fact.slot) for fact, reason in description.omitted]
    return tuple(dict.fromkeys(found))


class Summary:
    """Counts the rows that each note holds for."""

    def __init__(self) -> None:
        self._counts: Counter[Note] = Counter()

    def add(self, found: tuple[Note, ...]) -> None:
        for note in found:
            if note in self._counts or len(self._counts) < _MOST_KEPT:
                self._counts[note] += 1

    def lines(self, rows: int) -> Iterator[str]:
        """Yield a line for each heading, and then where to settle the guesses."""
        slots: dict[str, list[str]] = {}
        for (heading, slot), count in self._counts.items():
            some = f" ({count:,} of {rows:,} rows)" * (count < rows)
            slots.setdefault(heading, []).append(f"{slot[:60]}{some}".strip())
        for heading, named in slots.items():
            more = f" and {len(named) - _MOST_NAMED:,} more" * (len(named) > _MOST_NAMED)
            yield f"{heading}: {', '.join(named[:_MOST_NAMED])}{more}".removesuffix(": ")
        if any(heading.startswith("guessed") for heading in slots):
            yield "to settle the guesses, edit what `realizer frames FILE` prints and pass it as --frames"
