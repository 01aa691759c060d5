"""What a caller tells the readers of tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from realizer.documents.encodings import check_encoding
from realizer.documents.text import PathLike
from realizer.errors import InputError, shown
from realizer.facts.table import check_subject

Layout = Literal["rows", "pairs", "triples"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """The options of `load_tables`, and `knows_slot`: whether a slot's key is one that the library has wordings for.

    Known slots tell a header from a row of values, where a sheet leaves that in doubt.
    """

    knows_slot: Callable[[str], bool]
    layout: Layout | None = None
    subject: str | None = None
    labels: PathLike | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        if self.layout is not None and self.layout not in LAYOUTS:
            raise InputError(f"expected one of {', '.join(LAYOUTS)}, got {shown(self.layout)}", "layout")
        check_subject(self.subject)
        check_encoding(self.encoding)
