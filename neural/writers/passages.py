"""The shipped table model behind the check. It writes whole passages, and the TAG writes what it does not.

1. The table is planned as for the TAG. Each run of planned sentences that the network can read is a passage.
2. The network drafts several texts for each passage. It groups and orders the statements as it sees fit.
3. The drafts that are as it was taught are put in order by the `editor`, who drops those that read no better than the
   TAG's sentences. Drafts in the voice of a crowd are put in order by `consensus` instead.
4. The first draft whose sentences all pass the check is taken. A passage with none keeps the TAG's sentences.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from neural.encoding.passages.passage import MAX_RECORDS, Passage, Told, read_sentence
from neural.encoding.passages.spelling import Written, spell_passage
from neural.writers.consensus import agreements
from neural.writers.editor import Editor
from neural.writers.passage_writer import Draft, PassageWriter
from neural.writers.pipeline import FALLBACK, Batching, CheckedBackend
from realizer.discourse.context import Context
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables import SentencePlan, assemble, check_sentence, plan
from realizer.tables.ranking import rank_sentence

if TYPE_CHECKING:
    from realizer.responses.acts.meaning.turn import Turn

NAME = "neural"
_MAX_VALUES = 40  # of a planned sentence; longer lists gain nothing from the network
_MARGIN = 0.6  # by which the editor must prefer a draft to the TAG's text: odds of nearly two to one


class _Option(NamedTuple):
    """One way to say a passage: its sentences, their backend, and the TAG's derivations if it wrote them."""

    sentences: Sequence[Written]
    backend: str
    logprob: float
    derivations: Sequence[object] = ()

    @property
    def texts(self) -> list[str]:
        return [text for _, text in self.sentences]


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
    editor: Editor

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
        drafted = zip(passages, self.writer.draft(passages, 1), strict=True)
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
        if not self.writer.writes(sentence) or len(sentence.phrases) > _MAX_VALUES:
            return []
        told = read_sentence(sentence, lambda form: self.forms.grammar.rank(form, 1, None)[0].text)
        return list(filter(None, told)) if all(told) else []

    def _write(self, parts: list[_Part], n: int) -> None:
        """Give each part its options: the network's drafts that are taken, and then the TAG's sentences."""
        for part in parts:
            part.options += self._grammars_options(part.plans, n)
        read = [(part, part.passage) for part in parts if part.passage]
        are_new = [self.writer.is_new(passage) for _, passage in read]
        drafted = self.writer.draft([passage for _, passage in read])
        for (part, passage), drafts, is_new in zip(read, drafted, are_new, strict=True):
            spelled = self._spelled(drafts, passage)
            self.forms.watch.count(NAME, [bool(spelled)] * is_new)
            if self.forms.faithful:
                taken = (each for each in self._preferred(spelled, passage, part.options[0]) if _passes(each.sentences))
                part.options[:0] = islice(taken, n)
            else:
                part.options = spelled[:n] or part.options

    def _spelled(self, drafts: Sequence[Draft], passage: Passage) -> list[_Option]:
        """Return the different texts of some drafts. Behind the check, a draft must be as the network was taught."""
        options: dict[str, _Option] = {}
        for steps, logprob in drafts:
            written = spell_passage(steps, passage)
            if written and (not self.forms.faithful or self.writer.is_taught(steps, passage)):
                option = _Option(written, NAME, logprob)
                options.setdefault(" ".join(option.texts), option)
        return list(options.values())

    def _preferred(self, drafts: Sequence[_Option], passage: Passage, planned: _Option) -> list[_Option]:
        """Return the drafts that should stand before the TAG's text, best first."""
        if self.writer.voice(passage) in self.writer.crowds:
            scores = agreements([" ".join(each.texts) for each in drafts])
        else:
            score = partial(self.editor.score, statements=passage.statements, entity=passage.entity)
            bar = score(planned.texts, None) + _MARGIN
            scores = [score(each.texts, each.logprob) - bar if each.texts != planned.texts else 0 for each in drafts]
        return [drafts[at] for at in sorted(range(len(drafts)), key=lambda at: -scores[at]) if scores[at] > 0]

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
