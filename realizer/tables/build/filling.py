"""Fill a wording's form with its subject, values and qualifiers.

In "was born on {date}", the value 1890 replaces the placeholder, and "on" becomes "in" for a year. Several values
become a coordination. Values only ever become names and texts, so that none is read as a form.
"""

import re
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from realizer.tables.frames.placeholders import Shown, time_preposition
from realizer.tables.frames.vocabulary import pattern
from realizer.tables.frames.wording import PARTNER, SUBJECT, VALUE, Form
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret.statements import Item, Qualifier, Statement

_PLACEHOLDERS = re.compile(r"\{subject\}|\{value\}|\{@[^{}]*\}")
_NAMES = ("value", "values", "name", "names", "anything", "date", "team", "event", "school", "county", "member", "time")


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
    if PARTNER.fullmatch(head):
        return _extended(_values(_filler(head, statement), node.pop("det", "")), node)
    if _PLACEHOLDERS.search(head):
        return _compound(node, statement, subject)
    governed = template.get("object", {}).get("name", "")
    if governed == VALUE or PARTNER.fullmatch(governed):
        if (filler := _filler(governed, statement)).wording.type in ("date", "time", "occasion"):
            node["prep"] = time_preposition(node["prep"], filler.items[0].shown)
            return _without_double_preposition(node)
        if filler.wording.type == "value" and filler.frame.topic in ("birth", "death") and not filler.items[1:]:
            return _without_double_preposition(node)
    return node


def _without_double_preposition(phrase: Form) -> Form:
    """Let a value's own preposition stand for the wording's: "around 1450" and "at sea", with no "in"."""
    first, _, rest = phrase["object"].get("name", "").partition(" ")
    is_own = first in PREPOSITIONS and phrase["prep"] == "in"
    return phrase | {"prep": first, "object": phrase["object"] | {"name": rest}} if is_own else phrase


def _filler(placeholder: str, statement: Statement) -> Statement:
    """Return the statement whose values fill a placeholder: this one, or one of its partners."""
    if (partner := PARTNER.fullmatch(placeholder)) is None:
        return statement
    return statement.partners[[key for key, _ in statement.wording.partners].index(partner[1])]


def phrase_text(statement: Statement) -> str:
    """Return a wording that is no clause with its values: "four-star", "ID 17"."""
    text: str = statement.wording.form["text"]
    return _PLACEHOLDERS.sub(lambda match: _listed_values(_filler(match[0], statement)), text)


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
        text = f'"{item.shown.text}"' if item.shown.quoted else item.shown.text
        texts.append(f"{item.shown.article or article} {text}".lstrip() + (f" ({note})" if note else ""))
    return f"{'; '.join(texts[:-1])}; {statement.coordinator} {texts[-1]}"


def with_closing_comma(node: Form) -> Form:
    """Make what follows a name's comma an apposition: "Portland, Oregon, and..."."""
    first, comma, rest = node.get("name", "").partition(", ")
    is_pair = (
        comma and any(map(str.isupper, first)) and re.fullmatch(r"[A-Z\d][^,()]*[\w.](, [A-Z][^,()]*[\w.])*", rest)
    )
    is_pair = is_pair and not pattern("runs_on").search(rest)
    return node | {"name": first, "apposition": {"name": rest}} if is_pair and "plural" not in node else node


def _compound(node: Form, statement: Statement, subject: Form) -> Form:
    """Fill a name such as "{value} matches", "genus {value}" or "{value} wide and {@height} high"."""
    tokens, words, note = node["name"].split(), statement.frame.words, ""
    ends_in_name = False
    for n, token in enumerate(list(tokens)):
        texts: dict[str, str] = {SUBJECT: subject.get("name") or subject.get("pronoun", "")}
        for placeholder in set(_PLACEHOLDERS.findall(token)) - {SUBJECT}:
            filler = _filler(placeholder, statement)
            shown, text = filler.items[0].shown, _listed_values(filler)
            is_list = len(filler.items) > 1 or shown.plural
            if text in ("1", "one") and token == placeholder:
                tokens[n + 1 :] = _in_singular(tokens[n + 1 :], words)
            elif is_list and node.get("det") in ("the", "a"):
                _pluralize(node, tokens, n, words)
            if n == 0 and text.lower().startswith("the "):
                node.pop("det", None)
            if (
                shown.article
                and not is_list
                and (tokens[n - 1] in FUNCTION_WORDS - ARTICLES if n else not tokens[1:2] and "det" not in node)
            ):
                text = f"{shown.article} {text}"
            texts[placeholder], note = text, note or (not is_list and bracket_note(filler, filler.items[0])) or ""
            ends_in_name = n == len(tokens) - 1 and token == placeholder and not (is_list or note or shown.quoted)
        tokens[n] = "".join(texts.get(piece, piece) for piece in re.split(r"(\{[^{}]*\})", tokens[n]))
    node["name"] = " ".join(tokens)
    return modified(with_closing_comma(node) if ends_in_name else node, [bracket_node(note)] if note else [])


def _listed_values(statement: Statement) -> str:
    texts = [f'"{item.shown.text}"' if item.shown.quoted else item.shown.text for item in statement.items]
    if len(texts) > 1:
        notes = (bracket_note(statement, item) for item in statement.items)
        texts = [f"{text} ({note})" if note else text for text, note in zip(texts, notes, strict=True)]
    return listed(texts, statement.coordinator)


def _in_singular(tokens: list[str], words: Words) -> list[str]:
    """Put what a count of one counts in the singular: "sales calls", "siblings or spouses aboard"."""
    end = next((n for n, token in enumerate(tokens) if "{" in token), len(tokens))
    result = list(tokens)
    for n, token in enumerate(tokens[:end]):
        following = tokens[n + 1].rstrip(",") if n + 1 < end else "and"
        if following in FUNCTION_WORDS or not words.lexicon.is_plural(following):
            result[n] = words.lexicon.singular(token.rstrip(",")) + "," * token.endswith(",")
    return result


def _pluralize(node: Form, tokens: list[str], position: int, words: Words) -> None:
    """Make the noun beside a list plural: "the genera A and B", "red and blue stripes"."""
    noun = max((n for n, word in enumerate(tokens) if n != position and "{" not in word), default=None)
    if noun and tokens[noun].endswith("ing") and words.lexicon.is_plural(tokens[noun - 1]):
        return  # "days attending"
    if noun is not None and words.is_count_noun(tokens[noun]) and (node["det"] == "the" or noun > position):
        tokens[noun] = words.lexicon.plural(tokens[noun])
        if node["det"] == "a":
            del node["det"]


def qualified(clause: Form, phrases: list[Form]) -> Form:
    """Add qualifiers to a clause, after its value: "married to Lee from 1997", not "married from 1997 to Lee"."""
    *others, last = clause.get("modifiers") or [{}]
    if "prep" not in last or clause["verb"] == "be":
        return modified(clause, phrases)
    return clause | {"modifiers": [*others, with_last_phrase(last, phrases)]}


def with_last_phrase(phrase: Form, later: list[Form]) -> Form:
    """Put phrases after all that a prepositional phrase holds."""
    node = phrase["object"]
    *others, last = node.get("modifiers") or [{}]
    if "prep" in last:
        return phrase | {"object": node | {"modifiers": [*others, with_last_phrase(last, later)]}}
    return phrase | {"object": modified(node, later)}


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
