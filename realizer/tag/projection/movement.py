"""Find the phrase that a question or a relative clause fronts.

In "you want to pay with which card", `fronted` searches down from the clause, through the complement and the
preposition, and returns "which card": "Which card do you want to pay with?" It does not search inside the phrases that
English cannot move a word out of, such as a relative clause. A question word there stays in place.
"""

from collections.abc import Callable, Iterator

from realizer.english import usage
from realizer.english.lemmas import graded_lemma
from realizer.english.pronouns import FREE_CHOICE_DETERMINERS, WH_DETERMINERS
from realizer.forms.nodes import (
    Clause,
    Coordination,
    Entity,
    Gap,
    Gradable,
    LogicalForm,
    Noun,
    Possessive,
    Predication,
    Prep,
    Pronoun,
    Wh,
    binds_gap,
    is_clausal,
)

Test = Callable[[LogicalForm], bool]

_MORE_OR_LESS = ("more", "less", "fewer", "better", "worse")


def is_wh(node: LogicalForm) -> bool:
    """Whether a node is itself a question word, or has one as its determiner."""
    if isinstance(node, Entity):
        return node.word in WH_DETERMINERS if isinstance(node, Pronoun) else node.det in WH_DETERMINERS
    return isinstance(node, Wh)


def asks(node: LogicalForm) -> bool:
    """Whether a node makes a question of its sentence: "whatever" does not."""
    return is_wh(node) and (node.det if isinstance(node, Noun) else node.word) not in FREE_CHOICE_DETERMINERS


def compares(node: LogicalForm) -> bool:
    """Whether a node is a comparative, which a proportion fronts: "the sooner", "the more seats"."""
    if isinstance(node, Gradable):
        inflected = node.word.endswith("er") and node.word not in ("ever", "never", "other") and graded_lemma(node.word)
        return node.degree in ("comparative", "less") or node.word in _MORE_OR_LESS or bool(inflected)
    return isinstance(node, Entity) and (node.det or node.word) in _MORE_OR_LESS


def is_gap(node: LogicalForm) -> bool:
    return isinstance(node, Gap)


def find(node: LogicalForm, test: Test) -> LogicalForm | None:
    """Return a wh-word or gap that belongs to this node, whether or not English can move it."""
    if test(node):
        return node
    for key, child in node.children():
        if not _claims(node, key, child, test) and (found := find(child, test)) is not None:
            return found
    return None


def _claims(host: LogicalForm, key: str, child: LogicalForm, test: Test) -> bool:
    """Whether a child keeps for itself the wh-words or gaps inside it."""
    if test is is_gap:
        return key == "modifiers" and binds_gap(host, child)
    if isinstance(host, Coordination) and key == host.word:
        return False
    return key == "aside" or host.kind == "aside" or (isinstance(child, Predication) and _stands_alone(child))


def _stands_alone(clause: Predication) -> bool:
    if clause.mood == "question" or (clause.quoted and is_clausal(clause)):
        return True
    return isinstance(clause, Coordination) and any(isinstance(m, Clause) and _stands_alone(m) for m in clause.members)


def fronted(clause: Clause, subject: LogicalForm | None, test: Test) -> LogicalForm | None:
    """Return the highest phrase that can be fronted. A subject that holds the word is that phrase."""
    if subject is not None and not is_clausal(subject) and find(subject, test) is not None:
        return subject
    level = [child for child in _reachable(clause, test) if child is not subject]
    while level:
        for node in level:
            if _carries(node, test):
                return node
        level = [child for node in level for child in _reachable(node, test)]
    return None


def _carries(node: LogicalForm, test: Test) -> bool:
    """Whether a phrase moves as a whole with the word in it: "whose card", "how long", "during which"."""
    if test(node):
        return True
    if isinstance(node, Entity):
        if node.owner is not None and _carries(node.owner, test):
            return True
        return any(isinstance(m, Gradable) and _carries(m, test) for m in node.modifiers)
    if isinstance(node, Possessive):
        return _carries(node.content, test)
    if isinstance(node, Gradable):
        degrees = (m for m in (*node.modifiers, node.measure) if m is not None and not isinstance(m, Prep))
        return any(_carries(m, test) for m in degrees)
    if isinstance(node, Prep):
        pied = (
            node.position == "front"
            or node.word in usage.words("prepositions.unstrandable")
            or (isinstance(node.object, Noun) and node.object.word in usage.words("nouns.pied_piping"))
        )
        before = (*node.modifiers, *([node.measure] if node.measure else []))
        return (pied and _carries(node.object, test)) or any(_carries(m, test) for m in before)
    if isinstance(node, Coordination) and not is_clausal(node):
        return all(_carries(member, test) for member in node.members)
    return False


def _reachable(node: LogicalForm, test: Test) -> Iterator[LogicalForm]:
    """Yield the children that a phrase can be moved out of. The others are islands."""
    if isinstance(node, Clause | Prep | Gradable | Entity):
        for key, child in node.children():
            if key in ("owner", "apposition", "vocative", "colon", "corrects") or _claims(node, key, child, test):
                continue
            if isinstance(node, Entity) and not isinstance(child, Prep):
                continue
            adverbial = key == "modifiers" and is_clausal(child)
            if not (adverbial and test is not is_gap) and not (key == "agent" and is_clausal(child)):
                yield child
