"""Fill a wording's form with its subject, values and qualifiers.

In "was born on {date}", the value 1890 replaces the placeholder, and "on" becomes "in" for a year. Several values
become a coordination. Values only ever become names and texts, so that none is read as a form.
"""

import re
from typing import Any

from realizer.tables.frames.placeholders import Shown, time_preposition
from realizer.tables.frames.wording import SUBJECT, VALUE, Form
from realizer.tables.frames.words import listed
from realizer.tables.interpret.statements import Item, Qualifier, Statement

_PLACEHOLDERS = re.compile(r"\{subject\}|\{value\}")
_NAMES = ("value", "values", "name", "names", "anything", "date", "team", "event", "school", "county", "member")


def filled(template: Any, statement: Statement, subject: Form, value: Form | None) -> Any:
    """Return a wording's form with its placeholders replaced. `value`, if given, stands for the statement's values."""
    if isinstance(template, list):
        return [filled(each, statement, subject, value) for each in template]
    if not isinstance(template, dict):
        return template
    node = {key: filled(each, statement, subject, value) for key, each in template.items()}
    head = template.get("name", "")
    if head == SUBJECT:
        return _extended(subject, node)
    if head == VALUE:
        return _extended(value or _values(statement, node.pop("det", "")), node)
    if _PLACEHOLDERS.search(head):
        return _compound(node, statement, subject)
    if template.get("object") == {"name": VALUE} and statement.wording.type == "date":
        node["prep"] = time_preposition(node["prep"], statement.items[0].shown)
    return node


def _extended(filler: Form, node: Form) -> Form:
    """Give what fills a placeholder the keys that the placeholder has."""
    keys = {key: each for key, each in node.items() if key not in ("name", "modifiers")}
    return modified(filler | keys if "name" in filler else filler, node.get("modifiers", []))


def _values(statement: Statement, article: str) -> Form:
    if len(statement.items) > 2 and any(", " in item.shown.text for item in statement.items):
        return {"name": _with_semicolons(statement, article), "plural": True}
    nodes = []
    for item in statement.items:
        bare = item.shown.text.lower().startswith(("the ", "a ", "an "))
        shown = item.shown._replace(article=article) if article and not bare else item.shown
        nodes.append(
            modified(name_node(shown), [bracket_node(note)] if (note := bracket_note(statement, item)) else [])
        )
    if statement.wording.type in _NAMES and statement.coordinator != "in":
        nodes = [node if "modifiers" in node else with_closing_comma(node) for node in nodes]
    return joined(nodes, statement.coordinator)


def _with_semicolons(statement: Statement, article: str) -> str:
    """Return a list whose members hold commas: "Bath, Maine; Rye; and York"."""
    texts = []
    for item in statement.items:
        note = bracket_note(statement, item)
        texts.append(f"{item.shown.article or article} {item.shown.text}".lstrip() + (f" ({note})" if note else ""))
    return f"{'; '.join(texts[:-1])}; {statement.coordinator} {texts[-1]}"


def with_closing_comma(node: Form) -> Form:
    """Make what follows a name's comma an apposition: "Portland, Oregon, and..."."""
    first, comma, rest = node.get("name", "").partition(", ")
    is_pair = (
        comma and any(map(str.isupper, first)) and re.fullmatch(r"[A-Z\d][^,()]*[\w.](, [A-Z][^,()]*[\w.])*", rest)
    )
    return node | {"name": first, "apposition": {"name": rest}} if is_pair and "plural" not in node else node


def _compound(node: Form, statement: Statement, subject: Form) -> Form:
    """Fill a name such as "{value} matches" or "genus {value}"."""
    items, tokens, words = statement.items, node["name"].split(), statement.frame.words
    notes = [bracket_note(statement, item) for item in items]
    texts = [f'"{item.shown.text}"' if item.shown.quoted else item.shown.text for item in items]
    if len(items) > 1:
        texts = [f"{text} ({note})" if note else text for text, note in zip(texts, notes, strict=True)]
    text = listed(texts, statement.coordinator)
    noun = max((n for n, word in enumerate(tokens) if "{" not in word), default=None)
    if noun is not None and text == "1" and tokens[0] == VALUE:
        tokens[noun] = words.lexicon.singular(tokens[noun])
    elif noun is not None and node.get("det") == "the" and (len(items) > 1 or items[0].shown.plural):
        tokens[noun] = words.lexicon.plural(tokens[noun]) if words.is_count_noun(tokens[noun]) else tokens[noun]
    if tokens[0] == VALUE and text.lower().startswith("the "):
        node.pop("det", None)
    fillers = {VALUE: text, SUBJECT: subject.get("name") or subject["pronoun"]}
    node["name"] = _PLACEHOLDERS.sub(lambda match: fillers[match[0]], " ".join(tokens))
    if tokens[-1] == VALUE and len(items) == 1 and not (notes[0] or items[0].shown.plural or items[0].shown.quoted):
        node = with_closing_comma(node)
    return modified(node, [bracket_node(notes[0])] if len(items) == 1 and notes[0] else [])


def qualified(clause: Form, phrases: list[Form]) -> Form:
    """Add qualifiers to a clause, after its value: "married to Lee from 1997", not "married from 1997 to Lee"."""
    *others, last = clause.get("modifiers") or [{}]
    if "prep" not in last or clause["verb"] == "be":
        return modified(clause, phrases)
    return clause | {"modifiers": [*others, last | {"object": modified(last["object"], phrases)}]}


def qualifying_phrases(statement: Statement) -> list[Form]:
    phrases: list[Form] = []
    for qualifier in statement.items[0].qualifiers:
        phrase: Form = {
            "prep": _preposition(statement, qualifier),
            "object": with_closing_comma(name_node(qualifier.shown)),
        }
        if (phrase["prep"] == "to" and phrases and phrases[-1]["prep"] == "from") or (
            phrase["prep"] == "in" and phrases and phrases[-1]["prep"] == "in"
        ):
            phrases[-1]["object"] = modified(phrases[-1]["object"], [phrase])
        else:
            phrases.append(phrase | {"position": "end"})
    return phrases


def _preposition(statement: Statement, qualifier: Qualifier) -> str:
    preposition = qualifier.wording.form["prep"]
    if qualifier.wording.type != "date":
        return str(preposition)
    is_moment = statement.frame.topic == "honors" and len(statement.items[0].qualifiers) == 1
    return time_preposition("on" if is_moment and preposition == "from" else preposition, qualifier.shown)


def bracket_note(statement: Statement, item: Item) -> str:
    """Return the qualifiers that go in brackets after a value: "46 matches, 2 goals"."""
    if not item.qualifiers or statement.qualifies_the_verb:
        return ""
    note, lexicon = "", statement.frame.words.lexicon
    for qualifier in item.qualifiers:
        form, shown = qualifier.wording.form, qualifier.shown
        text = f"{shown.article} {shown.text}".lstrip()
        if "prep" in form:
            text = f"{_preposition(statement, qualifier)} {text}"
        else:
            before, _, after = form["text"].partition(VALUE)
            text = before + text + (f" {lexicon.singular(after.strip())}" if text == "1" and after else after)
        note += (" " if form.get("prep") == "to" else ", ") * bool(note) + text
    return note


def name_node(shown: Shown) -> Form:
    if shown.quoted:
        return {"text": shown.text, "quoted": True}
    plural = shown.plural and shown.article in ("", "the")
    node: Form = {"name": shown.text, "plural": True} if plural else {"name": shown.text}
    return node | {"det": "a" if shown.article == "an" else shown.article} if shown.article else node


def bracket_node(text: str) -> Form:
    return {"text": text, "bracketed": True, "position": "end"}


def joined(nodes: list[Form], coordinator: str) -> Form:
    if coordinator == "in":
        return modified(nodes[0], [{"prep": "in", "object": nodes[1], "position": "end"}])
    return nodes[0] if len(nodes) == 1 else {coordinator: nodes}


def modified(node: Form, modifiers: list[Form]) -> Form:
    if modifiers and node.get("quoted"):  # they would go inside the quotation marks
        node = {"name": f'"{node["text"]}"'}
    if modifiers and node.get("apposition", {}).keys() == {"name"} and "name" in node:  # they could part the two
        comma = "," * ("prep" in modifiers[0])
        name = f"{node['name']}, {node['apposition']['name']}{comma}"
        node = {key: each for key, each in node.items() if key != "apposition"} | {"name": name}
    return node | {"modifiers": [*node.get("modifiers", ()), *modifiers]} if modifiers else node
