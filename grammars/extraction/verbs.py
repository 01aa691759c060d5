"""Read tense, aspect, modality, voice and negation off a clause's verbs."""

from dataclasses import replace

from grammars.extraction.traces import Dependents, Form, Trace, lower
from grammars.words import Word
from realizer.forms.schema import MODALS

FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})
_SPELLINGS = {"ca": "can", "wo": "will", "'ll": "will", "'d": "would", "sha": "shall", "ought": "ought to"}
_LIMITING = frozenset({"just", "only", "merely", "simply"})
_FORMS = {"VBG": "gerund", "VBN": "participle"}


def modal_of(word: Word) -> str | None:
    spelled = _SPELLINGS.get(lower(word), lower(word))
    return spelled if word.xpos == "MD" and spelled in MODALS else None


def read_verb_group(form: Form, trace: Trace, verb: Word, auxiliaries: list[Word], to: Word | None) -> None:
    """Set the keys that the auxiliaries and the verb's own form stand for."""
    chain = [*auxiliaries, verb] if verb not in auxiliaries else auxiliaries
    for auxiliary, following in zip(chain, [*chain[1:], None], strict=True):
        if modal := modal_of(auxiliary):
            form.update({"tense": "future"} if modal == "will" else {"modal": modal})
        elif following is None:
            break
        elif lower(auxiliary) == "have":
            form["perfect"] = True
        elif lower(auxiliary) == "do":
            form["emphatic"] = True
        elif following.xpos == "VBG":
            form["progressive"] = True
        elif auxiliary.relation == "aux:pass" or following.xpos == "VBN":
            form["voice"] = "passive"
    first = chain[0]
    if to is not None and first.xpos not in FINITE_TAGS:
        form["form"], trace.positions["to"] = "infinitive", to.index
    elif first.xpos in FINITE_TAGS:
        if to is not None and lower(first) == "be" and first.index < to.index < verb.index:  # "is to be made"
            form["modal"] = "would" if first.xpos == "VBD" else "will"
        if "modal" not in form:
            form.setdefault("tense", "past" if first.xpos == "VBD" else "present")
    else:
        form["form"] = _FORMS.get(first.xpos, "bare")
        if first.xpos == "VBN" and len(chain) == 1:
            form["voice"] = "passive"
    if verb.form.lower() == "got" and form.get("perfect") and form.get("voice") != "passive":  # "have got" is "have"
        form.update(verb="have", perfect=None)
    is_operator = first is not verb or lower(verb) == "be" or verb.upos == "AUX"
    if is_operator and ("form" not in form or lower(first) == "do"):
        trace.positions["op"] = first.index
        chain = chain[1:]
    if len(chain) > 1:
        trace.positions["aux"] = chain[0].index


def read_negation(form: Form, trace: Trace, verb: Word, rest: Dependents) -> Form | None:
    """Take the "not" that negates the clause. Any other stays an adverb, which is returned if it had to be built."""
    operator = trace.positions.get("op")
    after = verb.index if operator is None and lower(verb) in ("have", "need", "dare", "do") else operator
    if after is None and "tense" in form:
        return None
    limited = {word.index - 1 for word in rest if word.relation == "advmod" and lower(word) in _LIMITING}

    def negates(word: Word) -> bool:
        if lower(word) not in ("not", "n't") or word.dependents("fixed", "advmod", "conj"):
            return False
        return word.index < verb.index if after is None else word.index > after

    word = rest.take("advmod", where=negates)
    if word is not None and word.index in limited and not word.children:  # "not just" is one adverb
        adverb = rest.take(where=lambda other: other.index == word.index + 1) or word
        return {"adv": f"not {lower(adverb)}"}
    if word is not None:
        form["negated"], trace.positions["neg"] = True, word.index
        form.pop("emphatic", None)
        trace.options["contracted"] = "no" if word.form.lower() == "not" else "yes"
    return None


def split_auxiliaries(word: Word, rest: Dependents) -> tuple[Form, str] | None:
    """Take the first of two conjoined auxiliaries out of a clause, and leave the second in its place.

    For "can and must be done", return the form of "can" and the word "and". The clause is left as "must be done".
    """
    verbs = [other for other in rest if other.relation in ("aux", "aux:pass", "cop")]
    pairs = ((first, second) for first in verbs for second in first.dependents("conj"))
    first, second = next((pair for pair in pairs if _is_lone_auxiliary(pair[1])), (None, None))
    if first is None or second is None:
        return None
    chain = rest.take_all(where=lambda other: other in verbs and other.index <= first.index)
    verb = chain.pop() if first.relation == "cop" else word
    form: Form = {"verb": lower(verb), "elide": len(chain) <= (first.relation != "cop")}
    read_verb_group(form, Trace(form, first.index), verb, chain, None)
    form.pop("emphatic", None)
    if rest.take("advmod", where=lambda other: lower(other) in ("not", "n't") and other.index < second.index):
        form["negated"] = True
    own = [replace(second, relation=first.relation, children=[]), *second.dependents("aux", "advmod")]
    rest.words = sorted((*rest.words, *own), key=lambda other: other.index)
    return form, next((lower(link) for link in second.dependents("cc")), "and")


def _is_lone_auxiliary(word: Word) -> bool:
    is_auxiliary = modal_of(word) is not None or lower(word) in ("be", "have", "do")
    return is_auxiliary and all(child.relation in ("cc", "punct", "aux", "advmod") for child in word.children)
