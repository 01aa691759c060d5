"""Fronted wh-words, and the gaps of relative clauses."""

from typing import TYPE_CHECKING

from grammars.extraction.traces import Dependents, Form, first_index, first_member, lower
from grammars.words import Word

if TYPE_CHECKING:
    from grammars.extraction.extractor import Extractor

_OWN_CLAUSES = ("acl", "advcl", "parataxis", "conj", "csubj", "discourse", "appos", "reparandum", "list", "dep")
_ADVERBIAL_HEADS = frozenset("way time day year reason place moment night week minute".split())
_ADVERBS = frozenset({"when", "where", "why", "how", "wherever", "whenever", "however"})


def fronted_word(x: "Extractor", word: Word, rest: Dependents, *, relative: bool = False) -> Word | None:
    """Return the wh-word or relative pronoun that stands before a clause's first verb."""
    verbs = [other.index for other in rest if other.relation in ("aux", "aux:pass", "cop")]
    limit = min(verbs) if word.dependents("cop") and verbs else min([word.index, *verbs])
    found = [word] if _is_wh(word, relative) and not word.dependents("acl:relcl", "advcl:relcl") else []
    pending = [other for other in rest if other.relation != "ccomp" or other.index > word.index]
    while pending:
        other = pending.pop()
        if other.relation.startswith(_OWN_CLAUSES) or other.relation == "mark":
            continue
        if _is_wh(other, relative) and not heads_free_relative(other, x.dependents(other)):
            found.append(other)
        pending += other.children
    found = [other for other in found if other.index < limit and other not in x.claimed]
    return min(found, key=lambda other: other.index, default=None)


def echoed_word(x: "Extractor", word: Word, rest: Dependents) -> Word | None:
    """Return the wh-word of a question that leaves it in place: "You want what?"."""
    asked = (other for other in rest if other.relation in ("obj", "obl", "advmod") and _is_wh(other, False))
    found = next((other for other in asked if not heads_free_relative(other, x.dependents(other))), None)
    return found if found not in x.claimed and x.ends_with("?", word) else None


def _is_wh(word: Word, relative: bool) -> bool:
    if lower(word) == "that":
        opens = word.relation.startswith(("nsubj", "obj", "obl")) and word.xpos != "DT"  # not every treebank tags it
        return relative and (opens or word.xpos == "WDT" or word.feats.get("PronType") == "Rel")
    return word.xpos in ("WP", "WP$", "WDT", "WRB")


def heads_free_relative(word: Word, rest: Dependents) -> bool:
    """Whether a word is the "what" of "what I want"."""
    return word.xpos in ("WP", "WRB", "WDT") and rest.has("acl:relcl", "advcl:relcl") and not rest.has("cop")


def free_relative(x: "Extractor", word: Word, rest: Dependents) -> Form:
    """Return a free relative as the embedded question that it looks like."""
    verb = rest.take("acl:relcl", "advcl:relcl")
    assert verb is not None
    markers = rest.take_all("case", "mark")
    form = x.unit(verb, "complement", filler=x.traced({"wh": lower(word)}, word))
    return x.modified(x.marked(form, markers), rest)


def relative_clause(x: "Extractor", word: Word, host: Form) -> Form:
    opener = fronted_word(x, word, x.dependents(word))
    if opener is not None and lower(opener) in ("what", "how"):  # "no idea what it means"
        return x.unit(word, "complement")
    form = x.unit(word, "relative", head=host)
    core = first_member(host)
    if "verb" not in first_member(form):  # under a conjunction, so no relative clause after all
        _spell_gaps(form)
    set_off = x.follows(first_index(word), ",", "(", "-", "--", "—")
    if ("verb" in first_member(form)) and (set_off or any(k in core for k in ("verb", "adj", "adv", "prep", "conj"))):
        form["restrictive"] = False
    return form


def _spell_gaps(node: object) -> None:
    if isinstance(node, dict) and node.pop("gap", False):
        node["noun"] = "which"
    for below in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _spell_gaps(below)


def note_pronoun(x: "Extractor", form: Form, pronoun: Word | None, head: Form) -> None:
    """Keep what a relative pronoun tells: whether its antecedent is a person."""
    spelled = "" if pronoun is None else lower(pronoun)
    trace = x.trace(form)
    trace.options["relative"] = "that" if spelled == "that" else "wh" if spelled else "none"
    if pronoun is not None:
        trace.positions["rel"] = pronoun.index
    if spelled in ("who", "whom", "which") and any(key in head for key in ("noun", "name", "pronoun")):
        head["animate"] = spelled != "which"


def fill(x: "Extractor", form: Form, filler: Form, head: Form | None) -> bool:
    """Put a gap or wh-word, which the tree does not place, where the clause lacks something."""
    chain = [form]
    while "verb" in chain[-1].get("complement", {}):
        chain.append(chain[-1]["complement"])
    last = chain[-1]
    if filler.get("wh") in _ADVERBS and (last["verb"] != "be" or "attribute" in last):
        form.setdefault("modifiers", []).append(filler)
        return True
    for clause in chain:
        subject = clause.get("theme" if clause.get("voice") == "passive" else "agent")
        if subject is not None and subject.get("silent"):
            clause["theme" if clause.get("voice") == "passive" else "agent"] = filler
            return True
    if any(_fill_stranded(x, clause, filler) for clause in chain):
        return True
    adverbial = head is not None and str(head.get("noun", "")).lower() in _ADVERBIAL_HEADS
    if not adverbial and last["verb"] == "be" and "attribute" not in last:
        last["attribute"] = filler
    elif not adverbial and "theme" not in last:
        last["theme"] = filler
    elif adverbial:
        form.setdefault("modifiers", []).append(filler)
    elif last.get("voice") == "passive" and "attribute" not in last:
        last["attribute"] = filler
    elif "recipient" not in last and "np" in x.lexicon.verbnet_datives(last["verb"]):
        last["recipient"], last["theme"] = last["theme"], filler
    elif "wh" in filler:
        form.setdefault("modifiers", []).append(filler)
    else:
        return False
    return True


def _fill_stranded(x: "Extractor", form: Form, filler: Form) -> bool:
    below = [form[key] for key in ("attribute", "theme") if key in form]
    for node in (*form.get("modifiers", ()), *below):
        if "adv" in node and x.words[x.trace(node).anchor].xpos in ("IN", "TO") and " " not in node["adv"]:
            if set(node) <= {"adv", "modifiers"}:
                node["prep"], node["object"] = node.pop("adv"), filler
                return True
    return any(_fill_stranded(x, node, filler) for node in below if "verb" not in node)
