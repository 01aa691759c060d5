"""How a projection learns the probabilities of its alternations."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from realizer.forms.nodes import Clause

if TYPE_CHECKING:
    from realizer.discourse.choice import Choice
    from realizer.discourse.gate import Gate


class Choices(Protocol):
    """Realization answers from the grammar and the classifier. Induction offers every option."""

    def function_words(
        self, point: str, keys: tuple[str, ...], options: tuple[str, ...]
    ) -> Sequence[tuple[str, float]]:
        """Return the options worth saying, each with its log-probability."""

    def construction(self, point: str, clause: Clause) -> "Choice":
        """Return the options at the dative, beneficiary or particle choice point."""

    def gate(self, point: str, verb: str) -> "Gate":
        """Return the options that a verb allows at all, and its preposition."""

    def takes_bare_recipient(self, verb: str) -> bool:
        """Whether a lone recipient needs no preposition: "tell him", but "explain to him"."""
