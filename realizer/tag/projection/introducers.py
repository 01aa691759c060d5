"""What opens an embedded clause: a relative pronoun or a complementizer."""

from typing import TYPE_CHECKING

from realizer.english import usage
from realizer.forms.agreement import is_human
from realizer.forms.nodes import Clause, Conj, Entity, Gap, LogicalForm, Noun, Prep
from realizer.tag.phrases import Leaf, Option
from realizer.tag.projection import movement
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector


def relative_pronouns(
    p: "Projector", clause: Clause, gap: Gap, head: LogicalForm, *, subject: bool, apart: bool
) -> list[Option]:
    """Return the words that can stand for a gap that is fronted alone."""
    human = is_human(head, p.lexicon)
    if any(modifier is gap for modifier in clause.modifiers):
        word = _relative_adverb(p, head)
        options = (
            {"wh": word} if word == "where" or not clause.restrictive else {"wh": word, "that": "that", "none": ""}
        )
        keys = (f"adverb {word}", f"adverb {head.word}")
    else:
        options = {"wh": "which" if human is False else "who"}
        if clause.restrictive and human is None:
            options = {"that": "that"}
        elif clause.restrictive:
            options["that"] = "that"
        if clause.restrictive and not (subject or apart) and _can_open_bare(clause, head):
            options["none"] = ""
        role = "subject" if subject else "object"
        keys = (f"{role} {human}", f"{role} {human} {getattr(clause.agent, 'kind', '')}")
    return p.alternation("relative", keys, {name: (Leaf("rel", (w,)),) if w else () for name, w in options.items()})


def _can_open_bare(clause: Clause, head: LogicalForm) -> bool:
    """Whether a reader can see where the clause starts without a relative pronoun."""
    others = sum(isinstance(m, Prep | Conj | Clause) for m in head.modifiers) > 1
    return not others and not any(m.position == "front" or m.kind == "conj" for m in clause.modifiers)


def _relative_adverb(p: "Projector", head: LogicalForm) -> str:
    if listed := usage.labels("relative_adverbs").get(head.word):
        return listed
    timed = isinstance(head, Entity) and p.lexicon.noun_class(head.word.rpartition(" ")[2]) == "time"
    return "when" if timed or head.kind in ("date", "time") else "where"


def name_gap(p: "Projector", front: LogicalForm, head: LogicalForm) -> None:
    """Give its word to the gap inside a phrase that is fronted whole: "whose card", "some of which"."""
    gap = movement.find(front, movement.is_gap)
    owned = any(isinstance(node, Entity) and node.owner is gap for node in front.walk())
    p.gap_words[id(gap)] = "whose" if owned else "which" if is_human(head, p.lexicon) is False else "whom"


def complementizers(p: "Projector", clause: Clause, place: Place, *, question: bool) -> list[Option]:
    """Return the words that can open a finite clause that nothing is fronted in."""
    of_verb = place.role == "complement" and place.governor_kind in ("verb", "transitive", "adj")
    if question:
        words = {"whether": "whether", "if": "if"} if of_verb and place.governor != "be" else {"whether": "whether"}
    elif of_verb and place.governor != "be" and not place.apart and _opens_with_subject(clause):
        words = {"that": "that", "none": ""}
    else:
        words = {"that": "that"}
    keys = (p.lexicon.verb_class(place.governor) or "", place.governor, f"{place.governor} {_subject_kind(clause)}")
    options = {name: (Leaf("comp", (word,)),) if word else () for name, word in words.items()}
    return p.alternation("question" if question else "that", keys, options)


def _opens_with_subject(clause: Clause) -> bool:
    return not any(
        modifier.position == "front" or modifier.kind in ("conj", "aside", "interjection")
        for modifier in clause.modifiers
    )


def _subject_kind(clause: Clause) -> str:
    return "noun" if clause.agent is None or isinstance(clause.agent, Noun) else clause.agent.kind
