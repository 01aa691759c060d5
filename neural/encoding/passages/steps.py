"""The steps that the network writes, and the rules for where a pointer may stand among them.

    <subject> is a <before> 0 1 <own> 2 , with <own> 3 . <subject> came out in 4 .
    Salt is a Danish film directed by Al Roe, with a budget of $2 million. It came out in 2014.

A number points at a record. After a marker it copies the frame's own words, which need only a fitting lead: `is_joined`
refuses "Salt is a budget of $2 million". Alone it copies the value, and the words around it are the network's. Those
are `rewordings`, which it may use only where it was taught them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from neural.encoding.passages.own_words import BEING, HAVING, OWNER, OwnWords
from neural.encoding.passages.passage import UNSEEN, Told, is_countable, own_preposition
from realizer.english.closed_classes import FUNCTION_WORDS

Step = str | int  # a word, or the index of the record to copy
SUBJECT, NOUN, STOP = "<subject>", "<noun>", "."
MARKERS = OWN, BEFORE, AFTER = "<own>", "<before>", "<after>"

_PHRASE_ENDS = frozenset(",;()/–.") | {"'s", AFTER}
_CONJUNCTIONS = frozenset(("and", "or", "but"))
_JOINERS = _CONJUNCTIONS | {","}
_RELATIVES = frozenset(("who", "whose", "which"))
_SUBJECTS = frozenset((SUBJECT, "who", "that", "which", ")"))
_WITH, _FINITE, _REDUCED = "with", "a verb", "no verb"
_REDUCIBLE = {"passive": ("is", "was", "has been", "had been"), "phrase": ("is", "was"), "noun": ("is", "was")}


def sentences(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """Yield the steps of each sentence, with its stop."""
    start = 0
    for end, step in enumerate(steps, 1):
        if step == STOP:
            yield steps[start:end]
            start = end


def without_phrases(tokens: Iterable[Step]) -> tuple[Step, ...]:
    """Return the pointers and single words of some tokens, which may be phrases."""
    return tuple(step for token in tokens for step in ([token] if isinstance(token, int) else token.split()))


def neighbours(steps: Sequence[Step]) -> set[str]:
    """Return each two steps that follow each other, with any pointer as "_"."""
    return {" ".join(each) for each in pairwise(step if isinstance(step, str) else UNSEEN for step in steps)}


def is_head(following: object) -> bool:
    """Say whether a value ends its phrase, by what follows it."""
    return following in _PHRASE_ENDS or following in FUNCTION_WORDS or str(following).endswith("ed") or following == OWN


def is_joined(steps: Sequence[Step], told: Sequence[Told]) -> bool:
    """Say whether all own words in a sentence stand where their shape allows."""
    governor = ""  # what a bare "and" would carry on: the lead in force, "with", or a verb
    is_open = False  # a series has had a comma, and still lacks its "and"
    for gap, marker, record, following in _pointers(steps):
        own = told[record].own
        is_open &= not _CONJUNCTIONS.intersection(gap)
        if not marker and own.shape == "passive" and (participle := own.clause.partition(" ")[0]) in gap:
            gap, marker, following = gap[: gap.index(participle)], OWN, STOP  # "buried at 3" needs its "was" too
        if marker == OWN:
            carried = governor if gap and _JOINERS.issuperset(gap) else None
            found = _governor(own.lead, own.shape, gap, _lead(gap) or carried, carried)
            if found is None or not (is_head(following) or following == SUBJECT):
                return False
            is_series = gap[:1] == [","] and " ".join(gap[1:]) in ("", own.lead) and _REDUCED not in (found, governor)
            is_open |= is_series and bool(governor) and _RELATIVES.isdisjoint(steps[:4])
            governor = found
        elif marker and not _stands_at_noun(marker, own, gap, following):
            return False
        elif leads := [lead for end in range(len(gap)) if (lead := _lead(gap[: end + 1]))]:
            governor = leads[-1] + " object" * (leads[-1] in HAVING and not gap[-1].endswith("ed"))
        elif any(word not in FUNCTION_WORDS and word.isalpha() for word in gap):
            governor = _FINITE
    return not is_open


def rewordings(steps: Sequence[Step], told: Sequence[Told]) -> Iterator[tuple[int, str]]:
    """Yield each record whose value a sentence says in words that are not its frame's, with its cue.

    That runs from the last word of content up to the value, "daughter of", or is just the word before the value.
    """
    earlier: list[Told] = []
    for gap, marker, record, following in _pointers(steps):
        if not marker and not _is_as_framed(told[record], gap, earlier, following):
            yield record, _cue(gap)
        earlier.append(told[record])


def _pointers(steps: Sequence[Step]) -> Iterator[tuple[list[str], str, int, Step]]:
    """Yield the words since the last pointer, this pointer's marker, its record, and the next step."""
    gap: list[str] = []
    for step, following in pairwise(steps):
        if isinstance(step, int):
            marker = gap.pop() if gap and gap[-1] in MARKERS else ""
            yield gap, marker, step, following
            gap = []
        elif step != "also":
            gap.append(step)


def _cue(gap: Sequence[str]) -> str:
    content = [at for at, word in enumerate(gap) if word.isalpha() and word not in FUNCTION_WORDS]
    return " ".join(gap[content[-1] if content else -1 :])


def _lead(gap: Sequence[str]) -> str:
    words = f" {' '.join(gap)}"
    return next((lead for lead in (*BEING, *HAVING, OWNER, _WITH) if words.endswith(f" {lead}")), "")


def _governor(lead: str, shape: str, gap: Sequence[str], given: str | None, carried: str | None) -> str | None:
    """Return what governs a clause's own words after `gap`, or None if nothing there can."""
    if shape == "verb":
        return _FINITE if gap and (gap[-1] in _SUBJECTS or (gap[-1] in _JOINERS and gap[-1] != "or")) else None
    if shape == "owned":
        return _FINITE if gap and gap[-1] == OWNER else None
    if given == _WITH:
        return _WITH if shape == "object" and lead in ("has", "had") else None
    full = lead + " object" * (shape == "object")
    if given == (lead if carried is None else full):
        is_denial = "not" in lead and carried is not None
        return full if ("or" in gap) == is_denial else None
    is_free = not gap or gap[-1] in (",", "(", NOUN) if shape != "noun" else not gap[1:] or gap[-1] == ","
    is_chained = carried == _REDUCED and "or" not in gap
    return _REDUCED if lead in _REDUCIBLE.get(shape, ()) and (is_chained or (is_free and "and" not in gap)) else None


def _stands_at_noun(marker: str, own: OwnWords, gap: Sequence[str], following: Step) -> bool:
    """An aside follows the subject's name, and any other phrase its noun, or the phrase before."""
    if marker == BEFORE:
        return bool(own.before) and _lead(gap) not in BEING and (following == "," or not is_head(following))
    if own.after.startswith("("):
        return gap[-1:] == [SUBJECT]
    return bool(own.after) and (not gap or gap[-1] in (NOUN, ","))


def _is_as_framed(told: Told, gap: Sequence[str], earlier: Sequence[Told], following: Step) -> bool:
    """Say whether a value is the subject's noun, a place after a place, or follows its own preposition and verb."""
    statement = told.statement
    if not told.lesson or statement.answer is not None:
        return False
    if statement.wording.classifies and is_countable(statement) and statement.wording.type != "game":
        return gap[-1:] in ([], ["a"]) or (gap == ["and"] and earlier[-1].statement.wording.classifies)
    if not (gap and is_head(following)):
        return False
    if gap == [","]:
        return statement.is_place and earlier[-1].statement.is_place
    is_alone = gap[:-1] in ([], [","]) or gap[-2] == NOUN
    verb = statement.wording.bare_verb
    has_twin = (
        bool(earlier) and earlier[-1].statement.wording.bare_verb == verb and earlier[-1].own.lead == told.own.lead
    )
    own = {own_preposition(statement, "after"), own_preposition(statement, "subject") * has_twin}
    return is_alone and (gap[-1] in own or (gap[-1] == "in" and "on" in own and statement.wording.type == "date"))
