"""Drafts from a copy Transformer that reads linearised logical forms, as the shipped model does."""

from collections.abc import Mapping, Sequence

from neural.faithful.sources import MAX_UNITS, Reading, phrasing, read
from neural.faithful.spelling import GRAMMAR_WORDS, spell
from neural.faithful.writer import Draft, Job
from neural.model import CopyTransformer
from neural.search import Hypothesis, Mask, Search, beam_search
from realizer.english.lexicon import Lexicon
from realizer.tables import SentencePlan

INPUT = "forms"  # the value of `about["input"]` in such a model


class FormWriter:
    """A draft is fluent if the training corpora attest its phrasing for the same frames and slots."""

    name = "neural"

    def __init__(self, model: CopyTransformer, lexicon: Lexicon, contractions: bool) -> None:
        self.model, self.lexicon, self.contractions = model, lexicon, contractions
        self.phrasings: Mapping[str, Sequence[str]] = model.about.get("phrasings", {})
        self.grammar_words = model.vocabulary.mask(GRAMMAR_WORDS)

    def draft(self, jobs: Sequence[Job], beam: int, constrained: bool) -> list[list[Draft]]:
        """Decode each distinct input once: sentences that differ only in what they copy are one input."""
        readings = [read(job, self.lexicon, self.contractions) for job in jobs]
        distinct = {reading.rows: reading for reading in readings if len(reading.units) <= MAX_UNITS}
        attested = {rows: self.phrasings.get(reading.signature, ()) for rows, reading in distinct.items()}
        search = Search(beam, beam, 2 * max(map(len, distinct), default=0) + 12, cover=constrained)
        allowed = [self._allowed(each) for each in attested.values()] if constrained else None
        sources = [reading.source() for reading in distinct.values()]
        found = dict(zip(distinct, beam_search(self.model, sources, search, allowed), strict=True))
        return [
            [
                self._draft(hypothesis, reading, attested[reading.rows] if isinstance(job, SentencePlan) else ())
                for hypothesis in found.get(reading.rows, ())
                if hypothesis.finished
            ]
            for job, reading in zip(jobs, readings, strict=True)
        ]

    def _allowed(self, phrasings: Sequence[str]) -> Mask:
        if not phrasings:
            return self.grammar_words
        return self.grammar_words | self.model.vocabulary.mask(" ".join(phrasings).split())

    def _draft(self, hypothesis: Hypothesis, reading: Reading, attested: Sequence[str]) -> Draft:
        steps = [
            word if unit is None else unit for word, unit in zip(hypothesis.tokens, hypothesis.records, strict=True)
        ]
        fluent = bool(attested) and phrasing(steps) in attested
        return Draft(spell(steps, reading.units, self.lexicon), hypothesis.logprob, fluent)
