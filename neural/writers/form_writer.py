"""Drafts from a copy Transformer that reads linearised logical forms, as the shipped form model does.

Such a model can also read the form of a planned sentence, which is how the first release's model says a table.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

from neural.encoding.forms.sources import MAX_PARTS, FormInput, form_input
from neural.encoding.forms.spelling import GRAMMAR_WORDS, spell
from neural.network.runtime import Network
from neural.search import Hypothesis, Mask, Search, beam_search
from neural.writers.writer import Draft, Job
from realizer.english.lexicon import Lexicon
from realizer.tables import SentencePlan

INPUT = "forms"  # the value of `about["input"]` in such a model


class FormWriter:
    """A form has no table to be checked against, so the TAG must derive each of these drafts."""

    name = "neural"

    def __init__(self, load: Callable[[], Network], lexicon: Lexicon, contractions: bool) -> None:
        self.load, self.lexicon, self.contractions = load, lexicon, contractions

    @cached_property
    def model(self) -> Network:
        """The network, which is read only when the first form comes."""
        return self.load()

    @cached_property
    def grammar_words(self) -> Mask:
        return self.model.vocabulary.mask(GRAMMAR_WORDS)

    def draft(self, jobs: Sequence[Job], beam: int, constrained: bool) -> list[list[Draft]]:
        """Decode each distinct input once: sentences that differ only in what they copy are one input."""
        readings = [form_input(job, self.lexicon, self.contractions) for job in jobs]
        inputs = [(reading.rows, self._frame_words(job)) for job, reading in zip(jobs, readings, strict=True)]
        distinct = {key: reading for key, reading in zip(inputs, readings, strict=True) if len(key[0]) <= MAX_PARTS}
        search = Search(beam, beam, 2 * MAX_PARTS, cover=constrained)
        allowed = [self._allowed(words) for _, words in distinct] if constrained else None
        sources = [reading.source() for reading in distinct.values()]
        found = dict(zip(distinct, beam_search(self.model, sources, search, allowed), strict=True))
        return [
            [self._draft(hypothesis, reading) for hypothesis in found.get(key, ()) if hypothesis.finished]
            for key, reading in zip(inputs, readings, strict=True)
        ]

    def _frame_words(self, job: Job) -> frozenset[str]:
        """Return the words of a plan's frames, in all their wordings."""
        return job.words if isinstance(job, SentencePlan) else frozenset()

    def _allowed(self, words: frozenset[str]) -> Mask:
        return self.grammar_words | self.model.vocabulary.mask(words) if words else self.grammar_words

    def _draft(self, hypothesis: Hypothesis, reading: FormInput) -> Draft:
        written = zip(hypothesis.tokens, hypothesis.records, strict=True)
        steps = [word if part is None else part for word, part in written]
        return Draft(spell(steps, reading.parts, self.lexicon), hypothesis.logprob)
