"""The first rows of a file, column by column. They show what a column holds far better than one cell does."""

from dataclasses import dataclass, field
from functools import lru_cache

SAMPLE_TABLES = 100
SAMPLE_CELL_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Sample:
    """The cells of a file's first tables. All tables of the file share one sample, so it can be a cache's key.

    `name` is the file's stem, or the name of the sheet or JSON key that holds the rows, or "". `columns` has each slot,
    as typed and in the file's order, with one text for each table: "" where it is empty, and "a; b" for several values.
    """

    name: str
    columns: tuple[tuple[str, tuple[str, ...]], ...] = field(repr=False)
    _hash: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hash", hash((self.name, self.columns)))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return _received, (self.name, self.columns)  # another process hashes strings differently


@lru_cache(maxsize=4)
def _received(name: str, columns: tuple[tuple[str, tuple[str, ...]], ...]) -> Sample:
    """Let all batches of a file share one sample again, so that looking it up need not compare its cells."""
    return Sample(name, columns)
