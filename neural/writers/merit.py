"""Whether a faithful draft is likely to read better than the TAG's sentences, which are the alternative.

The check says only that a draft is true and well formed. One is also passed over if it is choppier than the planner's
text, starts three sentences alike, or is one that the network itself finds unlikely: those are mostly awkward.
"""

from collections.abc import Sequence

from neural.encoding.passages.passage import Passage
from neural.encoding.passages.spelling import Written

_MOST_DOUBT = 0.7  # nats, beside those for each record
_DOUBT_OF_A_RECORD = 0.35
_LOOSE_DOUBT = 3.5  # times as much, in the voice of many writers
_RECORDS_FOR_A_SENTENCE = 10  # a passage may have one more sentence than was planned for each so many records


def has_merit(sentences: Sequence[Written], logprob: float, passage: Passage) -> bool:
    """Say whether a draft should be preferred to the passage's planned sentences."""
    records = len(passage.told)
    starts = [text.partition(" ")[0] for _, text in sentences]
    is_loose = passage.entity.kind != "person"  # the other voices are those of many writers, in shorter sentences
    return (
        len(sentences) <= len(passage.plans) + records // _RECORDS_FOR_A_SENTENCE + is_loose
        and not any(len(set(starts[at : at + 3])) == 1 for at in range(len(starts) - 2))
        and (is_loose or not any(map(_names_another_slot, sentences)))
        and -logprob <= (_MOST_DOUBT + _DOUBT_OF_A_RECORD * records) * (_LOOSE_DOUBT if is_loose else 1)
    )


def _names_another_slot(sentence: Written) -> bool:
    """Say whether a sentence has the name of a slot that it does not say: "the child of", of one who has a child."""
    plan, text = sentence
    others = {each.frame.name for subject in plan.interpretation.subjects for each in subject.statements}
    others -= {each.frame.name for each in plan.outline.statements()}
    return not others.isdisjoint(set(text.split()) - plan.words)
