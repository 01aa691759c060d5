"""The package's three calls. numpy is imported by the first of them, not by `import neural`."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import islice
from typing import Any

from realizer.errors import InputError, shown
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.inputs.files import is_data_frame, load_tables
from realizer.limits import MAX_ALTERNATIVES
from realizer.realization import Realization
from realizer.tables import Frames, load_frames

File = str | os.PathLike[str]
UserFrames = Mapping[str, Any] | File | None
_CHUNK = 512  # inputs decoded together


def describe(
    table: object,
    *,
    model: File | None = None,
    faithful: bool = True,
    frames: UserFrames = None,
    slots: Iterable[str] | None = None,
    strict: bool = False,
    today: date | None = None,
) -> str:
    """Return a text that says every fact of a table, in any of its shapes, or the sentence of a `LogicalForm`.

    Args:
        model: a folder from `realizer train`, in place of the shipped model.
        faithful: False for the network's unconstrained beam search, with no check.
        frames: your own slot frames, as a mapping or a file.
        slots: the only slots to say.
        strict: refuse a table whose subject, or any of whose slots, would have to be guessed.
        today: the date that tense goes by, in place of the day of the call.
    """
    return rank(table, 1, model=model, faithful=faithful, frames=frames, slots=slots, strict=strict, today=today)[
        0
    ].text


def rank(
    table: object,
    n: int = 5,
    *,
    model: File | None = None,
    faithful: bool = True,
    frames: UserFrames = None,
    slots: Iterable[str] | None = None,
    strict: bool = False,
    today: date | None = None,
) -> list[Realization]:
    """Return up to `n` texts, best first. Each one's `derivation` says which backend wrote each sentence."""
    from neural.backend import create

    if type(n) is not int or not 1 <= n <= MAX_ALTERNATIVES:
        raise InputError(f"expected a whole number from 1 to {MAX_ALTERNATIVES:,}, got {shown(n)}", "n")
    item = _item(table)
    return create(model, _frames(frames, strict, today), faithful=faithful).rank(item, n, None, slots=slots)


def describe_many(
    tables: Iterable[object],
    *,
    model: File | None = None,
    faithful: bool = True,
    frames: UserFrames = None,
    slots: Iterable[str] | None = None,
    strict: bool = False,
    today: date | None = None,
) -> list[str]:
    """Return what `describe` would for each input, decoding them in batches."""
    from neural.backend import create

    if not isinstance(tables, Iterable) or isinstance(tables, str | bytes | Mapping | Table):
        raise InputError(f"expected a list of tables, got {shown(tables)}; use describe for one", "tables")
    backend = create(model, _frames(frames, strict, today), faithful=faithful)
    chosen = list(slots) if isinstance(slots, Iterable) and not isinstance(slots, str) else slots
    rows = load_tables(tables) if is_data_frame(tables) else tables
    items = (_numbered_item(table, index) for index, table in enumerate(rows))
    texts: list[str] = []
    while chunk := list(islice(items, _CHUNK)):
        texts += [ranked[0].text for ranked in backend.rank_many(chunk, 1, None, chosen)]
    return texts


def _frames(frames: UserFrames, strict: bool, today: date | None) -> Frames:
    if not isinstance(strict, bool):
        raise InputError(f"expected True or False, got {shown(strict)}", "strict")
    if today is not None and type(today) is not date:
        raise InputError(f"expected a datetime.date, got {shown(today)}", "today")
    return load_frames(frames, today=today, strict=strict)


def _item(given: object) -> LogicalForm | Table:
    return given if isinstance(given, LogicalForm | Table) else Table(given)


def _numbered_item(given: object, index: int) -> LogicalForm | Table:
    try:
        return _item(given)
    except InputError as error:
        raise error.within(f"tables[{index}]") from None
