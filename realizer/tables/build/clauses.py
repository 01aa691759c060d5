"""Build the form of one clause from its statements: their objects and phrases under one verb, in the right tense."""

from realizer.tables.build.filling import (
    bracket_node,
    bracket_note,
    filled,
    modified,
    name_node,
    qualified,
    qualifying_phrases,
)
from realizer.tables.build.tense import still_holds, tensed
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.roles import Role
from realizer.tables.frames.wording import Form
from realizer.tables.interpret import Entity, Statement
from realizer.tables.planning.merging import is_packed
from realizer.tables.planning.outline import ClausePlan


def clause_form(clause: ClausePlan, entity: Entity, subject: Form, dated: bool = False) -> Form:
    """Return a clause, without its subject if the wording starts with that, and if `dated` without its qualifier."""
    forms = []
    for n, statement in enumerate(clause):
        if n and statement.is_place and clause[n - 1].is_place:
            continue
        forms.append(filled(statement.wording.form, statement, subject, places(clause[n:])))
    if [each.frame.role for each in clause[-2:] if each.frame.paired] == [Role.FATHER, Role.MOTHER]:
        parents = [each["modifiers"][0]["object"] for each in forms[-2:]]
        phrase = {"prep": "to", "object": {"and": parents}, "position": "end"}
        forms = [qualified(_merged(forms[:-2]), [phrase]) if forms[2:] else forms[0] | {"modifiers": [phrase]}]
    form = _packed(forms, clause[0]) if is_packed(clause) else _merged(forms)
    first = clause[0]
    lasts = not entity.past and still_holds(first, entity)
    if first.qualifies_the_verb and not dated:
        phrases = qualifying_phrases(first)
        form = qualified(form, [phrases[0] | {"prep": "since"}] if lasts else phrases)
    if not first.wording.type and (note := bracket_note(first, first.items[0])):
        form = modified(form, [bracket_node(note)])
    if first.answer is False:
        form["negated"] = None if form.get("negated") else True
    if first.wording.start != "subject" and form["verb"] == "be":
        _agree(form, first)
    form = tensed(form, clause, entity)
    bare = {key: each for key, each in form.items() if key != "modifiers"}
    earlier = [bare | {"verb": verb} for verb in first.wording.earlier_verbs]
    return {"and": [*earlier, form]} if earlier else form


def _merged(forms: list[Form]) -> Form:
    """Add the other forms' phrases to the first. Each hangs on the one before it, which keeps them in order."""
    form = forms[0]
    for other in forms[1:]:
        phrases = other.get("modifiers") or [other["attribute"] | {"position": "end"}]
        is_adverb = any("prep" not in each for each in phrases)
        form = modified(form, phrases) if is_adverb or "modifiers" not in form else qualified(form, phrases)
    return form


def _packed(forms: list[Form], first: Statement) -> Form:
    """Give one verb the objects of all forms: "has a pool and a gym", "does not have a pool or a gym"."""
    role = "theme" if "theme" in forms[0] else "attribute"
    objects: list[Form] = []
    for form in forms:
        node = modified(form[role], form.get("modifiers", []))
        objects += node["and"] if node.keys() == {"and"} else [node]
    is_negative = first.answer is False or first.wording.negated
    return {key: each for key, each in forms[0].items() if key != "modifiers"} | {
        role: {"or" if is_negative else "and": objects}
    }


def _agree(form: Form, statement: Statement) -> None:
    """Make "the child of X is A and B" plural."""
    role = "attribute" if statement.wording.start == "value" else "agent"
    several = statement.items[0].shown.plural or (len(statement.items) > 1 and statement.coordinator == "and")
    noun = form.get(role, {}).get("noun", "")
    if several and noun != "value" and (statement.frame.words.is_count_noun(noun) or noun.endswith("language")):
        form[role] = form[role] | {"plural": True}


def places(clause: ClausePlan) -> Form | None:
    """Return "Austin, Texas, United States" for the places at the start of a clause."""
    found: list[Shown] = []
    for statement in clause:
        if not statement.is_place:
            break
        place = statement.items[0].shown
        if not found or not f", {found[-1].text}".endswith(f", {place.text}"):
            found.append(place)
    if len(found) < 2:
        return None
    return name_node(found[0]) | {"apposition": {"name": ", ".join(place.text for place in found[1:])}}
