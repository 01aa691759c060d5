"""One input of a file, or what is wrong with it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from realizer.errors import InputError

T = TypeVar("T", covariant=True)
Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Record(Generic[T]):
    """`place` names the file and the line. A bad record holds its error, so that reading can go on past it."""

    place: str
    item: T | InputError

    def checked(self) -> T:
        """Return the input, or raise its error."""
        if isinstance(self.item, InputError):
            raise self.item.within(self.place)
        return self.item


def ahead(items: Iterator[Item], count: int) -> tuple[list[Item], Iterator[Item]]:
    """Return the first items and the rest. An error among the first is raised by the rest, so they are not lost."""
    first: list[Item] = []
    try:
        first.extend(islice(items, count))
    except InputError as error:
        return first, failing(error)
    return first, items


def failing(error: InputError) -> Iterator[Any]:
    """Return an iterator that raises an error when its turn comes."""
    yield from ()
    raise error


def attempt(place: str, build: Callable[..., T], *arguments: object) -> Record[T]:
    """Return the record that `build` makes of the arguments, of which one may already be an error."""
    for argument in arguments:
        if isinstance(argument, InputError):
            return Record(place, argument)
    try:
        return Record(place, build(*arguments))
    except InputError as error:
        return Record(place, error)
