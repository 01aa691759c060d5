"""The editor chooses among the faithful texts of a passage: the network's drafts, and the TAG's sentences.

The check says only that a text is true and well formed. Which reads best is learned from model-labelled rankings: each
of a text's `traits` has a weight, and the text with the highest sum is taken.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from neural.writers.editor.traits import traits
from realizer.discourse.stored import checked
from realizer.tables.interpret import Entity, Statement

FORMAT, VERSION = "realizer-editor", 1
SHIPPED = Path(__file__).parents[2] / "data" / "editor.json"


@dataclass(frozen=True)
class Editor:
    """Weights by trait. A difference of two scores is the log of the odds that a judge prefers the first text."""

    weights: Mapping[str, float]

    def score(
        self, sentences: Sequence[str], logprob: float | None, statements: Sequence[Statement], entity: Entity
    ) -> float:
        """Return how well a text of some statements reads. `logprob` is the network's, or None for the TAG's text."""
        found = traits(sentences, logprob, statements, entity)
        return sum(self.weights.get(trait, 0) * amount for trait, amount in found.items())


@cache
def shipped_editor() -> Editor:
    stored = checked(json.loads(SHIPPED.read_text("utf-8")), FORMAT, VERSION, "install realizer again")
    return Editor(stored["weights"])
