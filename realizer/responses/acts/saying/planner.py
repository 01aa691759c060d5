"""A planned turn as logical forms: its statements in order, its questions as one sentence, and then its close."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from realizer.forms.nodes import LogicalForm
from realizer.forms.parsing import parse_form
from realizer.responses.acts.meaning.turn import Move, Turn
from realizer.responses.acts.saying import telling, wishes
from realizer.responses.acts.saying.phrases import IT, Form, Voice, joined
from realizer.responses.acts.saying.questions import ask
from realizer.responses.acts.saying.statements import batches, state
from realizer.responses.acts.saying.wordings import wording


def _request(move: Move, turn: Turn) -> list[Form]:
    return ask(move.details, move, turn) or [wording("request", move, turn)]


def _select(move: Move, turn: Turn) -> list[Form]:
    """Ask about the slots that have several values, and state what the options have in common."""
    open_ = [detail for detail in move.details if len(detail.values) != 1 and not detail.stance]
    if not open_ and len(move.details) == 1:
        open_ = list(move.details)
    common = [detail for detail in move.details if detail not in open_]
    questions = ask(open_, move, turn) or ([] if turn.has("request") else [wording("select", move, turn)])
    told = replace(move, force="inform", details=tuple(common))
    return [*(telling.inform(told, Turn((told,))) if common else []), *questions]


def _inform(move: Move, turn: Turn) -> list[Form]:
    return wishes.want(move, turn) if turn.is_user else telling.inform(move, turn)


def _courtesy(move: Move, turn: Turn) -> list[Form]:
    """A move that seldom has slots. Any that it has are stated beside it."""
    said = state(move.details, Voice(turn.is_user)).sentences(IT)
    return [*said, wording(move.force, move, turn)] if move.force == "bye" else [wording(move.force, move, turn), *said]


_MOVES: Mapping[str, Callable[[Move, Turn], list[Form]]] = {
    **dict.fromkeys(("success", "failure", "booked", "no_booking"), wishes.outcome),
    **dict.fromkeys(("offer", "recommend"), telling.offer),
    "no_offer": telling.nothing_found,
    "count": telling.count,
    "inform": _inform,
    "inform_intent": wishes.inform_intent,
    "accept": wishes.accept,
    "confirm": wishes.confirm,
    "alternative": wishes.alternative,
    "offer_booking": wishes.offer_booking,
    "offer_intent": wishes.offer_intent,
    "alternatives": wishes.alternatives,
    "select": _select,
    "request": _request,
}


def forms_of(turn: Turn) -> list[LogicalForm]:
    """Return the sentences of a turn."""
    statements: list[Form] = []
    questions: list[Form] = []
    close: list[Form] = []
    for index, move in enumerate(turn.moves):
        closes = all(later.force in ("thank", "bye") for later in turn.moves[index:])
        for form in _MOVES.get(move.force, _courtesy)(move, turn):
            part = close if closes else questions if form.get("mood") == "question" else statements
            if form not in part:
                part.append(form)
    either = len(questions) == 2 and turn.has("more") and not turn.has("request", "select", "confirm")
    asked = [joined(group, "or" if either else "and") for group in batches(questions)]
    return [parse_form(_capitalized(form)) for form in (*statements, *asked, *close)]


def _capitalized(form: Form) -> Form:
    """Give a capital to a name that opens a sentence and was typed with none. The grammar never changes a name."""
    subject = form.get("agent")
    if isinstance(subject, dict) and not (form.get("mood") or "det" in subject):
        if re.match(r"[a-z]+\b", name := subject.get("name", "")):
            return form | {"agent": subject | {"name": name[0].upper() + name[1:]}}
    return form
