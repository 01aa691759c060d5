"""Tables to text: slot frames, the plan of an entry, the faithfulness check and the detailed result."""

from realizer.tables.checking.faithfulness import check
from realizer.tables.checking.report import Report, Span
from realizer.tables.description import Description, Sentence, assemble
from realizer.tables.frames.catalog import Frames, load_frames
from realizer.tables.sentence import Phrase, SentencePlan, plan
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
