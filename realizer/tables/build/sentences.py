"""Build the logical form of a planned sentence.

An outline with the clauses "was born in {value}" and "studied at {value}", and the device "participle", becomes the
form of "Born in Moss, she studied at Bonn." Tense and agreement are set here, and the grammar orders the words.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from realizer.discourse.aggregation import aggregate
from realizer.forms.nodes import LogicalForm
from realizer.tables.build.clauses import clause_form, places
from realizer.tables.build.filling import (
    bracket_node,
    filled,
    joined,
    modified,
    name_node,
    phrase_text,
    qualifying_phrases,
    with_closing_comma,
    with_last_phrase,
)
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.wording import VALUE, Form, as_participle
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret import Entity, Statement
from realizer.tables.planning.outline import ClausePlan, Outline, PlannedSentence, leading_date, shares_subject


def sentence_form(sentence: PlannedSentence) -> Form:
    """Return the logical form that says a sentence."""
    outline, entity, pronoun, device = sentence.outline, sentence.entity, sentence.pronoun, sentence.device
    name = name_node(entity.short if sentence.short and entity.short else entity.name)
    later = {"pronoun": entity.pronoun} if entity.pronoun else name_node(entity.short or entity.name)
    subject = later if pronoun else name
    if (
        entity.kind not in ("work", "restaurant")
        and not (pronoun or outline.life or outline.asides)
        and all(clause[0].wording.start != "owner" for clause in outline.clauses[:1])
    ):
        subject = with_closing_comma(subject)
    if notes := [*([_life_span(outline.life)] if outline.life else []), *map(phrase_text, outline.asides)]:
        subject = subject | {"modifiers": [bracket_node(", ".join(notes))]}
    if outline.defines:
        return _opening(outline, entity, subject)
    fronted = _fronted_date(outline.clauses[0], entity) if device == "date" else None
    if outline.setting:
        fronted = filled(outline.setting[0].wording.form, outline.setting[0], subject, None)
    elif fronted and len(outline.clauses[0]) > 1:
        outline = Outline((tuple(each for each in outline.clauses[0] if each.wording.type != "date"),))
    clauses = [
        clause_form(clause, entity, later if n else subject, device == "date")
        for n, clause in enumerate(outline.clauses)
    ]
    if device == "participle":
        fronted = as_participle(clauses.pop(0))
    elif device == "apposition":
        fronted = clauses.pop(0)["attribute"]
    if all(map(shares_subject, outline.clauses)):
        form = _coordinated(clauses, subject, outline.clauses)
    else:
        pairs = zip(clauses, outline.clauses, strict=True)
        whole = [_with_subject([each], subject) if shares_subject(clause) else each for each, clause in pairs]
        owned = 0 if entity.neutral or _only_lists(sentence) else len(whole) if entity.pronoun else 1
        whole[owned:] = map(_without_owner, whole[owned:])
        if entity.neutral and sentence.opening and outline.start == "owner":
            fronted = {"prep": "in", "object": subject}
        form = whole[0] if len(whole) == 1 else {"and": whole}
    return modified(form, [fronted | {"position": "front"}]) if fronted else form


def _only_lists(sentence: PlannedSentence) -> bool:
    """Say whether a record has columns that may be another's, so that a shift gets "the shirt size" and not "its"."""
    frames = [clause[0].frame for clause in sentence.outline.clauses if clause[0].wording.start == "owner"]
    is_foreign = any(not (each.own or each.role or each.topic == "record") for each in frames)
    is_loose = sentence.entity.loose and not all(each.known for each in frames)
    return not sentence.opening and (is_loose or (sentence.entity.kind in ("record", "event") and is_foreign))


def _without_owner(clause: Form) -> Form:
    """Spare a name that no pronoun can stand for: "Lee's coach is Moss, and the club is Molde"."""
    role = "theme" if clause.get("voice") == "passive" else "agent"
    agent = clause.get(role, {})
    if "owner" not in agent:
        return clause
    return clause | {role: {key: each for key, each in agent.items() if key != "owner"} | {"det": "the"}}


def _fronted_date(clause: ClausePlan, entity: Entity) -> Form:
    date = leading_date(clause, entity)
    if not isinstance(date, Statement):
        return qualifying_phrases(clause[0])[0]
    phrase: Form = filled(date.wording.form["modifiers"][0], date, {}, None)
    return phrase


def _opening(outline: Outline, entity: Entity, subject: Form) -> Form:
    attributes = _nouns(outline, entity) + [clause_form((each,), entity, subject)["attribute"] for each in outline.also]
    modifiers = [_after(clause, entity) for clause in outline.after]
    if outline.having:
        form = clause_form(outline.having, entity, subject)
        modifiers.append({"prep": "with", "object": modified(form["theme"], form.get("modifiers", []))})
    for clause in outline.clauses:
        form = clause_form(clause, entity, subject)
        apart = {"restrictive": False} if outline.after else {}  # or it would seem to be said of the last value
        is_relative = entity.kind == "person" or not clause[0].wording.passive
        modifiers.append(_with_subject([form], {"gap": True}) if is_relative else as_participle(form) | apart)
    modifiers = _in_order([each | {"position": "end"} for each in modifiers])
    attributes[-1] = modified(attributes[-1], modifiers) | {"animate": entity.kind == "person"}
    firsts = (each.items[0].shown.text.partition(" ")[0] for each in outline.nouns[:1])
    is_former = not word_list("former_adjectives").isdisjoint(firsts)
    is_past = entity.has_outlived("is {noun}") or (entity.past and not (is_former and entity.kind != "person"))
    tense = "past" if is_past else "present"
    return {"verb": "be", "tense": tense, "agent": subject, "attribute": joined(attributes, "and")}


def _in_order(modifiers: list[Form]) -> list[Form]:
    """Hang each phrase on the prepositional phrase before it, so that the grammar keeps their order."""
    if len(modifiers) > 1 and "prep" in modifiers[0] and "agent" not in modifiers[1] and "theme" not in modifiers[1]:
        first, second, *rest = modifiers
        return _in_order([with_last_phrase(first, [second]), *rest])
    return modifiers


def _nouns(outline: Outline, entity: Entity) -> list[Form]:
    nouns = []
    for statement in outline.nouns:
        template = statement.wording.form["attribute"]
        for item in statement.items:
            shown = item.shown._replace(text=template["name"].replace(VALUE, item.shown.text))
            nouns.append(shown._replace(article=shown.article or template.get("det", "")))
    if entity.kind == "person" and not outline.after:  # "the chair at Acme", but "a chair"
        nouns = [
            each._replace(article="a") if each.article == "the" and " of " not in each.text else each for each in nouns
        ]
    before = [phrase_text(each) for each in outline.before]
    before = [each for each in before if not (nouns and nouns[0].text.startswith(f"{each} "))]  # "Irish Irish dancer"
    if not nouns and (outline.noun or before):
        noun = outline.noun or before.pop()
        nouns = [Shown(noun, "a")]
    if any(each.wording.type == "genre" for each in outline.before[-1:]):  # not "an ice hockey sports league"
        nouns[0] = nouns[0]._replace(text=pattern("vague_starts").sub("", nouns[0].text))
    if before and f" {before[-1]}".endswith(f" {nouns[0].text}"):
        nouns[0] = nouns[0]._replace(text=before.pop())
    if (
        len(nouns) > 1
        and not outline.also
        and (before or entity.kind == "person")
        and all(noun.article for noun in nouns)
    ):
        nouns = [nouns[0]._replace(text=listed([noun.text for noun in nouns]))]
    if before:
        nouns[0] = nouns[0]._replace(text=" ".join([*before, nouns[0].text]))
    return [name_node(noun) for noun in nouns]


def _after(clause: ClausePlan, entity: Entity) -> Form:
    """Return what follows the opening's noun: "at 4 Elm Street in Dalby, Norway"."""
    told = (n for n, each in enumerate(clause) if not (n and each.is_place and clause[n - 1].is_place))
    forms = [filled(clause[n].wording.form, clause[n], name_node(entity.name), places(clause[n:])) for n in told]
    return _in_order(forms)[0]


def _life_span(life: tuple[Statement, ...]) -> str:
    dates = [listed([item.shown.text for item in statement.items], "or") for statement in life]
    if len(dates) == 1:
        return f"born {'in ' * dates[0].startswith('the ')}{dates[0]}"
    return " – ".join(each.removeprefix("the ") for each in dates)


def capitalized(text: str, words: Words) -> str:
    """Give a sentence that starts with a table's lower-case dictionary word its capital, and leave "eBay" alone."""
    if not text[:1].islower():
        return text
    first = re.match(r"[a-z]+(?=[ ,']|-[a-z]+ [a-z]+ (is|was|has) )", text)
    is_word = first and (words.is_common(first[0]) or re.match(r"[a-z]+ [a-z]+ (is|are|was|has) ", text))
    defined = re.match(r"([^\W\d_]+)(-\d+)?( \w+){0,3} (is|was) an? ", text)
    is_defined = defined and defined[1].islower() and not pattern("of_software").search(text)
    is_defined = is_defined or re.match(r"(de|van|von|du|la|le) [A-Z]", text)
    return text[0].upper() + text[1:] if is_word or is_defined else text


def _coordinated(clauses: list[Form], subject: Form, plans: Sequence[ClausePlan]) -> Form:
    """Join clauses under their subject, and say a verb once where two in a row have it.

    A place or a state keeps its own "is": not "is in France and the public domain".
    """
    is_apart = any("prep" in each.get("attribute", {}) or "and" in each for each in clauses)
    is_apart |= any(each.get("verb") == "be" and "attribute" not in each for each in clauses)
    is_apart |= any("modifiers" in each.get("attribute", {}) for each in clauses[:-1])  # "a member of X and a Muslim"
    if not (is_apart or any(plan[0].wording.has_own_participle for plan in plans)) and any(
        first["verb"] == second["verb"] and first.get("voice") == second.get("voice") and not second.get("negated")
        for first, second in pairwise(clauses)
    ):
        whole = [LogicalForm.from_dict(_with_subject([clause], subject)) for clause in clauses]
        if len(joined_forms := aggregate(whole, gapping=False)) == 1:
            return joined_forms[0].to_dict()
    return _with_subject(clauses, subject, "but" if _contrasts(plans) else "and")


def _contrasts(clauses: Sequence[ClausePlan]) -> bool:
    """Say whether a yes is followed by a no that disappoints: "has a pool but does not allow pets"."""
    if [clause[0].answer for clause in clauses] != [True, False]:
        return False
    wordings = [each.wording for clause in clauses for each in clause]
    return not any(each.negated or not word_list("drawbacks").isdisjoint(each.text.split()) for each in wordings)


def _with_subject(clauses: list[Form], subject: Form, conjunction: str = "and") -> Form:
    if len(clauses) > 1:
        return {conjunction: clauses, "agent": subject}
    return clauses[0] | {"theme" if clauses[0].get("voice") == "passive" else "agent": subject}
