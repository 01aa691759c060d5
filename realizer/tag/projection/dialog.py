"""The dialog keys that adjoin to a clause: opener, vocative, a closing "please", and the tag question."""

from typing import TYPE_CHECKING

from realizer.forms.agreement import SINGULAR, agreement, pronoun_for
from realizer.forms.nodes import Clause, LogicalForm, Pronoun, Utterance
from realizer.forms.polarity import is_negative
from realizer.tag.constraints import PINS
from realizer.tag.phrases import Adjunct, words_phrase
from realizer.tag.projection.places import Place
from realizer.tag.verb_group import contracted_negative, verb_group

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector


def addressing(p: "Projector", node: Utterance, *, please: bool = False) -> list[Adjunct]:
    """Return the opener and the vocative, and "please" for a clause that has no place for it inside."""
    result = []
    if node.vocative is not None and (phrase := p.phrase(node.vocative, Place(case="subject"))):
        result.append(Adjunct("voc", phrase, position=node.vocative.position or PINS["vocative"], commas="always"))
    if please:
        result.append(Adjunct("intj", words_phrase("INTERJECTION", "please"), position=PINS["please"], commas="always"))
    if node.opener:
        result.append(
            Adjunct("intj", words_phrase("INTERJECTION", node.opener), position=PINS["opener"], commas="always")
        )
    return result


def tag_question(p: "Projector", clause: Clause, subject: LogicalForm | None, *, passive: bool) -> Adjunct:
    """Return the tag of a clause, which has the opposite polarity."""
    pronoun = "there" if clause.existential else pronoun_for(subject, p.lexicon)
    if clause.mood in ("command", "suggestion") and not clause.modal:
        words: tuple[str, ...] = ("will", "you") if clause.mood == "command" else ("shall", "we")
    elif pronoun is None:
        words = ("right",)  # a pronoun would have to guess the gender
    else:
        agrees = agreement(subject if clause.existential else Pronoun(word=pronoun), p.lexicon) if subject else SINGULAR
        operator = verb_group(clause, "finite", agrees, p.lexicon, passive=passive, supported=True).operator
        if _is_negative(clause):
            words = (operator, pronoun)
        elif p.style.contractions and (short := contracted_negative(operator, inverted=True)):
            words = (short, pronoun)
        else:
            words = (operator, pronoun, "not")
    return Adjunct("tag", words_phrase("TAG", *words), position=PINS["tag question"], commas="always")


def _is_negative(clause: Clause) -> bool:
    return bool(clause.negated) or any(
        map(is_negative, (clause.agent, clause.theme, clause.attribute, *clause.modifiers))
    )
