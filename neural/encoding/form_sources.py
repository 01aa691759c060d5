"""A sentence as the form model reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from neural.encoding.form_spelling import Step
from neural.encoding.form_units import VERBATIM, Unit, linearise
from neural.encoding.positions import shape
from neural.source import Record, Source
from neural.writers.writer import Job
from realizer.english.lexicon import Lexicon
from realizer.tables import SentencePlan

MAX_UNITS = 64  # the network has seen nothing longer
_UNSEEN = "_"  # the network is never shown what it copies

Row = tuple[tuple[str, ...], bool, bool]  # a unit's symbols, whether it can be copied, and whether it must be


@dataclass(frozen=True, slots=True)
class Reading:
    """The units of a sentence, and the `rows` that the network sees of them, which hold no name or number."""

    units: tuple[Unit, ...]
    rows: tuple[Row, ...]

    def source(self) -> Source:
        """Return the network's input."""
        records = (Record("", _UNSEEN * copied, flags=symbols, required=must) for symbols, copied, must in self.rows)
        return Source(tuple(records), merge=False)

    def is_complete(self, steps: Sequence[Step]) -> bool:
        """Whether an output copies all that it must."""
        return all(index in steps for index, (_, _, required) in enumerate(self.rows) if required)


def read(job: Job, lexicon: Lexicon, contractions: bool = False) -> Reading:
    """Linearise a logical form, or the frame of a planned sentence with the slot of each value."""
    units = linearise(job.form if isinstance(job, SentencePlan) else job, lexicon)
    rows = [_planned(unit, job) if isinstance(job, SentencePlan) else _row(unit, unit.symbols, True) for unit in units]
    if contractions:
        rows = [
            ((*row[0], "contracted"), *row[1:]) if unit.kind == "verb" else row
            for unit, row in zip(units, rows, strict=True)
        ]
    return Reading(units, tuple(rows))


def _row(unit: Unit, symbols: tuple[str, ...], required: bool) -> Row:
    if unit.kind in ("name", "text"):
        symbols += (f"shape:{shape(unit.text)}",)
    return symbols, bool(unit.text), required and bool(unit.text)


def _planned(unit: Unit, plan: SentencePlan) -> Row:
    """A value must be copied. A known frame's own word need not be, since another of its wordings may be better."""
    nameless = tuple(symbol for symbol in unit.symbols if not symbol.startswith("word:"))
    if not unit.text:
        return _row(unit, unit.symbols, False)
    for phrase in plan.phrases:
        if phrase.text and (phrase.text == unit.text or (unit.kind in VERBATIM and phrase.text in unit.text)):
            return _row(unit, (*nameless, f"slot:{phrase.slot}" if plan.known else "unknown slot"), True)
    if plan.known:
        return _row(unit, unit.symbols, unit.kind in VERBATIM)
    return _row(unit, unit.symbols if unit.kind == "prep" else nameless, True)
