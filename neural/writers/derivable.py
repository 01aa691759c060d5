"""The test of grammar: a sentence passes if the TAG derives it from the form, as one of its likely sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from neural.encoding.forms.spelling import wording
from neural.writers.writer import Job
from realizer.discourse.context import Context
from realizer.forms.nodes import LogicalForm
from realizer.realization import Backend, Realization
from realizer.tables import SentencePlan

DERIVATIONS = 12  # a likely sentence is among this many of the best
MAX_BEHIND = 3.0  # and its log-probability is within this of the best one's
_WORD = re.compile(r"\w+")


@dataclass(slots=True)
class Derivations:
    """The TAG's sentences for one job, derived only as far as they are needed."""

    job: Job
    grammar: Backend
    context: Context | None = None
    _ranked: dict[tuple[int, int], list[Realization]] = field(default_factory=dict)
    _variants: list[SentencePlan] = field(default_factory=list)

    def ranked(self, n: int, variant: int = 0) -> list[Realization]:
        """Return the best sentences of the job's own form, or of one of its other wordings."""
        if (variant, n) not in self._ranked:
            job = self._variants[variant] if variant else self.job
            form: LogicalForm = job.form if isinstance(job, SentencePlan) else job
            self._ranked[variant, n] = self.grammar.rank(form, n, self.context)
        return self._ranked[variant, n]

    def find(self, text: str) -> Realization | None:
        """Return the derivation of a text, in the TAG's spelling, if it has a likely one."""
        key = wording(text)
        return next((each for each in self._likely(text) if wording(each.text) == key), None)

    def _likely(self, text: str) -> Iterator[Realization]:
        if not isinstance(self.job, SentencePlan):
            yield from self._near_best(0)
            return
        yield self.ranked(1)[0]
        # Another wording must start as planned, or sentences could come to start alike.
        self._variants = self._variants or [
            v for v in self.job.variants() if self.job.opening or v.start == self.job.start
        ]
        words = _words(text)
        for variant in range(len(self._variants)):
            if _words(self.ranked(1, variant)[0].text) == words:
                yield from self._near_best(variant)

    def _near_best(self, variant: int) -> Iterator[Realization]:
        yield (best := self.ranked(1, variant)[0])
        for other in self.ranked(DERIVATIONS, variant):
            # A conversation's memory settles the dative form, and the network cannot see that memory.
            allowed = self.context is None or other.constructions == best.constructions
            if allowed and other.logprob >= best.logprob - MAX_BEHIND:
                yield other


def _words(text: str) -> list[str]:
    return sorted(_WORD.findall(text.casefold()))
