"""Varied dialog responses, each written as a logical form, as a pyrealb expression and as a one-line response.

`benchmarks.speed` compares the first two. Run by itself, this module times the lines beside the forms.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from typing import Any

from pyrealb import CP, NO, NP, PP, SP, VP, A, Adv, C, D, N, P, Pro, Q, S, V

from realizer import Realizer
from realizer.responses import Responses

_THINGS = (
    "ticket receipt voucher card code order payment refund report seat room bag parcel invoice message account "
    "address policy coupon upgrade itinerary reservation deposit key form"
).split()
_VEHICLES = "flight train bus ferry shuttle taxi".split()
_PEOPLE = "agent driver manager guest passenger customer".split()
_ACTIONS = "change confirm update check send print review approve find keep accept choose".split()
_QUALITIES = "new cheap large early extra direct original old free".split()
_CITIES = "Boston Denver Lima Oslo Cairo Osaka Austin Dublin Lagos Quito".split()


@dataclass(frozen=True)
class Words:
    """The words that fill one response."""

    thing: str
    other: str
    vehicle: str
    person: str
    action: str
    quality: str
    origin: str
    destination: str
    count: int


@dataclass(frozen=True)
class Response:
    """Three ways to build the same sentence from its words."""

    line: str
    form: Callable[[Words], dict[str, Any]]
    expression: Callable[[Words], Any]


def _noun(noun: str, det: str = "the", **keys: Any) -> dict[str, Any]:
    return {"noun": noun, "det": det, **keys}


def _pp(preposition: str, target: Any) -> dict[str, Any]:
    return {"prep": preposition, "object": target}


def _pronoun(person: int, number: str = "s") -> Any:
    return Pro("I").pe(person).n(number)


def _the(noun: str) -> Any:
    return NP(D("the"), N(noun))


def _your(noun: str) -> Any:
    return NP(D("my").pe(2), N(noun))


RESPONSES = (
    Response(  # Your ticket is ready.
        "Your {thing} is ready.",
        lambda w: {"verb": "be", "agent": {"noun": w.thing, "owner": "you"}, "attribute": "ready"},
        lambda w: S(_your(w.thing), VP(V("be"), A("ready"))),
    ),
    Response(  # Do you want an extra seat?
        "Do you want a {quality} {thing}?",
        lambda w: {
            "verb": "want",
            "mood": "question",
            "agent": "you",
            "theme": _noun(w.thing, "a", modifiers=[w.quality]),
        },
        lambda w: S(_pronoun(2), VP(V("want"), NP(D("a"), A(w.quality), N(w.thing)))).typ({"int": "yon"}),
    ),
    Response(  # I found three direct trains from Boston to Denver.
        "I found {count} {quality} <{vehicle}> from {origin} to {destination}.",
        lambda w: {
            "verb": "find",
            "tense": "past",
            "agent": "I",
            "theme": {
                "noun": w.vehicle,
                "count": w.count,
                "modifiers": [w.quality, _pp("from", w.origin), _pp("to", w.destination)],
            },
        },
        lambda w: S(
            _pronoun(1),
            VP(
                V("find").t("ps"),
                NP(
                    NO(w.count).nat(),
                    A(w.quality),
                    N(w.vehicle),
                    PP(P("from"), Q(w.origin)),
                    PP(P("to"), Q(w.destination)),
                ),
            ),
        ),
    ),
    Response(  # You cannot change the order.
        "You cannot {action} the {thing}.",
        lambda w: {"verb": w.action, "modal": "can", "negated": True, "agent": "you", "theme": _noun(w.thing)},
        lambda w: S(_pronoun(2), VP(V(w.action), _the(w.thing))).typ({"mod": "poss", "neg": True}),
    ),
    Response(  # The refund has been approved by the manager.
        "The {thing} has been {done} by the {person}.",
        lambda w: {
            "verb": w.action,
            "perfect": True,
            "voice": "passive",
            "agent": _noun(w.person),
            "theme": _noun(w.thing),
        },
        lambda w: S(_the(w.person), VP(V(w.action), _the(w.thing))).typ({"pas": True, "perf": True}),
    ),
    Response(  # We will send you a receipt.
        "We will send you a {thing}.",
        lambda w: {"verb": "send", "tense": "future", "agent": "we", "recipient": "you", "theme": _noun(w.thing, "a")},
        lambda w: S(_pronoun(1, "p"), VP(V("send").t("f"), Pro("me").pe(2), NP(D("a"), N(w.thing)))),
    ),
    Response(  # Please check your code.
        "Please {action} your {thing}.",
        lambda w: {"verb": w.action, "mood": "command", "polite": True, "theme": {"noun": w.thing, "owner": "you"}},
        lambda w: S(Q("please"), VP(V(w.action).t("ip").pe(2), _your(w.thing))),
    ),
    Response(  # When does the bus leave?
        "When does the {vehicle} leave?",
        lambda w: {"verb": "leave", "agent": _noun(w.vehicle), "modifiers": [{"wh": "when"}]},
        lambda w: S(_the(w.vehicle), VP(V("leave"))).typ({"int": "whn"}),
    ),
    Response(  # The card and the key are not available.
        "The {thing} and the {other} are not available.",
        lambda w: {
            "verb": "be",
            "negated": True,
            "agent": {"and": [_noun(w.thing), _noun(w.other)]},
            "attribute": "available",
        },
        lambda w: S(CP(C("and"), _the(w.thing), _the(w.other)), VP(V("be"), A("available"))).typ({"neg": True}),
    ),
    Response(  # The ferry that leaves from Oslo is full.
        "The {vehicle} that leaves from {origin} is full.",
        lambda w: {
            "verb": "be",
            "agent": _noun(
                w.vehicle, modifiers=[{"verb": "leave", "agent": {"gap": True}, "modifiers": [_pp("from", w.origin)]}]
            ),
            "attribute": "full",
        },
        lambda w: S(
            NP(D("the"), N(w.vehicle), SP(Pro("that"), VP(V("leave"), PP(P("from"), Q(w.origin))))),
            VP(V("be"), A("full")),
        ),
    ),
    Response(  # If you keep the room, you will receive a voucher.
        "If you {action} the {thing}, you will receive a {other}.",
        lambda w: {
            "verb": "receive",
            "tense": "future",
            "agent": "you",
            "theme": _noun(w.other, "a"),
            "modifiers": [
                {
                    "conj": "if",
                    "position": "front",
                    "clause": {"verb": w.action, "agent": "you", "theme": _noun(w.thing)},
                }
            ],
        },
        lambda w: S(
            SP(C("if"), _pronoun(2), VP(V(w.action), _the(w.thing))).a(","),
            _pronoun(2),
            VP(V("receive").t("f"), NP(D("a"), N(w.other))),
        ),
    ),
    Response(  # The driver wants to confirm the address again.
        "The {person} wants to {action} the {thing} again.",
        lambda w: {
            "verb": "want",
            "agent": _noun(w.person),
            "complement": {"verb": w.action, "theme": _noun(w.thing), "modifiers": ["again"]},
        },
        lambda w: S(_the(w.person), VP(V("want"), VP(V(w.action).t("b-to"), _the(w.thing), Adv("again")))),
    ),
)


def responses(count: int, seed: int) -> Iterator[tuple[Response, Words]]:
    """Yield the kinds of response in turn, each with words drawn at random."""
    rng = random.Random(seed)
    for response in islice(cycle(RESPONSES), count):
        thing, other = rng.sample(_THINGS, 2)
        origin, destination = rng.sample(_CITIES, 2)
        vehicle, person, action, quality = map(rng.choice, (_VEHICLES, _PEOPLE, _ACTIONS, _QUALITIES))
        yield response, Words(thing, other, vehicle, person, action, quality, origin, destination, rng.randint(2, 9))


def main(count: int = 3_000) -> int:
    """Say each response both ways, in turns. The status is 1 unless the lines are faster and say the same."""
    realizer = Realizer()
    lines = Responses({"version": 2, "responses": {each.line: each.line for each in RESPONSES}}, realizer=realizer)
    seconds: dict[str, list[float]] = {"line": [], "form": []}
    different = 0
    for response, words in responses(count, seed=0):
        slots = asdict(words) | {"done": realizer.lexicon.verb_form(words.action, "VBN")}
        start = time.process_time()
        line = lines.say(response.line, slots).text
        middle = time.process_time()
        different += line != realizer.realize(response.form(words))
        seconds["line"].append(middle - start)
        seconds["form"].append(time.process_time() - middle)
    medians = {way: 1000 * statistics.median(times) for way, times in seconds.items()}
    print(
        *(f"{way}: median {median:.3f} ms" for way, median in medians.items()),
        f"different texts: {different}",
        sep="\n",
    )
    return int(different > 0 or medians["line"] >= medians["form"])


if __name__ == "__main__":
    sys.exit(main())
