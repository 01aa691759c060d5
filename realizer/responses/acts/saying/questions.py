"""Ask for slots: the system for what the user wants, and the user for what is so."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.flags import Flag
from realizer.responses.acts.meaning.knowledge import english, listed, looks, position, table
from realizer.responses.acts.meaning.names import is_fact, is_plural, is_preference
from realizer.responses.acts.meaning.turn import Move, Turn
from realizer.responses.acts.saying.descriptions import sorted_out
from realizer.responses.acts.saying.phrases import IT, Form, Voice, extended, followed, joined, label, phrase, value
from realizer.responses.acts.saying.statements import flag_clause
from realizer.responses.acts.saying.wordings import question_for

WOULD_LIKE: Form = {"verb": "like", "modal": "would", "mood": "question", "agent": "you"}
_TELL_ME = WOULD_LIKE | {"verb": "tell", "modal": "could", "recipient": "I", "dative": "np"}
_ASKING = ("what", "which", "how many", "how much")
_WHAT_IS: Form = {"verb": "be", "mood": "question", "attribute": {"wh": "what"}}


def ask(details: Sequence[Detail], move: Move, turn: Turn) -> list[Form]:
    """Return the questions for slots. Those that take a yes or no come last."""
    voice = Voice(turn.is_user, "or")
    questions, facts = [], []
    for detail in sorted(details, key=lambda detail: position(detail.kind)):
        if detail.flag:
            questions.append(_yes_or_no(detail.flag, voice))
        elif detail.values:
            questions.append(_among(detail, move, turn))
        elif own := _own_question(detail, move, turn):
            questions.append(own)
        elif not turn.is_user and is_preference(detail.label):
            questions.append(_preference(detail))
        else:
            personal = not turn.is_user and looks("personal", detail.label)
            facts.append(label(detail) | ({"det": "your"} if personal else {}))
    questions = _merged(questions)
    if facts:
        questions.append(_TELL_ME | {"theme": joined(facts)} if facts[1:] else _WHAT_IS | {"agent": facts[0]})
    return sorted(questions, key=lambda question: not _is_open(question))


def _nodes(form: Form) -> Iterator[Form]:
    yield form
    for child in form.values():
        for node in child if isinstance(child, list) else [child]:
            if isinstance(node, dict):
                yield from _nodes(node)


def _is_open(question: Form) -> bool:
    return any("wh" in node or node.get("det") in _ASKING for node in _nodes(question))


def _merged(questions: list[Form]) -> list[Form]:
    """Ask as one the questions that differ only in their noun: "What day and time would you like to leave?"."""
    groups: dict[str, tuple[Form, Form, list[str]]] = {}
    for question in map(deepcopy, questions):
        node = next((node for node in _nodes(question) if node.get("det") in ("what", "how many")), {})
        noun = node.pop("noun", "")
        groups.setdefault(repr(question), (question, node, []))[2].append(noun)
    for _, node, nouns in groups.values():
        if node:
            node["noun"] = _listing([english().plural(noun) if node.get("plural") else noun for noun in nouns])
    return [question for question, _, _ in groups.values()]


def _listing(nouns: list[str]) -> str:
    """Nouns under one "what" are one noun to the grammar. Words that they begin with are said once."""
    first, *others = dict.fromkeys(nouns)
    if all(each.rpartition(" ")[0] == first.rpartition(" ")[0] for each in others):
        others = [each.rpartition(" ")[2] for each in others]
    *most, last = first, *others
    return f"{', '.join(most)}{',' * (len(most) > 1)} and {last}" if most else last


def _preference(detail: Detail) -> Form:
    """What size would you like? What date would you like for the appointment?"""
    if detail.kind in ("date", "time") and detail.of in listed("records") | listed("occasions"):
        occasion = {"prep": "for", "object": {"noun": detail.of, "det": "the"}}
        return extended(_what_would_you_like(detail.label.rpartition(" ")[2]), occasion)
    return _what_would_you_like(detail.label)


def _what_would_you_like(noun: str) -> Form:
    return WOULD_LIKE | {"theme": {"noun": noun, "det": "what"}}


def _own_question(detail: Detail, move: Move, turn: Turn) -> Form | None:
    head = detail.label.rpartition(" ")[2]
    if detail.role.id == "stock":
        many = {"noun": detail.unit, "plural": True, "det": "how many"}
        return {"verb": "be", "mood": "question", "agent": many, "attribute": {"text": detail.after}}
    if detail.role.id in ("participle", "verb"):
        wording, _, preposition = detail.role.says.rpartition(" ")
        asked: Form = {"prep": preposition, "object": {"wh": table("wh_words").get(preposition, "what")}}
        verb, _, state = wording.partition(" ")
        clause = {"verb": verb, "mood": "question", "agent": IT, "modal": None if turn.is_user else "should"}
        asked = asked["object"] if preposition in ("at", "on") else asked
        return extended(clause | {"attribute": {"adj": state} if state else None}, asked)
    if detail.role.id == "other_name" and head == "name":
        return None
    if own := question_for(detail, move, turn):
        return own
    if head in listed("people") or (english().is_person(head) and turn.is_user and not is_plural(head)):
        return _WHAT_IS | {"agent": label(detail), "attribute": {"wh": "who"}}
    return None


def _yes_or_no(flag: Flag, voice: Voice) -> Form:
    clause = flag_clause(flag, voice)
    if voice.is_user or flag.of == "user":
        return {"agent": IT} | clause | {"mood": "question"}
    if flag.verb == "have":
        return WOULD_LIKE | {"theme": clause["theme"]}
    if flag.subject and flag.rest in listed("wanted_states"):
        return WOULD_LIKE | {"theme": clause["agent"]}
    return WOULD_LIKE | {"complement": {"agent": IT} | clause | {"modal": None, "form": "infinitive"}}


def _among(detail: Detail, move: Move, turn: Turn) -> Form:
    """Ask whether a slot has a value, or which of several."""
    voice = Voice(turn.is_user, "or")
    values = value(detail, voice, labelled=True)
    if detail.kind == "name" and not turn.is_user:
        return WOULD_LIKE | {"verb": "prefer" if detail.values[1:] else "like", "theme": values}
    if len(detail.values) == 1 and not turn.is_user and detail.kind in ("kind", "adjective") and move.noun:
        return WOULD_LIKE | {"theme": sorted_out({"noun": move.noun, "det": "a"}, [detail], voice)[0]}
    if len(detail.values) == 1 and not turn.is_user and is_preference(detail.label):
        if detail.role.id in ("date", "time", "area", "city"):
            return followed(WOULD_LIKE | {"theme": IT}, [phrase(detail.role.phrase, detail, voice)])
        return followed(WOULD_LIKE | {"theme": values}, [{"prep": "as", "object": label(detail)}])
    if len(detail.values) == 1 or turn.is_user:
        return {"verb": "be", "mood": "question", "agent": label(detail) | {"plural": None}, "attribute": values}
    if detail.kind == "adjective" and move.force == "select":
        return WOULD_LIKE | {"verb": "prefer", "theme": value(detail, voice)}
    if (question := _own_question(detail, move, turn)) is None:
        question = _what_would_you_like(detail.label)
        if detail.kind in ("identifier", "reading") or is_fact(detail.label):
            question = _WHAT_IS | {"agent": label(detail) | {"plural": None}}
    return extended(question, {"aside": values, "position": "end"})
