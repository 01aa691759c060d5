"""The "tag" backend: the grammar says a form, and a table through the forms of its planned sentences."""

from collections.abc import Iterable
from dataclasses import dataclass

from realizer.discourse.context import Context
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables.frames.catalog import Frames
from realizer.tables.ranking import rank_table
from realizer.tag.backend import TagBackend


@dataclass(frozen=True)
class GrammarBackend:
    """Says forms and tables with the grammar alone."""

    forms: TagBackend
    frames: Frames

    def rank(
        self, item: LogicalForm | Table, n: int, context: Context | None = None, *, slots: Iterable[str] | None = None
    ) -> list[Realization]:
        if isinstance(item, LogicalForm):
            return self.forms.rank(item, n, context)
        return rank_table(item, self.forms.rank, self.frames, n, slots)
