"""Fill the wordings of a sentence with its subject and values. Values only ever become names and texts."""

import re
from typing import Any

from realizer.tables.entity import Entity
from realizer.tables.layout import Clause, Layout, is_place, shares_subject
from realizer.tables.statements import Item, Qualifier, Statement
from realizer.tables.values import Shown
from realizer.tables.wording import SUBJECT, VALUE, Form, as_participle
from realizer.tables.words import is_common_word, is_count_noun, lexicon, listed

_PLACEHOLDERS = re.compile(r"\{subject\}|\{value\}")


def sentence_form(layout: Layout, entity: Entity, pronoun: bool, device: str) -> Form:
    """Return a sentence's form. `device` is what goes before the subject: a "participle", "date" or "connective"."""
    name = _name(entity.name)
    later = {"pronoun": entity.pronoun} if entity.pronoun else name
    subject = later if pronoun else name
    if entity.kind == "person" and not (pronoun or layout.life) and all(map(shares_subject, layout.clauses)):
        subject = _with_closing_comma(subject)
    if layout.life:
        subject = subject | {"modifiers": [_bracket(_life_span(layout.life))]}
    if layout.nouns or layout.also:
        return _opening(layout, entity, subject)
    clauses = [
        _clause(clause, entity, later if n else subject, device == "date") for n, clause in enumerate(layout.clauses)
    ]
    fronted = None
    if device == "participle":
        fronted = as_participle(clauses.pop(0))
    elif device == "date":
        fronted = _qualifying(layout.clauses[0][0])[0]
    elif device == "connective":
        fronted = {"prep": "in", "object": {"noun": "addition"}}
    if all(map(shares_subject, layout.clauses)):
        form = _with_subject(_with_shared_verbs(clauses), subject)
    else:
        if len(clauses) > 1 and not entity.pronoun:  # "The father of Lee was Bo, and the mother was Al."
            clauses[1]["agent"] = {"noun": clauses[1]["agent"]["noun"], "det": "the"}
        pairs = zip(clauses, layout.clauses, strict=True)
        whole = [_with_subject([each], subject) if shares_subject(clause) else each for each, clause in pairs]
        form = whole[0] if len(whole) == 1 else {"and": whole}
    return _modified(form, [fronted | {"position": "front"}]) if fronted else form


def leads_with_date(clause: Clause) -> bool:
    """Say whether a clause has a date that can go first: "In 1903, she received..."."""
    first = clause[0]
    if len(clause) > 1 or len(first.items) > 1 or not shares_subject(clause):
        return False
    qualifiers = first.items[0].qualifiers
    return [each.wording.text for each in qualifiers] == ["on {date}"] and _on_the_verb(first)


def _opening(layout: Layout, entity: Entity, subject: Form) -> Form:
    attributes = _nouns(layout, entity) + [_clause((each,), entity, subject)["attribute"] for each in layout.also]
    modifiers = [_after(clause, entity) for clause in layout.after]
    for clause in layout.clauses:
        form = _clause(clause, entity, subject)
        modifiers.append(_with_subject([form], {"gap": True}) if entity.kind == "person" else as_participle(form))
    modifiers = [each | {"position": "end"} for each in modifiers]
    attributes[-1] = _modified(attributes[-1], modifiers) | {"animate": entity.kind == "person"}
    tense = "past" if entity.past else "present"
    return {"verb": "be", "tense": tense, "agent": subject, "attribute": _joined(attributes, "and")}


def _nouns(layout: Layout, entity: Entity) -> list[Form]:
    nouns = []
    for statement in layout.nouns:
        template = statement.wording.form["attribute"]
        for item in statement.items:
            shown = item.shown._replace(text=template["name"].replace(VALUE, item.shown.text))
            nouns.append(shown._replace(article=shown.article or template.get("det", "")))
    before = [each.wording.form["text"].replace(VALUE, each.items[0].shown.text) for each in layout.before]
    if before and before[-1].endswith(f" {nouns[0].text}"):
        nouns[0] = nouns[0]._replace(text=before.pop())
    if (
        len(nouns) > 1
        and not layout.also
        and (before or entity.kind == "person")
        and all(noun.article for noun in nouns)
    ):
        nouns = [nouns[0]._replace(text=listed([noun.text for noun in nouns]))]
    if before:
        nouns[0] = nouns[0]._replace(text=" ".join([*before, nouns[0].text]))
    return [_name(noun) for noun in nouns]


def _after(clause: Clause, entity: Entity) -> Form:
    form: Form = _filled(clause[0].wording.form, clause[0], _name(entity.name), _place(clause))
    return form


def _life_span(life: tuple[Statement, ...]) -> str:
    dates = [listed([item.shown.text for item in statement.items], "or") for statement in life]
    return f"born {dates[0]}" if len(dates) == 1 else " – ".join(dates)


def _clause(clause: Clause, entity: Entity, subject: Form, dated: bool = False) -> Form:
    """Return a clause, without its subject if the wording starts with that, and if `dated` without its qualifier."""
    forms = []
    for n, statement in enumerate(clause):
        if n and is_place(statement) and is_place(clause[n - 1]):
            continue
        forms.append(_filled(statement.wording.form, statement, subject, _place(clause[n:])))
    form = _modified(forms[0], [each for other in forms[1:] for each in other.get("modifiers") or [other["attribute"]]])
    first = clause[0]
    if _on_the_verb(first) and not dated:
        form = _qualified(form, _qualifying(first))
    if first.answer is False:
        form["negated"] = None if form.get("negated") else True
    if first.wording.start != "subject" and form["verb"] == "be":
        _agree(form, first)
    timed = any(each.wording.type == "date" for item in first.items for each in item.qualifiers)
    return form | {"tense": "past", "perfect": None} if entity.past or timed else form


def _agree(form: Form, statement: Statement) -> None:
    """Make "the child of X is A and B" plural."""
    role = "attribute" if statement.wording.start == "value" else "agent"
    several = statement.items[0].shown.plural or (len(statement.items) > 1 and statement.coordinator == "and")
    noun = form.get(role, {}).get("noun", "")
    if several and noun != "value" and (is_count_noun(noun) or noun.endswith("language")):
        form[role] = form[role] | {"plural": True}


def _place(clause: Clause) -> Form | None:
    """Return "Austin, Texas, United States" for the places at the start of a clause."""
    places = []
    for statement in clause:
        if not is_place(statement):
            break
        places.append(statement.items[0].shown)
    if len(places) < 2:
        return None
    return _name(places[0]) | {"apposition": {"name": ", ".join(place.text for place in places[1:])}}


def _filled(template: Any, statement: Statement, subject: Form, value: Form | None) -> Any:
    if isinstance(template, list):
        return [_filled(each, statement, subject, value) for each in template]
    if not isinstance(template, dict):
        return template
    node = {key: _filled(each, statement, subject, value) for key, each in template.items()}
    head = template.get("name", "")
    if head == SUBJECT:
        return _extended(subject, node)
    if head == VALUE:
        return _extended(value or _values(statement, node.pop("det", "")), node)
    if _PLACEHOLDERS.search(head):
        return _compound(node, statement, subject)
    if template.get("object") == {"name": VALUE} and statement.wording.type == "date":
        node["prep"] = _time_preposition(node["prep"], statement.items[0].shown)
    return node


def _extended(filler: Form, node: Form) -> Form:
    """Give what fills a placeholder the keys that the placeholder has."""
    keys = {key: each for key, each in node.items() if key not in ("name", "modifiers")}
    if filler.get("quoted") and node.get("modifiers"):  # which would go inside the quotation marks
        filler = {"name": f'"{filler["text"]}"'}
    return _modified(filler | keys if "name" in filler else filler, node.get("modifiers", []))


def _values(statement: Statement, article: str) -> Form:
    nodes = []
    for item in statement.items:
        bare = item.shown.text.lower().startswith(("the ", "a ", "an "))
        shown = item.shown._replace(article=article) if article and not bare else item.shown
        nodes.append(_modified(_name(shown), [_bracket(note)] if (note := _note(statement, item)) else []))
    if len(nodes) == 1 and statement.wording.type in ("value", "name") and not statement.qualified:
        return _with_closing_comma(nodes[0])
    return _joined(nodes, statement.coordinator)


def _with_closing_comma(node: Form) -> Form:
    """Make what follows a name's comma an apposition: "Portland, Oregon, and..."."""
    first, comma, rest = node.get("name", "").partition(", ")
    is_pair = comma and first[:1].isupper() and re.fullmatch(r"[A-Z\d][^,()]*\w(, [A-Z][^,()]*\w)*", rest)
    return node | {"name": first, "apposition": {"name": rest}} if is_pair and "plural" not in node else node


def _compound(node: Form, statement: Statement, subject: Form) -> Form:
    """Fill a name such as "{value} matches" or "genus {value}"."""
    items, words = statement.items, node["name"].split()
    notes = [_note(statement, item) for item in items]
    texts = [f'"{item.shown.text}"' if item.shown.quoted else item.shown.text for item in items]
    if len(items) > 1:
        texts = [f"{text} ({note})" if note else text for text, note in zip(texts, notes, strict=True)]
    text = listed(texts, statement.coordinator)
    noun = max((n for n, word in enumerate(words) if "{" not in word), default=None)
    if noun is not None and text == "1" and words[0] == VALUE:
        words[noun] = lexicon().singular(words[noun])
    elif noun is not None and node.get("det") == "the" and (len(items) > 1 or items[0].shown.plural):
        words[noun] = lexicon().plural(words[noun]) if is_count_noun(words[noun]) else words[noun]
    if words[0] == VALUE and text.lower().startswith("the "):
        node.pop("det", None)
    fillers = {VALUE: text, SUBJECT: subject.get("name") or subject["pronoun"]}
    node["name"] = _PLACEHOLDERS.sub(lambda match: fillers[match[0]], " ".join(words))
    return _modified(node, [_bracket(notes[0])] if len(items) == 1 and notes[0] else [])


def _on_the_verb(statement: Statement) -> bool:
    """Say whether a statement's qualifiers can be phrases of its clause. In a list each goes in brackets instead."""
    qualifiers = statement.items[0].qualifiers
    alone = len(statement.items) == 1 and 0 < len(qualifiers) == len({each.wording for each in qualifiers})
    return alone and all("prep" in each.wording.form for each in qualifiers)


def _qualified(clause: Form, phrases: list[Form]) -> Form:
    """Add qualifiers to a clause, after its value: "married to Lee from 1997", not "married from 1997 to Lee"."""
    *others, last = clause.get("modifiers") or [{}]
    if "prep" not in last or clause["verb"] == "be":
        return _modified(clause, phrases)
    return clause | {"modifiers": [*others, last | {"object": _modified(last["object"], phrases)}]}


def _qualifying(statement: Statement) -> list[Form]:
    phrases: list[Form] = []
    for qualifier in statement.items[0].qualifiers:
        phrase: Form = {"prep": _preposition(statement, qualifier), "object": _name(qualifier.shown)}
        if (phrase["prep"] == "to" and phrases and phrases[-1]["prep"] == "from") or (
            phrase["prep"] == "in" and phrases and phrases[-1]["prep"] == "in"
        ):
            phrases[-1]["object"]["modifiers"] = [phrase]
        else:
            phrases.append(phrase | {"position": "end"})
    return phrases


def _preposition(statement: Statement, qualifier: Qualifier) -> str:
    preposition = qualifier.wording.form["prep"]
    if qualifier.wording.type != "date":
        return str(preposition)
    is_moment = statement.frame.topic == "honors" and len(statement.items[0].qualifiers) == 1
    return _time_preposition("on" if is_moment and preposition == "from" else preposition, qualifier.shown)


def _time_preposition(preposition: str, shown: Shown) -> str:
    return "in" if preposition == "on" and shown.type == "year" else preposition


def _note(statement: Statement, item: Item) -> str:
    """Return the qualifiers that go in brackets after a value: "46 matches, 2 goals"."""
    if not item.qualifiers or _on_the_verb(statement):
        return ""
    note = ""
    for qualifier in item.qualifiers:
        form, shown = qualifier.wording.form, qualifier.shown
        text = f"{shown.article} {shown.text}".lstrip()
        if "prep" in form:
            text = f"{_preposition(statement, qualifier)} {text}"
        else:
            before, _, after = form["text"].partition(VALUE)
            text = before + text + (f" {lexicon().singular(after.strip())}" if text == "1" and after else after)
        note += (" " if form.get("prep") == "to" else ", ") * bool(note) + text
    return note


def _name(shown: Shown) -> Form:
    if shown.quoted:
        return {"text": shown.text, "quoted": True}
    node: Form = {"name": shown.text, "plural": True} if shown.plural and not shown.article else {"name": shown.text}
    return node | {"det": "a" if shown.article == "an" else shown.article} if shown.article else node


def capitalized(text: str) -> str:
    """Give a sentence that starts with a table's lower-case dictionary word its capital, and leave "eBay" alone."""
    first = re.match(r"[a-z]+(?=[ ,']|-[a-z])", text)
    return text[0].upper() + text[1:] if first and is_common_word(first[0]) else text


def _bracket(text: str) -> Form:
    return {"text": text, "bracketed": True, "position": "end"}


def _joined(nodes: list[Form], coordinator: str) -> Form:
    return nodes[0] if len(nodes) == 1 else {coordinator: nodes}


def _modified(node: Form, modifiers: list[Form]) -> Form:
    return node | {"modifiers": [*node.get("modifiers", ()), *modifiers]} if modifiers else node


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
