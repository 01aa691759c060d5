"""Join neighbouring sentences that share a subject, a verb or an object into one.

Four rules are tried in turn, each on the longest run of neighbours that it fits:

| The clauses differ in | Result |
|---|---|
| one object | "I booked a room and a car." |
| the subject | "Ana and Lee are late." |
| several parts, under one verb | "I sent $20 to Ana and $30 to Lee.", "Ana ordered tea, and Lee coffee." |
| the verb, under one subject | "I washed and sold the car.", "The room is small and has a view." |

A rule applies only where the one sentence says what the several did. So a phrase is shared only if it names the same
thing each time ("the car", but not "a car" or "$20"), objects under a negation are joined with "or", and no negation,
condition or word such as "only" comes to cover a clause that did not have it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from realizer.english import usage
from realizer.english.pronouns import ASKING_DETERMINERS
from realizer.forms.nodes import (
    Adverb,
    Clause,
    Conj,
    Coordination,
    Determined,
    Entity,
    LogicalForm,
    Noun,
    Numbered,
    Prep,
    Pronoun,
    is_clausal,
)
from realizer.forms.polarity import is_negative

__all__ = ["aggregate"]

_OBJECTS = ("theme", "recipient", "beneficiary", "attribute", "complement")
_VERB_KEYS = "word particle perfect progressive negated emphatic modal mood promote form dative polite".split()
_STANDS_ALONE = (
    "opener vocative elide tag exclaim existential cleft colon corrects quoted bracketed strong focus".split()
)
_POSSIBILITY = ("can", "could", "may", "might", "be able to", "be allowed to")  # "can take A and B" says more
_SPECIFIC = (None, "the", "this", "that", "these", "those")
_SPECIFIC_PRONOUNS = frozenset("I you he she it we they this that these those".split())
_MOST_VERBS = 3


class _Sentence(NamedTuple):
    """A clause taken apart. `parts` holds its objects by role, and its modifiers by their preposition or themselves."""

    clause: Clause
    role: str  # the subject's
    subject: LogicalForm | None
    parts: dict[object, LogicalForm]


_Rule = Callable[[Sequence[_Sentence]], LogicalForm | None]


def aggregate(forms: Sequence[LogicalForm], *, gapping: bool = True, most: int = 4) -> list[LogicalForm]:
    """Return the forms in their order, with up to `most` neighbours joined wherever that keeps the meaning.

    A form that is joined with no other comes back as the same object.
    """
    result = list(forms)
    for rule in (_join_objects, _join_subjects, *([_gap] if gapping else [])):
        result = list(_applied(rule, result, most))
    return list(_applied(_join_verbs, result, min(most, _MOST_VERBS)))


def _applied(rule: _Rule, forms: list[LogicalForm], most: int) -> Iterator[LogicalForm]:
    sentences = [_taken_apart(form) for form in forms]
    start = 0
    while start < len(forms):
        best, run = forms[start], list[_Sentence]()
        for sentence in sentences[start : start + most]:
            joined = None if sentence is None else rule([*run, sentence]) if run else best
            if sentence is None or joined is None:
                break
            best, run = joined, [*run, sentence]
        yield best
        start += len(run) or 1


def _taken_apart(form: LogicalForm) -> _Sentence | None:
    """Return the parts of a plain statement or command, and None for any other form."""
    if not isinstance(form, Clause) or form.mood not in (None, "statement", "command") or form.form:
        return None
    if any(getattr(form, key) for key in _STANDS_ALONE) or any(map(_asks, form.walk())):
        return None
    role = "agent"
    if form.mood != "command" and (form.voice == "passive" or (form.agent is None and form.voice is None)):
        role = "recipient" if form.promote == "recipient" or form.theme is None else "theme"
    subject = getattr(form, role)
    if (subject is None) != (form.mood == "command") or is_clausal(subject) or is_negative(subject):
        return None
    parts: dict[object, LogicalForm] = {
        key: child for key in ("agent", *_OBJECTS) if key != role and (child := getattr(form, key)) is not None
    }
    words = [modifier.word for modifier in form.modifiers if isinstance(modifier, Prep)]
    for index, modifier in enumerate(form.modifiers):
        by_word = isinstance(modifier, Prep) and words.count(modifier.word) == 1
        key = ("prep", modifier.word) if by_word else (modifier.kind,) if isinstance(modifier, Numbered) else modifier
        parts[(key, index) if key in parts else key] = modifier
    return _Sentence(form, role, subject, parts)


def _join_objects(run: Sequence[_Sentence]) -> LogicalForm | None:
    first, differing = run[0], _differing(run)
    if differing is None or len(differing) != 1 or not _one_subject(run) or first.clause.modal in _POSSIBILITY:
        return None
    key = differing[0]
    shared = [part for other, part in first.parts.items() if other != key]
    members = [sentence.parts[key] for sentence in run]
    if not all(map(_is_specific, shared)) or not _can_be_listed(members) or key == "complement":
        return None
    if any(_has_scope(part) and not is_negative(part) for part in shared) or _is_one_of(first, "verbs.negating"):
        return None
    if any(map(_has_scope, members)):
        return None
    word = "or" if _is_negated(first) else "and"
    joined: LogicalForm = Coordination(word=word, members=tuple(members))
    preps = [member for member in members if isinstance(member, Prep)]
    if len(preps) == len(members) and len({replace(prep, object=preps[0].object) for prep in preps}) == 1:
        joined = replace(preps[0], object=Coordination(word=word, members=tuple(prep.object for prep in preps)))
    return _clause(first, first.parts | {key: joined})


def _join_subjects(run: Sequence[_Sentence]) -> LogicalForm | None:
    first = run[0]
    subjects = [sentence.subject for sentence in run if sentence.subject is not None]
    if _differing(run) != [] or len(subjects) < len(run) or not _can_be_listed(subjects):
        return None
    if any(map(_has_scope, first.parts.values())) or first.clause.modal in _POSSIBILITY or _refers_back(run):
        return None
    if any(isinstance(subject, Pronoun) and subject.word not in ("I", "you", "he", "she") for subject in subjects):
        return None  # not "it and the car"
    members = tuple(sorted(subjects, key=lambda subject: subject.word == "I"))  # "Ana and I"
    parts = dict(first.parts)
    if first.clause.negated:
        if first.clause.modal or len(run) > 2 or not all(map(_is_specific, parts.values())):
            return None
        return _clause(first, parts, Coordination(word="nor", members=members), negated=None)
    role = parts.get("attribute")
    if isinstance(role, Noun) and role.det == "a" and role.count is None and first.clause.word == "be":
        parts["attribute"] = replace(role, det=None, plural=True)  # "are doctors"
    elif isinstance(role, Entity):
        return None  # two people are not "the owner"
    if not all(map(_is_specific, parts.values())) or _is_one_of(first, "verbs.reciprocal"):
        parts["each"] = Adverb(word="each")
    return _clause(first, parts, Coordination(word="and", members=members))


def _gap(run: Sequence[_Sentence]) -> LogicalForm | None:
    first, differing = run[0], _differing(run)
    if not differing or _is_negated(first) or first.clause.modal in _POSSIBILITY or "complement" in first.parts:
        return None
    parts = [part for sentence in run for part in sentence.parts.values()]
    if any(_has_scope(part) or part.position == "front" or any(map(is_clausal, part.walk())) for part in parts):
        return None
    if any(isinstance(part, Coordination) or isinstance(getattr(part, "object", None), Coordination) for part in parts):
        return None  # "and" would join lists within lists
    if len({tuple(sentence.parts.values()) for sentence in run}) < len(run) or _is_one_of(first, "verbs.negating"):
        return None
    said_once = {key: part for key, part in first.parts.items() if key not in differing and _is_specific(part)}
    lifted = {key: part for key, part in said_once.items() if not isinstance(key, str)}
    rests = [{key: part for key, part in sentence.parts.items() if key not in lifted} for sentence in run]
    modifiers = tuple(replace(part, position="end") for part in lifted.values())
    if not _one_subject(run):
        subjects = [sentence.subject for sentence in run]
        if len(set(subjects)) < len(run) or any(
            not isinstance(each, Noun) and getattr(each, "kind", "") != "name" for each in subjects
        ):
            return None
        if "theme" in first.parts and (len(rests[0]) > 1 or isinstance(run[-1].parts["theme"], Pronoun)):
            return None  # "Ana sent Bo $20 and Lee $30" would be read with one subject
        if "theme" in first.parts and _is_one_of(first, "verbs.double_object"):
            return None
        members = tuple(_clause(sentence, rest) for sentence, rest in zip(run, rests, strict=True))
        return Coordination(word="and", members=members, gapped=True, modifiers=modifiers)
    if len(rests[0].keys() - said_once.keys()) < 2 or (first.role == "theme" and "agent" in first.parts):
        return None
    if "theme" in said_once:  # "sent the file to Ana on Monday and to Lee on Friday"
        rests[1:] = [{key: part for key, part in rest.items() if key != "theme"} for rest in rests[1:]]
    return _under_one_subject(run, rests, gapped=True, modifiers=modifiers)


def _join_verbs(run: Sequence[_Sentence]) -> LogicalForm | None:
    first, last = run[0], run[-1]
    clauses = [sentence.clause for sentence in run]
    if not _one_subject(run) or len({(clause.mood or "statement", clause.polite) for clause in clauses}) > 1:
        return None
    if len({(sentence.clause.word, *sentence.parts.values()) for sentence in run}) < len(run):
        return None  # the same thing twice may be two events
    if any(clause.modal in _POSSIBILITY for clause in clauses[:-1]) or any(_is_open_ended(each) for each in run[:-1]):
        return None
    if any(_is_negated(each) for each in run[:-1]) and not all(map(_is_negated, run)):
        return None  # "does not ship and charge"
    if any(clause.modal for clause in clauses[:-1]) and len({clause.modal for clause in clauses}) > 1:
        return None
    if any(isinstance(part, Conj) or part.position == "front" for part in last.parts.values()):
        return None
    if sum(isinstance(part, Coordination) for sentence in run for part in sentence.parts.values()) > 1:
        return None
    same_parts = all(sentence.parts == first.parts for sentence in run) and all(map(_is_specific, first.parts.values()))
    if same_parts and first.role == last.role and first.parts.keys().isdisjoint(set(_OBJECTS) - {"theme"} | {"agent"}):
        if not any(clause.particle or _is_negated(each) for clause, each in zip(clauses, run, strict=True)):
            modifiers = tuple(part for key, part in first.parts.items() if key != "theme")
            shared = {"theme": first.parts["theme"]} if "theme" in first.parts else {}
            return _under_one_subject(run, [{} for _ in run], modifiers=modifiers, **shared)
    return _under_one_subject(run, [_kept_inside(sentence.parts) for sentence in run])


def _under_one_subject(
    run: Sequence[_Sentence], parts: list[dict[object, LogicalForm]], **keys: Any
) -> Coordination | None:
    """Return the clauses as a coordination that holds their subject. None: a passive's subject could not be told."""
    first = run[0]
    members = []
    for sentence, own in zip(run, parts, strict=True):
        passive = sentence.role != "agent" and sentence.clause.word != "be"
        undecided = passive and "recipient" in own and sentence.clause.promote is None
        if (undecided and _is_one_of(sentence, "verbs.of_charging")) or (
            sentence.role == "recipient" and "agent" in own
        ):
            return None
        changes: dict[str, Any] = {sentence.role: None, "polite": False}
        if passive:
            changes |= {"voice": "passive", "promote": sentence.role}
        members.append(replace(_clause(sentence, own), **changes))
    keys |= {"mood": "command"} if first.subject is None else {"agent": first.subject}
    return Coordination(word="and", members=tuple(members), polite=first.clause.polite, **keys)


def _clause(
    sentence: _Sentence, parts: dict[object, LogicalForm], subject: LogicalForm | None = None, **keys: Any
) -> Clause:
    """Put a clause together again from other parts, and perhaps another subject."""
    roles: dict[str, Any] = {key: parts.get(key) for key in ("agent", *_OBJECTS)}
    roles[sentence.role] = subject or sentence.subject
    modifiers = tuple(part for key, part in parts.items() if key not in roles)
    return replace(sentence.clause, modifiers=modifiers, **(keys | roles))


def _kept_inside(parts: dict[object, LogicalForm]) -> dict[object, LogicalForm]:
    """Keep a clause's circumstances after its verb, since at the front they would cover the other clauses too."""
    placed = usage.labels("adverb_classes")
    return {
        key: part
        if isinstance(key, str) or (isinstance(part, Adverb) and placed.get(part.word) not in ("time", "location"))
        else replace(part, position="end")
        for key, part in parts.items()
    }


def _differing(run: Sequence[_Sentence]) -> list[object] | None:
    """Return the keys of the parts that differ, or None unless the verbs and the kinds of part are all the same."""
    first = run[0]
    if any(_verb_of(each) != _verb_of(first) or each.parts.keys() != first.parts.keys() for each in run):
        return None
    return [key for key, part in first.parts.items() if any(each.parts[key] != part for each in run)]


def _verb_of(sentence: _Sentence) -> tuple[object, ...]:
    clause = sentence.clause
    return (sentence.role, clause.tense or "present", *(getattr(clause, key) or None for key in _VERB_KEYS))


def _one_subject(run: Sequence[_Sentence]) -> bool:
    """Whether every subject is the first one again, or a pronoun with its id."""
    first = run[0].subject
    if first is None:
        return all(sentence.subject is None for sentence in run)
    known = getattr(first, "id", None)
    return all(
        (each == first and (known is not None or _is_specific(first)))
        or (isinstance(each, Pronoun) and known is not None and each.id == known and not each.modifiers)
        for each in (sentence.subject for sentence in run[1:])
    )


def _is_specific(node: LogicalForm) -> bool:
    """Whether a phrase means the same thing each time that it is said, unlike "a car", "someone" or "$20"."""
    for each in node.walk():
        if isinstance(each, Pronoun) and each.word not in _SPECIFIC_PRONOUNS:
            return False
        if isinstance(each, Determined) and each.det not in _SPECIFIC:
            return False
        if _is_amount(each):
            return False
    return True


def _is_amount(node: LogicalForm) -> bool:
    counts = node.kind in ("money", "value", "duration", "numeral") or getattr(node, "count", None) is not None
    return counts and not getattr(node, "det", None) and not getattr(node, "owner", None)


def _can_be_listed(members: Sequence[LogicalForm]) -> bool:
    """Whether phrases are distinct and of one sort, and none would take in the next or be a list itself."""
    heads = [member.object if isinstance(member, Prep) else member for member in members]
    if len(set(members)) < len(members) or len({head.kind == "adj" for head in heads}) > 1:
        return False
    ids = [head.id for head in heads if isinstance(head, Entity) and head.id is not None]
    if len(set(ids)) < len(ids) or any(isinstance(head, Coordination) or is_clausal(head) for head in heads):
        return False
    if any(map(is_negative, heads)):
        return False
    return not any(is_clausal(node) or _has_scope(node) for head in heads[:-1] for node in head.walk())


def _is_negated(sentence: _Sentence) -> bool:
    return bool(sentence.clause.negated) or any(map(is_negative, sentence.parts.values()))


def _has_scope(part: LogicalForm) -> bool:
    """Whether a part would cover whatever is joined to its clause: "never", "only", "probably", "if..."."""
    lists = ("adverbs.focusing", "adverbs.preverbal", "adverbs.above_negation", "adverbs.linking", "adverbs.additive")
    word_has = isinstance(part, Adverb) and part.word in usage.words(*lists)
    without = isinstance(part, Prep) and part.word in usage.words("prepositions.negating")
    return word_has or without or is_negative(part) or isinstance(part, Conj) or part.kind in ("aside", "interjection")


def _is_open_ended(sentence: _Sentence) -> bool:
    """Whether a verb phrase after this clause could be read as part of it, or as under one of its words."""
    for part in sentence.parts.values():
        if (
            part.position == "front"
            or (_has_scope(part) and not is_negative(part))
            or any(map(is_clausal, part.walk()))
        ):
            return True
    return False


def _refers_back(run: Sequence[_Sentence]) -> bool:
    """Whether a part may stand for its own subject, as "her" does in "Ana lost her key"."""
    ids = {sentence.subject.id for sentence in run if isinstance(sentence.subject, Entity)} - {None}
    words = {"he", "she", "it", "they", *(sentence.subject.word for sentence in run if sentence.subject)}
    entities = (node for part in run[0].parts.values() for node in part.walk() if isinstance(node, Entity))
    return any(node.id in ids or node.word in words for node in entities)


def _is_one_of(sentence: _Sentence, listed: str) -> bool:
    attribute = sentence.parts.get("attribute")
    return not usage.words(listed).isdisjoint((sentence.clause.word, attribute.word if attribute else ""))


def _asks(node: LogicalForm) -> bool:
    return node.kind == "wh" or getattr(node, "det", None) in ASKING_DETERMINERS
