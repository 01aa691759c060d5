"""One table with the texts that people wrote for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from realizer.documents.text import place
from realizer.errors import InputError
from realizer.facts.table import Table


@dataclass(frozen=True, slots=True)
class Example:
    """`category` is the corpus's own class of the table; `seen` says whether WebNLG's training part has that class."""

    table: Table
    references: tuple[str, ...]
    category: str | None = None
    seen: bool | None = None


@contextmanager
def record_of(corpus: str, name: str, line: int) -> Iterator[None]:
    """Report whatever is wrong with one record as bad input at its line."""
    try:
        yield
    except InputError as error:
        raise error.within(place(name, line)) from None
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"the key {error} is missing" if isinstance(error, KeyError) else "it has another shape"
        raise InputError(f"expected a record of {corpus}, but {cause}", place(name, line)) from None
