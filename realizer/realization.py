"""What a backend returns, and the protocol that a backend follows."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from realizer.discourse.context import Context
    from realizer.facts.table import Table
    from realizer.forms.nodes import LogicalForm


@dataclass(frozen=True, slots=True)
class Realization:
    """One way to say an input.

    `derivation` is the backend's own account of the text, `form` the logical form that was said (None for a table),
    and `constructions` the option taken at each choice point, in sentence order, such as `("dative", "np")`.
    """

    text: str
    logprob: float
    derivation: Any = field(default=None, repr=False, compare=False)
    form: "LogicalForm | None" = field(default=None, repr=False, compare=False)
    constructions: tuple[tuple[str, str], ...] = field(default=(), repr=False, compare=False)


class Backend(Protocol):
    """A generator: typed inputs in, ranked realizations out."""

    def rank(
        self, item: "LogicalForm | Table", n: int, context: "Context | None", *, slots: Iterable[str] | None = None
    ) -> list[Realization]:
        """Return from one to `n` realizations, best first, and leave `context` as it was.

        `slots` is passed only when the caller chooses some of a table's slots.
        """
