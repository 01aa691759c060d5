"""Build the logical form of a planned sentence.

An outline with the clauses "was born in {value}" and "studied at {value}", and the device "participle", becomes the
form of "Born in Moss, she studied at Bonn." Tense and agreement are set here, and the grammar orders the words.
"""

import re

from realizer.tables.build.filling import (
    bracket_node,
    bracket_note,
    filled,
    joined,
    modified,
    name_node,
    qualified,
    qualifying_phrases,
    with_closing_comma,
)
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.roles import Role
from realizer.tables.frames.wording import VALUE, Form, as_participle
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Item, Statement
from realizer.tables.interpret.tense import may_be_ahead
from realizer.tables.planning.outline import ClausePlan, Outline, PlannedSentence, leading_date, shares_subject


def sentence_form(sentence: PlannedSentence) -> Form:
    """Return the logical form that says a sentence."""
    outline, entity, pronoun, device = sentence.outline, sentence.entity, sentence.pronoun, sentence.device
    name = name_node(entity.name)
    later = {"pronoun": entity.pronoun} if entity.pronoun else name
    subject = later if pronoun else name
    if (
        entity.kind not in ("work", "restaurant")
        and not (pronoun or outline.life)
        and all(clause[0].wording.start != "owner" for clause in outline.clauses[:1])
    ):
        subject = with_closing_comma(subject)
    if outline.life:
        subject = subject | {"modifiers": [bracket_node(_life_span(outline.life))]}
    if outline.nouns or outline.also:
        return _opening(outline, entity, subject)
    fronted = _fronted_date(outline.clauses[0], entity) if device == "date" else None
    if fronted and len(outline.clauses[0]) > 1:
        outline = Outline((tuple(each for each in outline.clauses[0] if each.wording.type != "date"),))
    clauses = [
        _clause(clause, entity, later if n else subject, device == "date") for n, clause in enumerate(outline.clauses)
    ]
    if device == "participle":
        fronted = as_participle(clauses.pop(0))
    elif device == "apposition":
        fronted = clauses.pop(0)["attribute"]
    elif device == "connective":
        fronted = {"prep": "in", "object": {"noun": "addition"}}
    if all(map(shares_subject, outline.clauses)):
        form = _with_subject(_with_shared_verbs(clauses), subject)
    else:
        pairs = zip(clauses, outline.clauses, strict=True)
        whole = [_with_subject([each], subject) if shares_subject(clause) else each for each, clause in pairs]
        form = whole[0] if len(whole) == 1 else {"and": whole}
    return modified(form, [fronted | {"position": "front"}]) if fronted else form


def _fronted_date(clause: ClausePlan, entity: Entity) -> Form:
    date = leading_date(clause, entity)
    if not isinstance(date, Statement):
        return qualifying_phrases(clause[0])[0]
    phrase: Form = filled(date.wording.form["modifiers"][0], date, {}, None)
    return phrase


def _opening(outline: Outline, entity: Entity, subject: Form) -> Form:
    attributes = _nouns(outline, entity) + [_clause((each,), entity, subject)["attribute"] for each in outline.also]
    modifiers = [_after(clause, entity) for clause in outline.after]
    for clause in outline.clauses:
        form = _clause(clause, entity, subject)
        modifiers.append(_with_subject([form], {"gap": True}) if entity.kind == "person" else as_participle(form))
    modifiers = [each | {"position": "end"} for each in modifiers]
    attributes[-1] = modified(attributes[-1], modifiers) | {"animate": entity.kind == "person"}
    tense = "past" if entity.past else "present"
    return {"verb": "be", "tense": tense, "agent": subject, "attribute": joined(attributes, "and")}


def _nouns(outline: Outline, entity: Entity) -> list[Form]:
    nouns = []
    for statement in outline.nouns:
        template = statement.wording.form["attribute"]
        for item in statement.items:
            shown = item.shown._replace(text=template["name"].replace(VALUE, item.shown.text))
            nouns.append(shown._replace(article=shown.article or template.get("det", "")))
    before = [each.wording.form["text"].replace(VALUE, each.items[0].shown.text) for each in outline.before]
    if before and before[-1].endswith(f" {nouns[0].text}"):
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
    form: Form = filled(clause[0].wording.form, clause[0], name_node(entity.name), _place(clause))
    return form


def _life_span(life: tuple[Statement, ...]) -> str:
    dates = [listed([item.shown.text for item in statement.items], "or") for statement in life]
    return f"born {dates[0]}" if len(dates) == 1 else " – ".join(dates)


def _clause(clause: ClausePlan, entity: Entity, subject: Form, dated: bool = False) -> Form:
    """Return a clause, without its subject if the wording starts with that, and if `dated` without its qualifier."""
    forms = []
    for n, statement in enumerate(clause):
        if n and statement.is_place and clause[n - 1].is_place:
            continue
        forms.append(filled(statement.wording.form, statement, subject, _place(clause[n:])))
    if [each.frame.role for each in clause[-2:] if each.frame.paired] == [Role.FATHER, Role.MOTHER]:
        parents = [each["modifiers"][0]["object"] for each in forms[-2:]]
        phrase = {"prep": "to", "object": {"and": parents}, "position": "end"}
        forms = [qualified(forms[0], [phrase]) if forms[2:] else forms[0] | {"modifiers": [phrase]}]
    form = modified(forms[0], [each for other in forms[1:] for each in other.get("modifiers") or [other["attribute"]]])
    first = clause[0]
    lasts = not entity.past and _still_holds(first)
    if first.qualifies_the_verb and not dated:
        phrases = qualifying_phrases(first)
        form = qualified(form, [phrases[0] | {"prep": "since"}] if lasts else phrases)
    if not first.wording.type and (note := bracket_note(first, first.items[0])):
        form = modified(form, [bracket_node(note)])
    if first.answer is False:
        form["negated"] = None if form.get("negated") else True
    if first.wording.start != "subject" and form["verb"] == "be":
        _agree(form, first)
    if lasts or (first.has_lapsed and not (entity.past or first.qualified)):
        return form | {"perfect": True}
    of_event = first.frame.kind == "event" or first.frame.role in (Role.START, Role.END, Role.MOMENT)
    is_planned = entity.ahead and (of_event or first.frame.topic == "release")
    if is_planned or (entity.kind != "person" and any(each.is_ahead for each in clause)):
        return form | {"tense": "present", "perfect": None}
    timed = all(_has_ended(item, len(first.items) > 1 and not entity.past) for item in first.items)
    if (
        not timed
        and not any(map(_runs_on, first.items))
        and form.get("tense") == "present"
        and any(each.wording.type == "date" for item in first.items for each in item.qualifiers)
    ):
        form["perfect"] = True
    return form | {"tense": "past", "perfect": None} if entity.past or timed else form


def _has_ended(item: Item, needs_end: bool) -> bool:
    """Say whether a value is dated in the past. With `needs_end`, a start alone does not show that."""
    dates = [each.frame.role for each in item.qualifiers if each.wording.type == "date"]
    return bool(dates) and not _runs_on(item) and not (needs_end and dates == [Role.START])


def _runs_on(item: Item) -> bool:
    return any(each.wording.type == "date" and may_be_ahead(each.shown.text) for each in item.qualifiers)


def _still_holds(statement: Statement) -> bool:
    """Say whether a state has a start and no end: "has been married to Lee since 1997"."""
    form, qualifiers = statement.wording.form, statement.items[0].qualifiers
    is_state = form.get("tense") == "present" and not form.get("perfect") and statement.answer is not False
    is_state &= len(statement.items) == 1 and not _runs_on(statement.items[0])
    return is_state and [each.frame.role for each in qualifiers] == [Role.START]


def _agree(form: Form, statement: Statement) -> None:
    """Make "the child of X is A and B" plural."""
    role = "attribute" if statement.wording.start == "value" else "agent"
    several = statement.items[0].shown.plural or (len(statement.items) > 1 and statement.coordinator == "and")
    noun = form.get(role, {}).get("noun", "")
    if several and noun != "value" and (statement.frame.words.is_count_noun(noun) or noun.endswith("language")):
        form[role] = form[role] | {"plural": True}


def _place(clause: ClausePlan) -> Form | None:
    """Return "Austin, Texas, United States" for the places at the start of a clause."""
    places: list[Shown] = []
    for statement in clause:
        if not statement.is_place:
            break
        place = statement.items[0].shown
        if not places or not f", {places[-1].text}".endswith(f", {place.text}"):
            places.append(place)
    if len(places) < 2:
        return None
    return name_node(places[0]) | {"apposition": {"name": ", ".join(place.text for place in places[1:])}}


def capitalized(text: str, words: Words) -> str:
    """Give a sentence that starts with a table's lower-case dictionary word its capital, and leave "eBay" alone."""
    first = re.match(r"[a-z]+(?=[ ,']|-[a-z])", text)
    return text[0].upper() + text[1:] if first and words.is_common(first[0]) else text


def _with_shared_verbs(clauses: list[Form]) -> list[Form]:
    """Say a verb once for two clauses: "has a mayor and a council", "belongs to the genus A and the family B"."""
    if len(clauses) != 2:
        return clauses
    first, second = ({key: each for key, each in clause.items() if each} for clause in clauses)
    differing = [key for key in first.keys() | second.keys() if first.get(key) != second.get(key)]
    if first.get("negated") or len(differing) != 1 or first.keys() != second.keys():
        return clauses
    key = differing[0]
    if key in ("theme", "attribute") and all(_is_conjunct(each[key]) for each in (first, second)):
        return [first | {key: {"and": [first[key], second[key]]}}]
    if key == "modifiers" and len(first[key]) == len(second[key]) == 1:
        one, other = first[key][0], second[key][0]
        if "prep" in one and one["prep"] == other.get("prep") and all("det" in each["object"] for each in (one, other)):
            return [first | {key: [one | {"object": {"and": [one["object"], other["object"]]}}]}]
    return clauses


def _is_conjunct(node: Form) -> bool:
    """Say whether a phrase is plain enough for the reader to see where it ends."""
    is_counted = node.get("name", "")[:1].isdigit()
    return ("det" in node or "adj" in node or is_counted) and not _holds_list(node)


def _holds_list(node: Form) -> bool:
    return "and" in node or any(_holds_list(each.get("object", {})) for each in node.get("modifiers", ()))


def _with_subject(clauses: list[Form], subject: Form) -> Form:
    if len(clauses) > 1:
        return {"and": clauses, "agent": subject}
    return clauses[0] | {"theme" if clauses[0].get("voice") == "passive" else "agent": subject}
