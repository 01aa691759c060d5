"""Tables to text: slot frames, the plan of an entry, the faithfulness check and the detailed result."""

from importlib import import_module
from typing import TYPE_CHECKING

from realizer.tables.checking.report import Report, Span
from realizer.tables.description import Description, Sentence, assemble
from realizer.tables.frames.catalog import Frames, load_frames
from realizer.tables.sentence import Phrase, SentencePlan, plan

if TYPE_CHECKING:
    from realizer.tables.checking.faithfulness import check
    from realizer.tables.sentence_check import check_sentence

__all__ = [
    "Description",
    "Frames",
    "Phrase",
    "Report",
    "Sentence",
    "SentencePlan",
    "Span",
    "assemble",
    "check",
    "check_sentence",
    "load_frames",
    "plan",
]

_CHECKS = {"check": "checking.faithfulness", "check_sentence": "sentence_check"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load the check on first use: the grammar does without it, and it takes a tenth of the start-up time."""
        if name not in _CHECKS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_CHECKS[name]}"), name)
