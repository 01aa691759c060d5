"""Give a clause's dependents their semantic roles."""

from typing import TYPE_CHECKING

from grammars.extraction.traces import Dependents, Form, first_index, first_member, lower, preposition_of
from grammars.words import Word
from realizer.discourse.gate import gets_for

if TYPE_CHECKING:
    from grammars.extraction.extractor import Extractor

SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "csubj:pass")
_TELLING = frozenset("say explain suggest mention admit prove announce report indicate confirm describe".split())
_TRANSFER_CLASSES = ("give", "future_having", "transfer_mesg", "pay", "tell", "feeding", "instr_communication")


def read_subject(x: "Extractor", form: Form, rest: Dependents) -> Word | None:
    """Set the subject's role, and return the word that stands in the subject's place."""
    subject = rest.take(*SUBJECTS)
    filler = rest.take("expl", where=lambda word: lower(word) in ("there", "it"))
    if filler is not None and lower(filler) == "there":
        form["existential"] = True
    elif filler is not None and (subject is None or subject.relation.startswith("nsubj")):
        rest.words += [subject] if subject else []
        subject, filler = filler, None
    if filler is not None:
        x.trace(form).positions["subj"] = filler.index
    if subject is not None:
        set_subject(form, x.unit(subject), has_object=rest.has("obj"))
    return filler or subject


def subject_role(form: Form) -> str:
    return (form.get("promote") or "theme") if form.get("voice") == "passive" else "agent"


def set_subject(form: Form, subject: Form, *, has_object: bool) -> None:
    if form.get("voice") == "passive" and has_object:
        form["promote"] = "recipient"
    form[subject_role(form)] = subject


def read_objects(x: "Extractor", form: Form, verb: Word, rest: Dependents) -> None:
    passive = form.get("voice") == "passive"
    theme = None if "theme" in form else rest.take("obj")
    if theme is not None:
        form["theme"] = x.unit(theme)
        if passive:
            form["promote"] = "recipient"
    if passive and (agent := rest.take("obl:agent", "obl", where=lambda word: _is_agent(x, word))):
        form["agent"] = _bare(x, agent)
    if "recipient" not in form and not form.get("promote"):
        _indirect_object(x, form, verb, rest)
    if particle := rest.take("compound:prt", where=lambda word: not x.dependents(word)):
        form["particle"] = lower(particle)
        trace = x.trace(form)
        trace.positions["prt"] = trace.positions["prt:late"] = particle.index
        trace.options["particle"] = "split" if theme and verb.index < theme.index < particle.index else "joined"
    for word in rest.take_all("xcomp", "ccomp", where=lambda other: not _is_comment(x, other)):
        _complement(x, form, word)


def _is_comment(x: "Extractor", word: Word) -> bool:
    """Whether a clause is the "she said" that is set into another."""
    said = lower(word) in ("say", "think", "guess") and not word.dependents("ccomp", "obj", "mark", "xcomp")
    return said and x.follows(first_index(word), ",")


def _is_agent(x: "Extractor", word: Word) -> bool:
    timed = word.upos == "NUM" or x.lexicon.noun_class(lower(word)) == "time"
    plain = not any(member.dependents("case") for member in word.dependents("conj"))
    return preposition_of(word) == "by" and plain and (word.relation == "obl:agent" or not timed)


def _bare(x: "Extractor", word: Word) -> Form:
    inside = x.dependents(word)
    inside.take_all("case")
    return x.unit(word, "", inside)


def _indirect_object(x: "Extractor", form: Form, verb: Word, rest: Dependents) -> None:
    frames, options = x.lexicon.verbnet_datives(lower(verb)), x.trace(form).options
    if word := rest.take("iobj"):
        if "theme" not in form and not rest.has("ccomp", "xcomp"):
            form["theme"] = x.unit(word)
            return
        benefits = "theme" in form and ("BNF" in word.functions or gets_for(lower(verb), x.lexicon))
        form["beneficiary" if benefits else "recipient"] = x.unit(word)
        options["beneficiary" if benefits else "dative"] = "np"
    elif "theme" not in form:
        told = rest.has("ccomp") and lower(verb) in _TELLING
        if told and (word := rest.take("obl", where=lambda other: _receives(x, other, verb, "to", True))):
            form["recipient"], options["dative"] = _bare(x, word), "pp"
    else:
        if word := rest.take("obl", where=lambda other: _receives(x, other, verb, "to", "np" in frames)):
            form["recipient"], options["dative"] = _bare(x, word), "pp"
        elif word := rest.take("obl", where=lambda other: _receives(x, other, verb, "for", "for-np" in frames)):
            form["beneficiary"], options["beneficiary"] = _bare(x, word), "pp"


def _receives(x: "Extractor", word: Word, verb: Word, preposition: str, alternates: bool) -> bool:
    """Whether a prepositional phrase names who gets the theme, rather than a destination or a purpose."""
    if word.index < verb.index or preposition_of(word) != preposition:
        return False
    if any(member.dependents("case") for member in word.dependents("conj")):
        return False
    if word.functions & {"DTV", "BNF"}:
        return True
    if not alternates:
        return False
    if word.upos == "PRON":
        return lower(word) not in ("it", "this", "that", "what", "which")
    if preposition == "to" and (x.lexicon.verb_class(lower(verb)) or "").startswith(_TRANSFER_CLASSES):
        return True
    if word.upos == "PROPN":
        return preposition == "to" and lower(verb) in ("send", "mail", "email", "fax", "forward", "write")
    return bool(x.lexicon.animate(lower(word)))


def _complement(x: "Extractor", form: Form, word: Word) -> None:
    content = x.unit(word, "root" if x.is_quoted(first_index(word)) else "complement")
    clausal = "verb" in first_member(content)
    key = "attribute" if word.relation == "xcomp" and not clausal else "complement"
    if x.is_quoted(first_index(word)) and "gap" not in content:
        content["quoted"] = True
    if key in form:
        form.setdefault("modifiers", []).append(content)
    else:
        form[key] = content
