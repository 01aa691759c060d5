"""Coordination: members keep their order, and clauses inherit the keys that they share.

In `{"and": [{"verb": "stop"}, {"verb": "wait"}], "agent": "we", "modal": "must"}` each member inherits the agent and
the modal. The second then finds that the first has said the same subject and auxiliaries, and leaves them out: "We must
stop and wait." A shared object is said once, after the last verb.
"""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from realizer.english import orthography as marks
from realizer.forms.nodes import Adverb, Clause, Coordination, LogicalForm, Predication, is_clausal
from realizer.forms.schema import CLAUSE_KEYS
from realizer.tag.phrases import Leaf, Parts, Phrase
from realizer.tag.projection import dialog, movement
from realizer.tag.projection.adjuncts import adjuncts, is_preverbal, is_unreal
from realizer.tag.projection.clause_features import Conjunct
from realizer.tag.projection.clauses import ClauseLeaves
from realizer.tag.projection.places import ROOT, Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_CORRELATIVES = {"and": "both", "or": "either", "nor": "neither", "but": "not only"}
_SAID_ONCE = ("opener", "vocative", "exclaim", "tag", "polite", "elide")
_INHERITED = tuple(key for key in CLAUSE_KEYS if key not in (*_SAID_ONCE, "restrictive"))
_OBJECTS = ("theme", "recipient", "beneficiary", "attribute", "complement")


@dataclass(slots=True)
class _Run:
    """The clause whose subject and auxiliaries the next one may share, through any nesting."""

    first: ClauseLeaves | None = None
    previous: ClauseLeaves | None = None
    independent: bool = False  # whether a later clause had a subject of its own


def coordination(
    p: "Projector", node: Coordination, place: Place, run: _Run | None = None, source: LogicalForm | None = None
) -> Phrase | None:
    paired = len(node.members) > 1 and (node.paired or node.word == "nor")
    correlative = _CORRELATIVES.get(node.word, "") if paired else ""
    if correlative == "both" and len(node.members) > 2:
        correlative = ""
    listed = place.role == "root" and (node.bulleted or node.numbered)
    if place.role == "root":  # the members are not sentences of their own
        place = Place("root", "subject" if is_clausal(node) else place.case)
    run = run or _Run()
    source = source or node
    apart = listed and is_clausal(node) and node.word in ("and", "list")  # each item is then a sentence
    if apart:
        inherited = (_inherit(node, member, len(node.members) - 1) for member in node.members)
        members = [phrase for member in inherited if (phrase := p.phrase(member, ROOT)) is not None]
    elif is_clausal(node):
        node = _with_adverbs_inside(
            _with_question_inside(node) if p.has_wh and (place.role == "root" or node.mood) else node
        )
        members, correlative = _clauses(p, node, place, correlative, run)
    else:
        members = [phrase for member in node.members if (phrase := p.phrase(member, place)) is not None]
    if not members:
        return None
    parts = tuple(members) if apart else _joined(p, node, members, correlative, independent=run.independent)
    parts = _as_list(parts, numbered=node.numbered) if listed else parts
    attached = adjuncts(p, node, Place(subject=node.agent, unreal=is_unreal(node))) + dialog.addressing(p, node)
    leader = members[0]  # a coordination takes modifiers as its members do
    anchor = Leaf("members" if leader.category == "S" else "head", parts)
    return Phrase(leader.category, node.word, source, (anchor,), attached, kind=leader.kind)


def _with_adverbs_inside(node: Coordination) -> Coordination:
    """Hand the first clause the shared adverbs that stand before a verb: "never stops or waits"."""
    first = node.members[0]
    inner = tuple(m for m in node.modifiers if m.kind == "adv" and is_preverbal(m.word) and not m.position)
    if not inner or not isinstance(first, Predication) or first.elide:
        return node
    members = (replace(first, modifiers=first.modifiers + inner), *node.members[1:])
    return replace(node, members=members, modifiers=tuple(m for m in node.modifiers if m not in inner))


def _with_question_inside(node: Coordination) -> Coordination:
    """Hand the first clause a shared wh-phrase to front, and make a question of every clause."""
    first = node.members[0]
    asked = tuple(m for m in node.modifiers if movement.find(m, movement.asks))
    objects = {key: value for key in _OBJECTS if (value := getattr(node, key)) and movement.find(value, movement.asks)}
    if not isinstance(first, Clause) or node.agent is None or not (asked or objects):
        return node
    if any(getattr(first, key) is not None for key in objects):
        return node
    members = (replace(first, modifiers=first.modifiers + asked, **objects), *node.members[1:])
    changes: dict[str, Any] = {
        **dict.fromkeys(objects),
        "modifiers": tuple(m for m in node.modifiers if m not in asked),
    }
    return replace(node, members=members, mood="question", **changes)


def _as_list(parts: Parts, *, numbered: bool) -> Parts:
    """Mark the members as the items of a list. What joins them stays, for the formats that have no lists."""
    start = next(index for index, part in enumerate(parts) if isinstance(part, Phrase))
    marked: list[str | Phrase] = [*parts[:start], marks.OPEN_NUMBERS if numbered else marks.OPEN_BULLETS]
    for part in parts[start:]:
        marked += (marks.OPEN_ITEM, part, marks.CLOSE_ITEM) if isinstance(part, Phrase) else (part,)
    return (*marked, marks.CLOSE_LIST)


def _joined(p: "Projector", node: Coordination, members: list[Phrase], correlative: str, *, independent: bool) -> Parts:
    parts: list[str | Phrase] = [correlative] if correlative else []
    coordinator = node.coordinator or ("" if node.word == "list" else node.word)
    crowded = len(members) > 2 and any(a.commas == "always" for m in members if m.category == "NP" for a in m.adjuncts)
    for index, member in enumerate(members):
        serial = len(members) > 2 and (crowded or not p.style.british or index < len(members) - 1)
        if index and (serial or independent or not coordinator):
            parts.append(marks.SEMICOLON if crowded or (independent and not coordinator) else marks.COMMA)
        if index and index == len(members) - 1 and coordinator:
            parts.append("but also" if coordinator == "but" and node.paired and not independent else coordinator)
        parts.append(member)
    return tuple(parts)


def _clauses(p: "Projector", node: Coordination, place: Place, correlative: str, run: _Run) -> tuple[list[Phrase], str]:
    """Return the members' phrases, and the correlative if none of them has said it."""
    phrases: list[Phrase] = []
    independent = False
    inherited = [_inherit(node, member, index) for index, member in enumerate(node.members)]
    one_subject = len({id(m.agent or m.theme) if isinstance(m, Predication) else id(m) for m in inherited}) == 1
    one_subject = one_subject or node.agent is not None or node.mood in ("command", "suggestion")
    alike = len({_auxiliary_keys(member) for member in inherited}) == 1
    two_sentences = correlative == "not only" and not one_subject and place.role == "root"
    if two_sentences and not any(modifier.word == "also" for modifier in inherited[-1].modifiers):
        inherited[-1] = replace(inherited[-1], modifiers=(*inherited[-1].modifiers, Adverb(word="also")))
    if node.word == "nor" and getattr(inherited[0], "negated", False):
        correlative, one_subject = "", False
    for index, (member, clause) in enumerate(zip(node.members, inherited, strict=True)):
        plain = not (member.quoted or member.bracketed)
        if plain and isinstance(clause, Coordination) and is_clausal(clause):
            before = run.first
            phrase = coordination(p, clause, place, run, member)
            independent = independent or (index > 0 and run.first is not before and place.role == "root")
        elif not plain or not isinstance(clause, Clause):
            phrase, run.first = p.phrase(clause, place), None
            independent = independent or (index > 0 and is_clausal(clause))
        else:
            inverted = node.word == "nor" and not one_subject and (index > 0 or bool(correlative))
            inverted = inverted or (index == 0 and two_sentences)  # "Not only did sales rise, but..."
            negated_once = index > 0 and node.word == "or" and bool(node.negated)
            conjunct = Conjunct(member, run.first, inverted=inverted, negated_once=negated_once, gapped=node.gapped)
            conjunct.may_lean = alike and (run.previous is run.first or bool(run.previous and run.previous.leans))
            if index == 0 and one_subject:
                conjunct.correlative, correlative = correlative, ""
            built = ClauseLeaves(p, clause, place, conjunct)
            built.shares_subject = built.shares_subject and not inverted
            independent = independent or (index > 0 and not built.shares_subject and built.root)
            run.first = run.first if built.shares_subject else built
            run.previous, phrase = built, built.phrase()
        if phrase is not None:
            phrases.append(phrase)
    run.independent = independent
    return phrases, "" if correlative == "both" else correlative


def _auxiliary_keys(member: LogicalForm) -> object:
    """Return what two clauses must have in common for one set of auxiliaries to serve both."""
    while isinstance(member, Coordination) and not (member.tense or member.modal or member.voice):
        member = member.members[0]
    if not isinstance(member, Predication):
        return None
    return (
        member.voice == "passive",
        bool(member.perfect),
        bool(member.progressive),
        member.modal,
        member.tense or "present",
        member.word if member.word == "bear" or (member.word in ("know", "base") and member.modifiers) else None,
    )


def _inherit(node: Coordination, member: LogicalForm, index: int) -> LogicalForm:
    """Return a member with the keys that the coordination shares and it does not set itself."""
    if not isinstance(member, Predication) or not is_clausal(member):
        return member
    shared: dict[str, Any] = {
        key: value for key in _INHERITED if (value := getattr(node, key)) is not None and getattr(member, key) is None
    }
    last = index == len(node.members) - 1
    passive = (member.voice or node.voice) == "passive"
    if passive and "agent" in shared and member.theme is None and node.theme is None:
        shared["theme"] = shared.pop("agent")
    elif passive and member.promote == "recipient" and member.recipient is None and "agent" in shared:
        shared["recipient"] = shared.pop("agent")
    elif passive and node.agent is not None and member.agent is not None and member.theme is None and not node.theme:
        shared["theme"] = node.agent
    if not last:  # a shared object is said once, after the last verb
        theme_is_subject = passive or (node.agent is None and member.agent is None and not node.mood)
        for key in _OBJECTS:
            if key in shared and shared[key] is getattr(node, key) and not (key == "theme" and theme_is_subject):
                del shared[key]
    if not node.restrictive:
        shared["restrictive"] = False
    if node.elide:
        shared["elide"] = True
    if node.polite and index == 0:
        shared["polite"] = True
    if node.tag and last:
        shared["tag"] = True
    return replace(member, **shared) if shared else member
