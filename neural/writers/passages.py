"""The shipped table model behind the check. It writes whole passages, and the TAG writes what it does not.

1. The table is planned as for the TAG. Each run of planned sentences whose slots the model was taught is a passage.
2. The network drafts all passages together, greedily. It groups and orders their statements as it sees fit.
3. A draft is taken if each of its sentences passes the check, and it has `merit`. If not, a beam gives more.
4. A passage with no such draft keeps the TAG's sentences, as do the slots that the model was not taught.

The network sees no names or numbers, so rows with the same columns are one input. Its drafts for recent inputs are
kept, and only spelled and checked anew.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from neural.encoding.passages.passage import MAX_RECORDS, UNSEEN, Passage, is_readable, lesson
from neural.encoding.passages.spelling import Step, Written, spell_passage
from neural.network.runtime import Network
from neural.search import Hypothesis, Search, beam_search
from neural.source import Source
from neural.writers.merit import has_merit
from neural.writers.pipeline import BEAM, FALLBACK, MAX_BEAM, CheckedBackend
from realizer.discourse.context import Context
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables import SentencePlan, assemble, check_sentence, plan
from realizer.tables.ranking import rank_sentence

if TYPE_CHECKING:
    from realizer.responses.acts.meaning.turn import Turn

INPUT = "passages"  # the value of `about["input"]` in such a model
NAME = "neural"
_KEPT_INPUTS = 1024
_MAX_STEPS = 6 * MAX_RECORDS


class Draft(NamedTuple):
    """What the network wrote for a passage."""

    steps: tuple[Step, ...]
    logprob: float


class PassageWriter:
    """A network with what its training recorded: the `lessons` that it was taught, and the voice for each subject."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.lessons = frozenset(network.about["lessons"])
        self.voices: dict[str, str] = network.about["voices"]
        self._kept: dict[tuple[Source, int, bool], list[Draft]] = {}

    def forget(self) -> None:
        """Drop the drafts that were kept."""
        self._kept.clear()

    def voice(self, passage: Passage) -> str | None:
        """Return the voice in which the network writes about this subject, or None if the TAG does better."""
        entity = passage.entity
        if entity.name.plural or passage.plans[0].interpretation.triples:
            return None
        return self.voices.get(entity.noun or entity.kind)

    def is_taught(self, passage: Passage) -> bool:
        """Say whether the network may write a passage."""
        if self.voice(passage) is None or not all(is_readable(each, passage.entity) for each in passage.statements):
            return False
        if any(each.outline.setting for each in passage.plans):
            return False
        return bool(passage.records) and self.lessons.issuperset(map(lesson, passage.records))

    def draft(self, passages: Sequence[Passage], beam: int, constrained: bool) -> list[list[Draft]]:
        """Return up to `beam` drafts for each passage, best first."""
        keys = [(passage.source(self.voice(passage) or ""), beam, constrained) for passage in passages]
        drafts = {key: self._kept.get(key) for key in keys}
        new = [key for key, found in drafts.items() if found is None]
        search = Search(beam, beam, _MAX_STEPS, length_penalty=0, cover=constrained)
        for key, found in zip(new, beam_search(self.network, [key[0] for key in new], search), strict=True):
            if len(self._kept) >= _KEPT_INPUTS:
                self.forget()
            drafts[key] = self._kept[key] = [
                Draft(tuple(_steps(each)), each.logprob) for each in found if each.finished
            ]
        return [drafts[key] or [] for key in keys]


def _steps(hypothesis: Hypothesis) -> Iterator[Step]:
    """Yield the pointers and single words of an output, whose tokens may be phrases."""
    for token, record in zip(hypothesis.tokens, hypothesis.records, strict=True):
        yield from [record] if token == UNSEEN and record is not None else token.split()


class _Option(NamedTuple):
    """One way to say a passage: its sentences, their backend, and the TAG's derivations if it wrote them."""

    sentences: Sequence[Written]
    backend: str
    logprob: float
    derivations: Sequence[object] = ()


@dataclass(slots=True)
class _Part:
    """Planned sentences that follow each other, with the options found so far. `passage` is None for the TAG's."""

    plans: tuple[SentencePlan, ...]
    passage: Passage | None
    options: list[_Option] = field(default_factory=list)


@dataclass(frozen=True)
class PassageBackend:
    """Says tables with a `PassageWriter`, and logical forms with the backend `forms`."""

    writer: PassageWriter
    forms: CheckedBackend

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
        """Rank several inputs, decoding them together."""
        forms = [item for item in items if isinstance(item, LogicalForm)]
        if forms and slots is not None:
            raise InputError("only a table has slots to choose from", "slots")
        tables = [self._parts(plan(item, self.forms.frames, slots=slots)) for item in items if isinstance(item, Table)]
        self._write([part for parts in tables for part in parts], n)
        said_forms = iter(self.forms.rank_many(forms, n, context) if forms else ())
        said_tables = (_texts(parts, n) for parts in tables)
        return [next(said_tables if isinstance(item, Table) else said_forms) for item in items]

    def write_turn(self, turn: "Turn") -> str | None:
        """Return a turn of dialog by the acts' own network, or None to leave it to the planner."""
        return self.forms.write_turn(turn)

    def passed_at_first_try(self, tables: Iterable[Table]) -> list[bool]:
        """Return for each passage of some tables whether its greedy draft passes the check."""
        parts = (part for table in tables for part in self._parts(plan(table, self.forms.frames)))
        passages = [part.passage for part in parts if part.passage]
        drafted = zip(passages, self.writer.draft(passages, 1, True), strict=True)
        return [any(_passes(spell_passage(each.steps, passage)) for each in drafts) for passage, drafts in drafted]

    def _parts(self, plans: Sequence[SentencePlan]) -> list[_Part]:
        parts = []
        for (_, taught), group in groupby(plans, lambda each: (each.entity, self.writer.is_taught(Passage.of([each])))):
            for run in _runs(list(group)) if taught else ((each,) for each in group):
                parts.append(_Part(run, Passage.of(run) if taught else None))
        return parts

    def _write(self, parts: list[_Part], n: int) -> None:
        """Give each part its options. Greedy search settles most passages, so only the rest pay for a beam."""
        faithful, beam = self.forms.faithful, min(max(n, BEAM), MAX_BEAM)
        passages = [(part, part.passage) for part in parts if part.passage]
        for width in (1, beam) if faithful else (beam,):
            pending = [(part, passage) for part, passage in passages if len(part.options) < n]
            drafted = self.writer.draft([passage for _, passage in pending], width, faithful)
            for (part, passage), drafts in zip(pending, drafted, strict=True):
                part.options += islice(_accepted(drafts, passage, part.options, faithful), n - len(part.options))
        self.forms.watch.count(NAME, [bool(part.options) for part, _ in passages])
        for part in parts:
            if len(part.options) < (n if faithful else 1):
                part.options += self._grammars_options(part.plans, n)

    def _grammars_options(self, plans: Sequence[SentencePlan], n: int) -> Iterator[_Option]:
        """Yield the TAG's best sentences for some plans, then those with one sentence in another wording."""
        ranked = [rank_sentence(each, lambda form, k: self.forms.grammar.rank(form, k, None), n) for each in plans]
        best = [options[0] for options in ranked]
        changed = ([*best[:at], other, *best[at + 1 :]] for at, options in enumerate(ranked) for other in options[1:])
        for chosen in (best, *changed):
            sentences = [Written(each, said.text) for each, said in zip(plans, chosen, strict=True)]
            yield _Option(sentences, FALLBACK, sum(said.logprob for said in chosen), [s.derivation for s in chosen])


def _runs(plans: Sequence[SentencePlan]) -> Iterator[tuple[SentencePlan, ...]]:
    """Cut planned sentences into runs that are no longer than the network can read."""
    run: list[SentencePlan] = []
    size = 0
    for each in plans:
        size += len(each.phrases)
        if run and size > MAX_RECORDS:
            yield tuple(run)
            run, size = [], len(each.phrases)
        run.append(each)
    yield tuple(run)


def _accepted(drafts: Sequence[Draft], passage: Passage, known: list[_Option], faithful: bool) -> Iterator[_Option]:
    """Yield the drafts that have merit and pass the check, and that are not among the known options."""
    seen = {tuple(text for _, text in option.sentences) for option in known}
    for draft in drafts:
        sentences = spell_passage(draft.steps, passage)
        if sentences and (texts := tuple(text for _, text in sentences)) not in seen:
            seen.add(texts)
            if not faithful or (has_merit(sentences, draft.logprob, passage) and _passes(sentences)):
                yield _Option(sentences, NAME, draft.logprob)


def _passes(sentences: Sequence[Written] | None) -> bool:
    return sentences is not None and all(check_sentence(*each).ok for each in sentences)


def _texts(parts: Sequence[_Part], n: int) -> list[Realization]:
    """Return the text of each part's first option, then the best texts that differ from it in one part."""
    best = [part.options[0] for part in parts]
    changes = [(0.0, best)]
    for at, part in enumerate(parts):
        loss = 0.0  # two models' scores do not compare, so a later option never scores above an earlier one
        for other in part.options[1:]:
            loss = max(loss, best[at].logprob - other.logprob)
            changes.append((loss, [*best[:at], other, *best[at + 1 :]]))
    top = sum(option.logprob for option in best)
    texts: dict[str, Realization] = {}
    for loss, options in sorted(changes, key=lambda change: change[0]):
        plans, sentences = zip(*(sentence for option in options for sentence in option.sentences), strict=True)
        backends = [option.backend for option in options for _ in option.sentences]
        derivations = [each for option in options for each in option.derivations or [None] * len(option.sentences)]
        description = assemble(plans, sentences, backends, derivations)
        texts.setdefault(description.text, Realization(description.text, top - loss, description))
        if len(texts) == n:
            break
    return list(texts.values())
