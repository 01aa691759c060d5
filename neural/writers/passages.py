"""The shipped table model behind the check. It writes whole passages, and the TAG writes what it does not.

1. The table is planned as for the TAG. Each run of planned sentences that the network can read is a passage.
2. The network drafts all passages together, greedily. It groups and orders their statements as it sees fit.
3. A draft is taken if it rewords slots only as it was taught, has `merit`, and each of its sentences passes the check.
   If not, a beam gives more.
4. A passage with no such draft keeps the TAG's sentences.

The network sees no names or numbers, so rows with the same columns are one input. Its drafts for recent inputs are
kept, and only spelled and checked anew.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from neural.encoding.passages.passage import MAX_RECORDS, UNSEEN, Passage, Told, read_sentence
from neural.encoding.passages.spelling import Written, spell_passage
from neural.encoding.passages.steps import Step, neighbours, rewordings, sentences
from neural.network.runtime import Network
from neural.search import Hypothesis, Search, beam_search
from neural.source import Source
from neural.writers.merit import has_merit
from neural.writers.pipeline import BEAM, FALLBACK, MAX_BEAM, Batching, CheckedBackend
from realizer.discourse.context import Context
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables import SentencePlan, assemble, check_sentence, plan
from realizer.tables.ranking import rank_sentence

if TYPE_CHECKING:
    from realizer.responses.acts.meaning.turn import Turn

INPUT = "passages"  # the value of `about["input"]` in such a model
NAME = "neural"
LONG_LIFE = "long life"  # among the voices, that for a person with this many statements:
_LONG_LIFE = 12
_KEPT_INPUTS = 1024
_MAX_VALUES = 40  # of a planned sentence; longer lists gain nothing from the network
_MAX_STEPS = 6 * MAX_RECORDS


class Draft(NamedTuple):
    """What the network wrote for a passage."""

    steps: tuple[Step, ...]
    logprob: float


class PassageWriter:
    """A network with what its training recorded: the `lessons` that it was taught, and the voice for each subject."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.lessons = {lesson: frozenset(cues) for lesson, cues in network.about["lessons"].items()}
        self.neighbours = frozenset(network.about["neighbours"])
        self.voices: dict[str, str] = network.about["voices"]
        self._kept: dict[tuple[Source, int, bool], list[Draft]] = {}

    def forget(self) -> None:
        """Drop the drafts that were kept."""
        self._kept.clear()

    def voice(self, plan: SentencePlan) -> str | None:
        """Return the voice in which the network writes about a sentence's subject, or None if the TAG does better."""
        entity = plan.entity
        if entity.name.plural or plan.interpretation.triples:
            return None
        if entity.kind == "person" and len(plan.interpretation.subjects[0].statements) >= _LONG_LIFE:
            return self.voices.get(LONG_LIFE)
        return self.voices.get(entity.noun) or self.voices.get(entity.kind)

    def is_taught(self, steps: Sequence[Step], passage: Passage) -> bool:
        """Say whether a draft rewords slots, and puts two words together, only as training did."""
        if not neighbours(steps) <= self.neighbours:
            return False
        reworded = (each for sentence in sentences(steps) for each in rewordings(sentence, passage.told))
        return all(cue in self.lessons.get(passage.told[record].lesson, ()) for record, cue in reworded)

    def draft(self, passages: Sequence[Passage], beam: int, constrained: bool) -> list[list[Draft]]:
        """Return up to `beam` drafts for each passage, best first."""
        keys = [(passage.source(self.voice(passage.plans[0]) or ""), beam, constrained) for passage in passages]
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
class PassageBackend(Batching):
    """Says tables with a `PassageWriter`, and logical forms with the backend `forms`."""

    writer: PassageWriter
    forms: CheckedBackend

    def _ranked(
        self, items: Sequence[LogicalForm | Table], n: int, context: Context | None, slots: Iterable[str] | None
    ) -> list[list[Realization]]:
        forms = [item for item in items if isinstance(item, LogicalForm)]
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
        read = ((each, self._told(each)) for each in plans)
        for (_, is_read), group in groupby(read, lambda pair: (pair[0].entity, bool(pair[1]))):
            for run, told in _runs(group) if is_read else (((each,), []) for each, _ in group):
                parts.append(_Part(run, Passage.of(run, told) if len(told) > 1 else None))
        return parts

    def _told(self, sentence: SentencePlan) -> list[Told]:
        """Return the statements of a planned sentence if the network can place them all, and else none."""
        if self.writer.voice(sentence) is None or len(sentence.phrases) > _MAX_VALUES:
            return []
        told = read_sentence(sentence, lambda form: self.forms.grammar.rank(form, 1, None)[0].text)
        return list(filter(None, told)) if all(told) else []

    def _accepted(self, drafts: Sequence[Draft], passage: Passage, known: list[_Option]) -> Iterator[_Option]:
        """Yield the drafts that are as taught, have merit and pass the check, and are not among the known options."""
        seen = {tuple(text for _, text in option.sentences) for option in known}
        for steps, logprob in drafts:
            written = spell_passage(steps, passage)
            if written and (texts := tuple(text for _, text in written)) not in seen:
                seen.add(texts)
                is_sound = self.writer.is_taught(steps, passage) and has_merit(written, logprob, passage)
                if not self.forms.faithful or (is_sound and _passes(written)):
                    yield _Option(written, NAME, logprob)

    def _write(self, parts: list[_Part], n: int) -> None:
        """Give each part its options. Greedy search settles most passages, so only the rest pay for a beam."""
        faithful, beam = self.forms.faithful, min(max(n, BEAM), MAX_BEAM)
        passages = [(part, part.passage) for part in parts if part.passage]
        for width in (1, beam) if faithful else (beam,):
            pending = [(part, passage) for part, passage in passages if len(part.options) < n]
            drafted = self.writer.draft([passage for _, passage in pending], width, faithful)
            for (part, passage), drafts in zip(pending, drafted, strict=True):
                part.options += islice(self._accepted(drafts, passage, part.options), n - len(part.options))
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


def _runs(read: Iterable[tuple[SentencePlan, list[Told]]]) -> Iterator[tuple[tuple[SentencePlan, ...], list[Told]]]:
    """Cut planned sentences into runs that are no longer than the network can read, each with its statements."""
    run: list[SentencePlan] = []
    told: list[Told] = []
    for sentence, statements in read:
        if run and len(told) + len(statements) > MAX_RECORDS:
            yield tuple(run), told
            run, told = [], []
        run.append(sentence)
        told += statements
    yield tuple(run), told


def _passes(written: Sequence[Written] | None) -> bool:
    return written is not None and all(check_sentence(*each).ok for each in written)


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
