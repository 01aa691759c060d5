"""The checked backend: plan, draft all sentences in one batch, check each, and let the TAG write what fails."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from neural.writers.derivable import Derivations
from neural.writers.watch import FailureWatch
from neural.writers.writer import Draft, Job, Writer
from realizer.discourse.context import Context
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Backend, Realization
from realizer.tables import SentencePlan, check_sentence, plan
from realizer.tables.build.sentences import capitalized
from realizer.tables.frames.catalog import Frames
from realizer.tables.ranking import combine, rank_sentence

if TYPE_CHECKING:
    from realizer.responses.acts.meaning.turn import Turn

FALLBACK = "tag"
BEAM = 5  # the paper's
MAX_BEAM = 20


@dataclass(frozen=True, slots=True)
class Provenance:
    """The `derivation` of a text that was not planned: the backend that wrote it, and any derivation by the TAG."""

    backend: str
    derivation: Any = None

    def __str__(self) -> str:
        return f"written by {self.backend}" + (f"\n{self.derivation}" if self.derivation else "")


@dataclass(slots=True)
class _Sentence:
    """One sentence in the making, with the options accepted so far and the backend that wrote each."""

    derivations: Derivations
    options: list[tuple[Realization, str]] = field(default_factory=list)
    drafts: int = 0

    @property
    def job(self) -> Job:
        return self.derivations.job

    def checked(self, draft: Draft) -> Realization | None:
        """Return a draft as a realization if it is well-formed and says exactly what was asked."""
        if draft.own_words and isinstance(self.job, SentencePlan) and check_sentence(self.job, draft.text).ok:
            return Realization(draft.text, draft.logprob)
        derived = self.derivations.find(draft.text)
        return derived and replace(derived, logprob=draft.logprob)

    def add(self, option: Realization, backend: str) -> None:
        """Add an option below the others. Two models' scores do not compare, so it never scores above them."""
        text = capitalized(option.text, self.job.frames.words) if isinstance(self.job, SentencePlan) else option.text
        if all(text != known.text for known, _ in self.options):
            ceiling = self.options[-1][0].logprob if self.options else 0.0
            self.options.append((replace(option, text=text, logprob=min(option.logprob, ceiling)), backend))

    def fall_back(self, n: int) -> None:
        if isinstance(self.job, SentencePlan):
            sentences = rank_sentence(self.job, lambda form, count: self.derivations.grammar.rank(form, count, None), n)
        else:
            sentences = self.derivations.ranked(n)
        for sentence in sentences:
            self.add(sentence, FALLBACK)


class Batching(ABC):
    """A backend that decodes several inputs together."""

    def rank(
        self, item: LogicalForm | Table, n: int, context: Context | None, *, slots: Iterable[str] | None = None
    ) -> list[Realization]:
        """Return from one to `n` realizations, best first."""
        return self.rank_many([item], n, context, slots)[0]

    def rank_many(
        self,
        items: Sequence[LogicalForm | Table],
        n: int = 1,
        context: Context | None = None,
        slots: Iterable[str] | None = None,
    ) -> list[list[Realization]]:
        """Rank several inputs."""
        if slots is not None and not all(isinstance(item, Table) for item in items):
            raise InputError("only a table has slots to choose from", "slots")
        return self._ranked(items, n, context, slots)

    @abstractmethod
    def _ranked(
        self, items: Sequence[LogicalForm | Table], n: int, context: Context | None, slots: Iterable[str] | None
    ) -> list[list[Realization]]: ...


@dataclass(frozen=True)
class CheckedBackend(Batching):
    """A network behind the check. With `faithful` off, its unconstrained beam search is taken as it comes."""

    writer: Writer
    grammar: Backend
    frames: Frames
    faithful: bool = True
    watch: FailureWatch = field(default_factory=FailureWatch, compare=False)

    def write_turn(self, turn: "Turn") -> str | None:
        """Return a turn of dialog by the acts' own network, or None to leave it to the planner."""
        from neural.acts.writer import shipped_writer  # the acts' package is not loaded for tables

        return shipped_writer().write(turn)

    def _ranked(
        self, items: Sequence[LogicalForm | Table], n: int, context: Context | None, slots: Iterable[str] | None
    ) -> list[list[Realization]]:
        plans = [plan(item, self.frames, slots=slots) if isinstance(item, Table) else None for item in items]
        sentences: list[_Sentence] = []
        for item, planned in zip(items, plans, strict=True):
            if isinstance(item, LogicalForm):
                sentences.append(_Sentence(Derivations(item, self.grammar, context)))
            sentences += [_Sentence(Derivations(each, self.grammar)) for each in planned or ()]
        self._write(sentences, n)
        written = (sentence.options[:n] for sentence in sentences)
        return [
            _clauses(next(written)) if planned is None else combine(planned, list(islice(written, len(planned))), n)
            for planned in plans
        ]

    def _write(self, sentences: list[_Sentence], n: int) -> None:
        """Give each sentence its options. Greedy search settles most, so only the rest pay for a beam."""
        pending = sentences
        beam = min(max(n, BEAM), MAX_BEAM)
        for width in (1, beam) if self.faithful else (beam,):
            drafted = self.writer.draft([sentence.job for sentence in pending], width, self.faithful)
            for sentence, drafts in zip(pending, drafted, strict=True):
                sentence.drafts += len(drafts)
                for draft in drafts:
                    if len(sentence.options) < n and (option := self._accepted(sentence, draft)):
                        sentence.add(option, self.writer.name)
            pending = [sentence for sentence in pending if len(sentence.options) < n]
            if not pending:
                break
        self.watch.count(self.writer.name, [bool(each.options) for each in sentences if each.drafts])
        for sentence in pending:
            if self.faithful or not sentence.options:
                sentence.fall_back(n)

    def _accepted(self, sentence: _Sentence, draft: Draft) -> Realization | None:
        if self.faithful:
            return sentence.checked(draft)
        return Realization(
            draft.text, draft.logprob, form=sentence.job if isinstance(sentence.job, LogicalForm) else None
        )


def _clauses(options: list[tuple[Realization, str]]) -> list[Realization]:
    return [replace(option, derivation=Provenance(backend, option.derivation)) for option, backend in options]
