"""A sentence as the form model reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from neural.encoding.forms.parts import VERBATIM, Part, form_parts
from neural.encoding.forms.spelling import Step
from neural.encoding.positions import shape
from neural.source import Record, Source
from realizer.english.lexicon import Lexicon
from realizer.forms.nodes import LogicalForm
from realizer.tables import SentencePlan

MAX_PARTS = 64  # the network has seen nothing longer
_UNSEEN = "_"  # the network is never shown what it copies

Row = tuple[tuple[str, ...], bool, bool]  # a part's symbols, whether it can be copied, and whether it must be


@dataclass(frozen=True, slots=True)
class FormInput:
    """The parts of a sentence, and the `rows` that the network sees of them, which hold no name or number."""

    parts: tuple[Part, ...]
    rows: tuple[Row, ...]

    def source(self) -> Source:
        """Return the network's input."""
        records = (Record("", _UNSEEN * copied, flags=symbols, required=must) for symbols, copied, must in self.rows)
        return Source(tuple(records), merge=False)

    def is_complete(self, steps: Sequence[Step]) -> bool:
        """Whether an output copies all that it must."""
        return all(index in steps for index, (_, _, required) in enumerate(self.rows) if required)


def form_input(job: SentencePlan | LogicalForm, lexicon: Lexicon, contractions: bool = False) -> FormInput:
    """Return the input for a logical form, or for the frame of a planned sentence with the slot of each value."""
    parts = form_parts(job.form if isinstance(job, SentencePlan) else job, lexicon)
    rows = [_planned(part, job) if isinstance(job, SentencePlan) else _row(part, part.symbols, True) for part in parts]
    if contractions:
        rows = [
            ((*row[0], "contracted"), *row[1:]) if part.kind == "verb" else row
            for part, row in zip(parts, rows, strict=True)
        ]
    return FormInput(parts, tuple(rows))


def _row(part: Part, symbols: tuple[str, ...], required: bool) -> Row:
    if part.kind in ("name", "text"):
        symbols += (f"shape:{shape(part.text)}",)
    return symbols, bool(part.text), required and bool(part.text)


def _planned(part: Part, plan: SentencePlan) -> Row:
    """A value must be copied. A known frame's own word need not be, since another of its wordings may be better."""
    nameless = tuple(symbol for symbol in part.symbols if not symbol.startswith("word:"))
    if not part.text:
        return _row(part, part.symbols, False)
    for phrase in plan.phrases:
        if phrase.text and (phrase.text == part.text or (part.kind in VERBATIM and phrase.text in part.text)):
            return _row(part, (*nameless, f"slot:{phrase.slot}" if plan.known else "unknown slot"), True)
    if plan.known:
        return _row(part, part.symbols, part.kind in VERBATIM)
    return _row(part, part.symbols if part.kind == "prep" else nameless, True)
