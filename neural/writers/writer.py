"""What the checked pipeline asks of a network."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from realizer.forms.nodes import LogicalForm
from realizer.tables import SentencePlan

Job = SentencePlan | LogicalForm  # one sentence to write


@dataclass(frozen=True, slots=True)
class Draft:
    """A network's sentence. With `own_words`, a planned one need only pass the check, and not be the TAG's."""

    text: str
    logprob: float
    own_words: bool = False


class Writer(Protocol):
    """A network that drafts sentences. `name` is what a detailed result calls it."""

    name: str

    def draft(self, jobs: Sequence[Job], beam: int, constrained: bool) -> list[list[Draft]]:
        """Return up to `beam` drafts for each job, best first, and none for a job that the network cannot read."""
