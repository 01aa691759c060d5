"""Spell out tense, modality, aspect and voice as a chain of auxiliaries and a verb.

Each link demands a form of the next. "send" with the modal "may", perfect and passive is the chain may, have, be, send,
which gives the operator "may", the auxiliaries "have been" and the verb "sent".
"""

from typing import NamedTuple

from realizer.english.lexicon import Lexicon
from realizer.forms.agreement import Agreement
from realizer.forms.nodes import Clause


class VerbGroup(NamedTuple):
    """`operator` is the finite word that inverts and takes "not". Where that is "be" itself, `verb` is empty."""

    operator: str
    auxiliaries: tuple[str, ...]
    verb: str


_PAST_MODALS = {"can": "could", "will": "would"}
_INFLECTING_MODALS = {
    "have to": ("have", "to"),
    "need to": ("need", "to"),
    "used to": ("use", "to"),
    **{f"be {word} to": ("be", f"{word} to") for word in ("able", "going", "supposed", "allowed")},
}
# A modal has no infinitive or gerund, so these stand in where one is needed.
_PARAPHRASES = {
    **dict.fromkeys(("can", "could"), ("be", "able to")),
    **dict.fromkeys(("may", "might"), ("be", "allowed to")),
    **dict.fromkeys(("will", "would", "shall"), ("be", "going to")),
    **dict.fromkeys(("should", "ought to"), ("be", "supposed to")),
    "must": ("have", "to"),
    **_INFLECTING_MODALS,
}
_FIRST_TAGS = {"infinitive": "VB", "bare": "VB", "gerund": "VBG", "participle": "VBN"}
_NEGATIVES = {"will": "won't", "can": "can't", "shall": "shan't", "am": "aren't"}
_UNCONTRACTED = frozenset({"may", "might", "ought", "shall"})


def verb_group(
    clause: Clause, form: str, subject: Agreement, lexicon: Lexicon, *, passive: bool, supported: bool
) -> VerbGroup:
    """Return a clause's verbs. `supported` asks for an operator, which is "do" where there is no other."""
    finite = form == "finite"
    operator, words, tag = "", [], _FIRST_TAGS.get(form, "")
    chain: list[tuple[str, str, str]] = []  # a lemma, the words that follow it, and the tag it demands of the next
    modal = clause.modal
    if modal and (not finite or modal in _INFLECTING_MODALS):
        chain.append((*_PARAPHRASES[modal], "VB"))
    elif modal:
        operator, _, rest = (_PAST_MODALS.get(modal, modal) if clause.tense == "past" else modal).partition(" ")
        words += rest.split()
    semi_modal = bool(chain) and chain[0][0] != "be"
    tense = "past" if modal == "used to" else clause.tense
    if finite and not operator and tense == "future":
        operator = "will"
    if clause.perfect or (clause.tense == "past" and form in ("infinitive", "gerund")):
        chain.append(("have", "", "VBN"))
    if clause.progressive and not (form in ("gerund", "participle") and not chain):
        chain.append(("be", "", "VBG"))
    if passive and (form != "participle" or chain or clause.progressive):
        chain.append(("be", "", "VBN"))
    if form == "participle" and (chain or clause.progressive):
        tag = "VBG"
    is_operator = finite and not operator and not semi_modal and (bool(chain) or clause.word == "be")
    if finite and supported and not operator and not is_operator:
        operator = _finite("do", tense, subject, lexicon)
    if operator:
        tag = "VB"
    for lemma, rest, demanded in (*chain, (clause.word, "", "")):
        words.append(lexicon.verb_form(lemma, tag) if tag else _finite(lemma, tense, subject, lexicon))
        words += rest.split()
        tag = demanded
    if is_operator:
        operator = words.pop(0)
    return VerbGroup(operator, tuple(words[:-1]), words[-1] if words else "")


def _finite(lemma: str, tense: str | None, subject: Agreement, lexicon: Lexicon) -> str:
    singular = not subject.plural and subject.person != 2
    if lemma == "be" or lemma.startswith("be "):
        if tense == "past":
            return ("was" if singular else "were") + lemma[2:]
        return (("am" if subject.person == 1 else "is") if singular else "are") + lemma[2:]
    return lexicon.verb_form(lemma, "VBD" if tense == "past" else "VBZ" if singular and subject.person == 3 else "VB")


def contracted_negative(operator: str, *, inverted: bool) -> str | None:
    """Return an operator with "n't", or None where American English has no such word."""
    if operator in _UNCONTRACTED or (operator == "am" and not inverted):
        return None
    return _NEGATIVES.get(operator, f"{operator}n't")
