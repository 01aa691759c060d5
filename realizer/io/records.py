"""One input of a file, or what is wrong with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from realizer.errors import InputError

T = TypeVar("T", covariant=True)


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


def attempt(place: str, build: Callable[..., T], *arguments: object) -> Record[T]:
    """Return the record that `build` makes of the arguments, of which one may already be an error."""
    for argument in arguments:
        if isinstance(argument, InputError):
            return Record(place, argument)
    try:
        return Record(place, build(*arguments))
    except InputError as error:
        return Record(place, error)
