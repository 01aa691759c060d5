"""The shipped table model with what its training recorded. It drafts passages, and knows what it was taught.

The network sees no names or numbers, so rows with the same columns are one input. Its drafts for recent inputs are
kept.
"""

from collections.abc import Sequence
from typing import NamedTuple

from neural.encoding.passages.passage import MAX_RECORDS, UNSEEN, Passage
from neural.encoding.passages.steps import Step, neighbours, rewordings, sentences, without_phrases
from neural.network.runtime import Network
from neural.search import Hypothesis, Search, beam_search
from neural.source import Source
from realizer.tables import SentencePlan

INPUT = "passages"  # the value of `about["input"]` in such a model
LONG_LIFE = "long life"  # among the voices, that for a person with this many statements:
_LONG_LIFE = 12
_BEAM, _CROWDS_BEAM = 8, 128
_KEPT_INPUTS = 1024
_MAX_STEPS = 6 * MAX_RECORDS


class Draft(NamedTuple):
    """What the network wrote for a passage."""

    steps: tuple[Step, ...]
    logprob: float


class PassageWriter:
    """`voices` names the voice for each sort of subject. `crowds` has the slots of those that many writers taught."""

    def __init__(self, network: Network) -> None:
        self.network, about = network, network.about
        self.lessons = {lesson: frozenset(cues) for lesson, cues in about["lessons"].items()}
        self.neighbours = {voice: frozenset(own) for voice, own in about["neighbours"].items()}
        self.voices: dict[str, str] = about["voices"]
        self.crowds = {voice: frozenset(slots) for voice, slots in about["crowds"].items()}
        self._kept: dict[tuple[Source, int], list[Draft]] = {}

    def forget(self) -> None:
        """Drop the drafts that were kept."""
        self._kept.clear()

    def writes(self, plan: SentencePlan) -> bool:
        """Say whether the network writes about a sentence's subject at all."""
        return plan.entity.kind in self.voices and not (plan.entity.name.plural or plan.interpretation.triples)

    def voice(self, passage: Passage) -> str:
        """Return the voice for a passage. That of a crowd is only for the slots that the crowd wrote about."""
        entity = passage.entity
        if entity.kind == "person" and len(passage.plans[0].interpretation.subjects[0].statements) >= _LONG_LIFE:
            return self.voices[LONG_LIFE]
        voice = self.voices.get(entity.noun) or self.voices[entity.kind]
        slots = {each.record.flags[0] for each in passage.told}
        return voice if slots <= self.crowds.get(voice, slots) else self.voices["any"]

    def is_taught(self, steps: Sequence[Step], passage: Passage) -> bool:
        """Say whether a draft rewords slots, and puts two words together, only as training did."""
        if not neighbours(steps) <= self.neighbours[self.voice(passage)]:
            return False
        reworded = (each for sentence in sentences(steps) for each in rewordings(sentence, passage.told))
        return all(cue in self.lessons.get(passage.told[record].lesson, ()) for record, cue in reworded)

    def is_new(self, passage: Passage) -> bool:
        """Say whether no drafts are kept for a passage's input."""
        return self._key(passage, None) not in self._kept

    def draft(self, passages: Sequence[Passage], beam: int | None = None) -> list[list[Draft]]:
        """Return drafts for each passage, likeliest first: up to `beam`, or as many as its voice needs."""
        keys = [self._key(passage, beam) for passage in passages]
        drafts = {key: self._kept.get(key) for key in keys}
        for width in {width for _, width in drafts}:
            new = [key for key, found in drafts.items() if found is None and key[1] == width]
            search = Search(width, width, _MAX_STEPS, length_penalty=0, cover=True)
            for key, found in zip(new, beam_search(self.network, [key[0] for key in new], search), strict=True):
                if len(self._kept) >= _KEPT_INPUTS:
                    self.forget()
                drafts[key] = self._kept[key] = [_draft(each) for each in found if each.finished]
        return [drafts[key] or [] for key in keys]

    def _key(self, passage: Passage, beam: int | None) -> tuple[Source, int]:
        voice = self.voice(passage)
        return passage.source(voice), beam or (_CROWDS_BEAM if voice in self.crowds else _BEAM)


def _draft(hypothesis: Hypothesis) -> Draft:
    """Return an output with a pointer in place of each value that it copied."""
    copies = zip(hypothesis.tokens, hypothesis.records, strict=True)
    tokens = (record if token == UNSEEN and record is not None else token for token, record in copies)
    return Draft(without_phrases(tokens), hypothesis.logprob)
