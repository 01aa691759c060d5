"""The detailed result for a table: each sentence with its facts, the spans of its values, and its writer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from realizer.facts.table import Fact, Omission
from realizer.tables.checking.report import Span
from realizer.tables.interpret import Guess, Interpretation
from realizer.tables.sentence import SentencePlan


@dataclass(frozen=True)
class Sentence:
    """One sentence. `start` is its offset in the whole text, and `derivation` its backend's own account of it."""

    text: str
    start: int
    backend: str
    plan: SentencePlan = field(repr=False, compare=False)
    derivation: Any = field(default=None, repr=False, compare=False)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.plan.facts

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        """Where the values stand, as offsets in the whole text."""
        from realizer.tables.sentence_check import sentence_spans

        spans = sentence_spans(self.plan, self.text)
        return tuple(span._replace(start=span.start + self.start, end=span.end + self.start) for span in spans)


@dataclass(frozen=True)
class Description:
    """The `derivation` of a table's `Realization`."""

    text: str
    sentences: tuple[Sentence, ...]

    @property
    def omitted(self) -> tuple[Omission, ...]:
        """The facts that were left out, each with its reason."""
        return self._interpretation.omitted

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """The subject, if it had to be guessed, and the slots that have no frame."""
        return self._interpretation.guesses

    @property
    def subject_slots(self) -> tuple[str, ...]:
        """The slots, as typed, that name the subject."""
        return self._interpretation.subject_slots

    @property
    def _interpretation(self) -> Interpretation:
        return self.sentences[0].plan.interpretation

    def reading(self) -> dict[str, Any]:
        """Return `subject_slots`, `guesses` and `omitted` as JSON-shaped data."""
        return {
            "subject_slots": list(self.subject_slots),
            "guesses": [guess._asdict() for guess in self.guesses],
            "omitted": [{"slot": fact.slot, "value": fact.value, "reason": why} for fact, why in self.omitted],
        }

    def __str__(self) -> str:
        lines = []
        for sentence in self.sentences:
            lines.append(f"[{sentence.backend}] {sentence.text}")
            lines += [f"    {fact.slot}: {fact.value}" for fact in sentence.facts]
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        """Return the details as JSON-shaped data. A span's `fact` is an index into its sentence's `facts`."""
        return {"text": self.text, "sentences": list(map(_sentence_dict, self.sentences)), **self.reading()}


def _sentence_dict(sentence: Sentence) -> dict[str, Any]:
    facts = [
        {
            "subject": fact.subject,
            "slot": fact.slot,
            "value": fact.value,
            "qualifiers": [list(each) for each in fact.qualifiers],
        }
        for fact in sentence.facts
    ]
    spans = [span._asdict() | {"fact": sentence.facts.index(span.fact)} for span in sentence.spans]
    return {"text": sentence.text, "start": sentence.start, "backend": sentence.backend, "facts": facts, "spans": spans}


def assemble(
    plans: Sequence[SentencePlan],
    texts: Sequence[str],
    backends: Sequence[str],
    derivations: Sequence[Any] | None = None,
) -> Description:
    """Join one text for each plan into a paragraph, and record which backend wrote it."""
    sentences, start = [], 0
    for plan, text, backend, derivation in zip(plans, texts, backends, derivations or [None] * len(plans), strict=True):
        sentences.append(Sentence(text, start, backend, plan, derivation))
        start += len(text) + 1
    return Description(" ".join(texts), tuple(sentences))
