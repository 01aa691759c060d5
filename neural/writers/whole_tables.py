"""A user's model from `realizer train`, which reads whole tables with either unit of copying."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from neural.network.runtime import Network
from neural.search import Hypothesis, Search, beam_search
from neural.source import Record, Source
from neural.writers.pipeline import BEAM, MAX_BEAM, CheckedBackend, Provenance
from neural.writers.writer import Draft, Job
from realizer.discourse.context import Context
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables import SentencePlan, check, plan

MAX_WHOLE_FACTS = 40  # a longer table goes straight to its sentences
_STUTTER = re.compile(r"\b([a-z]+|\w+(?: \w+){1,5}),? \1\b")


class TableWriter:
    """Drafts a planned sentence as the text of a small table. Such a model cannot read a logical form."""

    name = "neural"

    def __init__(self, model: Network) -> None:
        self.model = model

    def texts(self, sources: Sequence[Source], beam: int, constrained: bool) -> list[list[Hypothesis]]:
        """Return the best texts of each source. The constraint is that each whole value is copied."""
        return beam_search(self.model, sources, Search(beam, beam, missing_penalty=float(constrained)))

    def draft(self, jobs: Sequence[Job], beam: int, constrained: bool) -> list[list[Draft]]:
        """Decode each plan's facts, after a record that names their subject."""
        plans = {index: job for index, job in enumerate(jobs) if isinstance(job, SentencePlan)}
        found = self.texts([_source(sentence) for sentence in plans.values()], beam, constrained)
        drafts: list[list[Draft]] = [[] for _ in jobs]
        for index, texts in zip(plans, found, strict=True):
            drafts[index] = [Draft(each.text, each.logprob, own_words=True) for each in texts]
        return drafts


@dataclass(frozen=True)
class WholeTableBackend(CheckedBackend):
    """Tries the model's text for the whole table first, and goes sentence by sentence if none passes the check."""

    writer: TableWriter

    def rank_many(
        self,
        items: Sequence[LogicalForm | Table],
        n: int = 1,
        context: Context | None = None,
        slots: Iterable[str] | None = None,
    ) -> list[list[Realization]]:
        """Rank several inputs, decoding them together."""
        slots = list(slots) if isinstance(slots, Iterable) and not isinstance(slots, str) else slots
        tables = {index: self._chosen(item, slots) for index, item in enumerate(items) if isinstance(item, Table)}
        tables = {index: table for index, table in tables.items() if not self.faithful or len(table) <= MAX_WHOLE_FACTS}
        sources = [Source.from_table(table) for table in tables.values()]
        found = self.writer.texts(sources, min(max(n, BEAM), MAX_BEAM), self.faithful)
        ranked = {index: self._passing(tables[index], texts)[:n] for index, texts in zip(tables, found, strict=True)}
        self.watch.count(self.writer.name, [True for texts in ranked.values() if texts])
        rest = [index for index in range(len(items)) if not ranked.get(index)]
        ranked |= zip(rest, super().rank_many([items[index] for index in rest], n, context, slots), strict=True)
        return [ranked[index] for index in range(len(items))]

    def _chosen(self, table: Table, slots: Iterable[str] | None) -> Table:
        if slots is None:
            return table
        facts = {fact for sentence in plan(table, self.frames, slots=slots) for fact in sentence.facts}
        return table.subset(fact for fact in table if fact in facts)

    def _passing(self, table: Table, hypotheses: list[Hypothesis]) -> list[Realization]:
        passing: dict[str, Realization] = {}
        ceiling = 0.0  # hypotheses are ranked by their score for each token, so a later one may be likelier in all
        for hypothesis in hypotheses:
            text = hypothesis.text
            if not self.faithful or (
                hypothesis.finished and not _STUTTER.search(text) and check(table, text, self.frames).ok
            ):
                ceiling = min(ceiling, hypothesis.logprob)
                passing.setdefault(text, Realization(text, ceiling, Provenance(self.writer.name)))
        return list(passing.values())


def _source(sentence: SentencePlan) -> Source:
    facts = [fact for fact in sentence.facts if not fact.naming]
    records = Source.from_table(Table(facts)).records if facts else ()
    return Source(
        (Record("name", sentence.facts[0].subject), *(Record(r.slot, r.value, flags=r.flags) for r in records))
    )
