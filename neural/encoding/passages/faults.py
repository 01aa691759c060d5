"""The faults that show in a sentence's steps, before it is spelled and checked."""

from collections.abc import Sequence
from itertools import pairwise

from neural.encoding.passages.attachment import is_attached, starts_a_verb
from neural.encoding.passages.passage import Passage, is_countable
from neural.encoding.passages.steps import MARKERS, NOUN, SUBJECT, Step, is_head, is_joined
from realizer.english.closed_classes import ARTICLES, PREPOSITIONS
from realizer.tables.frames.words import stem


def is_faulty(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a sentence says nothing, does not hang together, or would mislead."""
    is_loose = any(marker in MARKERS and not isinstance(step, int) for marker, step in pairwise(steps))
    if is_loose or not any(isinstance(step, int) for step in steps):
        return True
    if not (is_joined(steps, passage.told) and is_attached(steps, passage.told, passage.entity.kind == "person")):
        return True
    faults = (
        _counts_a_value,
        _contrasts_nothing,
        _loses_a_perfect,
        _loses_an_article,
        _misnames,
        _lacks_its_a,
        _spans_no_dates,
        _is_unclosed,
    )
    return _says_a_word_again(steps) or any(fault(steps, passage) for fault in faults)


def _contrasts_nothing(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a "but" joins facts of which none is a denial. The network cannot see how values compare."""
    told = [passage.told[step] for step in steps if isinstance(step, int)]
    return "but" in steps and not any(each.statement.answer is False or each.statement.wording.negated for each in told)


def _loses_a_perfect(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether what has been so is said to be so now: "plays for", where the frame has "has played for"."""
    return any(
        (passage.told[step].own.lead, passage.told[step].own.shape) == ("has", "perfect") and "has" not in steps[:at]
        for at, step in enumerate(steps)
        if isinstance(step, int) and steps[at - 1] in PREPOSITIONS
    )


def _misnames(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether the subject's noun has another verb than in its frame: "was a museum", "has an editor"."""
    verb = ""
    for step in steps:
        if step in ("is", "was", "has", "had", "as"):
            verb = str(step)
        elif step == NOUN and verb == "was" and not (passage.entity.past or passage.entity.happened):
            return True
        elif isinstance(step, int) and passage.statements[step].wording.classifies:
            if verb not in ("", "as") and verb not in passage.told[step].own.lead:
                return True
    return False


def _lacks_its_a(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether the subject's noun has no article since its verb: "is not cheap English pub"."""
    is_bare = False
    for before, step in pairwise(steps):
        is_bare = before in ("is", "was") or (is_bare and before not in ARTICLES)
        statement = passage.statements[step] if isinstance(step, int) and before not in MARKERS else None
        if is_bare and statement and statement.wording.classifies and is_countable(statement):
            return True
    return False


def _is_unclosed(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a comma opens what nothing ends: "The gift, made by check and is due", "not on Steam, Linux"."""
    if tuple(steps[:2]) == (SUBJECT, ",") and not any(
        isinstance(before, int) or before == ","
        for at, before in enumerate(steps[2:-2], 3)
        if starts_a_verb(steps[at:], passage.told, finite=True)
    ):
        return True
    last = max((at for at, step in enumerate(steps) if step in (",", "and", "or", "but")), default=0)
    following = steps[last + 1]
    return steps[last] == "," and isinstance(following, int) and passage.statements[following].answer is not None


def _spans_no_dates(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a dash stands outside brackets: "was born in Toledo – 1094"."""
    return any(step == "–" and steps[:at].count("(") <= steps[:at].count(")") for at, step in enumerate(steps))


def _loses_an_article(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a value lacks the "the" that its wording gives it: "in riverside"."""
    bare = [step for before, step in pairwise(steps) if isinstance(step, int) and before in PREPOSITIONS]
    shown = [(passage.statements[step].items[0].shown, passage.told[step].own.clause) for step in bare]
    return any(not each.article and each.text and f" the {each.text}" in clause for each, clause in shown)


def _counts_a_value(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a value that takes no "a" ends a phrase that has one. "A shooter" would teach "a strategy"."""
    counted = False
    for step, following in pairwise(steps):
        if isinstance(step, str):
            counted = step == "a" or (counted and not is_head(step))
        elif counted and is_head(following) and following not in (",", "and"):
            statement = passage.statements[step]
            if statement.answer is None and not is_countable(statement):
                return True
    return False


def _says_a_word_again(steps: Sequence[Step]) -> bool:
    """Say whether a word comes back just after a value: "was rated excellent ratings"."""
    triples = zip(steps, steps[1:], steps[2:], strict=False)
    return any(
        stem(a) == stem(b) != a
        for a, value, b in triples
        if isinstance(a, str) and isinstance(value, int) and isinstance(b, str)
    )
