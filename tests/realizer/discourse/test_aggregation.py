"""Joining sentences: what is joined, what must stay apart, and that no fact is lost."""

import random
import re
from collections import Counter

import pytest

from realizer import LogicalForm, Realizer, Table
from realizer.discourse.aggregation import aggregate
from tests.builders import GAP, a, be, conj, money, noun, past, prep, the, verb, your

FRIDAY, MONDAY = prep("on", "Friday"), prep("on", "Monday")
ADA = {"name": "Ada", "id": "ada", "gender": "female"}
SHE = {"pronoun": "she", "id": "ada"}


def sent(theme, recipient, *modifiers, **keys):
    return past("send", "I", theme, *modifiers, recipient=recipient, **keys)


JOINED = {
    "objects": ([past("book", "I", a("room")), past("book", "I", a("car"))], "I booked a room and a car."),
    "attributes": (
        [be(the("room"), word) for word in ("small", "cheap", "quiet")],
        "The room is small, cheap, and quiet.",
    ),
    "objects of a preposition": (
        [verb("open", "we", None, MONDAY), verb("open", "we", None, FRIDAY)],
        "We open on Monday and Friday.",
    ),
    "negated objects": (
        [verb("accept", "we", noun(word, plural=True), negated=True) for word in ("check", "coin")],
        "We do not accept checks or coins.",
    ),
    "objects under never": (
        [verb("eat", "I", noun(word), "never") for word in ("meat", "fish")],
        "I never eat meat or fish.",
    ),
    "subjects": ([be("Ana", "late"), be("Lee", "late")], "Ana and Lee are late."),
    "the speaker last": ([past("leave", "I"), past("leave", "Ana")], "Ana and I left."),
    "a class of each": ([be("Ana", a("doctor")), be("Lee", a("doctor"))], "Ana and Lee are doctors."),
    "an amount of each": ([past("pay", name, money(5)) for name in ("Ana", "Lee")], "Ana and Lee each paid $5."),
    "not each other": ([be("Ana", "married"), be("Lee", "married")], "Ana and Lee are each married."),
    "negated subjects": (
        [be(the(word), "open", negated=True) for word in ("pool", "gym")],
        "Neither the pool nor the gym is open.",
    ),
    "passive subjects": (
        [past("cancel", None, your(w)) for w in ("flight", "room")],
        "Your flight and your room were canceled.",
    ),
    "gapped objects": ([sent(money(20), "Anna"), sent(money(30), "Lee")], "I sent $20 to Anna and $30 to Lee."),
    "the same amount twice": ([sent(money(20), "Anna"), sent(money(20), "Lee")], "I sent $20 to Anna and $20 to Lee."),
    "one thing to two": (
        [sent(the("file"), "Anna", dative="pp"), sent(the("file"), "Lee", dative="pp")],
        "I sent the file to Anna and Lee.",
    ),
    "a shared day": (
        [sent(money(20), "Anna", FRIDAY), sent(money(30), "Lee", FRIDAY)],
        "I sent $20 to Anna and $30 to Lee on Friday.",
    ),
    "a shared theme": (
        [sent(the("file"), "Anna", MONDAY), sent(the("file"), "Lee", FRIDAY)],
        "I sent the file to Anna on Monday and to Lee on Friday.",
    ),
    "a verb with no preposition": (
        [past("charge", "we", money(n), recipient=name) for n, name in ((5, "Ana"), (8, "Lee"))],
        "We charged Ana $5 and Lee $8.",
    ),
    "gapped verb": (
        [
            past("rise", noun(word), None, prep("by", {"value": n, "unit": "%"}))
            for word, n in (("revenue", 5), ("profit", 3))
        ],
        "Revenue rose by 5%, and profit by 3%.",
    ),
    "gapped between names": (
        [past("visit", "Ana", "Rome"), past("visit", "Lee", "Lima")],
        "Ana visited Rome, and Lee, Lima.",
    ),
    "verbs": ([be(the("room"), "small"), verb("have", the("room"), a("view"))], "The room is small and has a view."),
    "verbs of one object": ([past(word, "I", the("car")) for word in ("wash", "sell")], "I washed and sold the car."),
    "two cars": ([past(word, "I", a("car")) for word in ("buy", "sell")], "I bought a car and sold a car."),
    "passive and active": (
        [past("bear", None, ADA, prep("in", "London")), past("die", SHE, None, prep("in", {"date": 1852}))],
        "Ada was born in London and died in 1852.",
    ),
    "a negation last": (
        [be(the("room"), "cheap"), verb("have", the("room"), a("view"), negated=True)],
        "The room is cheap and does not have a view.",
    ),
    "two negations": (
        [verb(word, "Ana", negated=True) for word in ("smoke", "drink")],
        "Ana does not smoke and does not drink.",
    ),
    "commands": (
        [
            verb(word, None, the(thing), mood="command", polite=True)
            for word, thing in (("open", "app"), ("scan", "code"))
        ],
        "Please open the app and scan the code.",
    ),
    "objects, then verbs": (
        [verb("have", "it", a("pool")), verb("have", "it", a("gym")), be("it", "open")],
        "It has a pool and a gym and is open.",
    ),
}
APART = {
    "a negation first": [verb("ship", "we", negated=True), verb("charge", "we", a("fee"))],
    "opposite polarities": [verb("take", "we", noun("cash"), negated=True), verb("take", "we", noun("gold"))],
    "two men": [past("come", a("man")), past("leave", a("man"))],
    "nobody": [past("call", {"pronoun": "nobody"}), past("write", {"pronoun": "nobody"})],
    "two events": [past("pay", "I", money(5)), past("pay", "I", money(5))],
    "a choice": [verb("take", "you", the(word), modal="can") for word in ("bus", "train")],
    "a condition": [verb("stay", "I", None, conj("if", verb("rain", "it"))), verb("pay", "I")],
    "only": [verb("eat", "I", noun("fish"), "only"), verb("drink", "I", noun("tea"))],
    "an open clause": [verb("know", "I", the("man", past("call", GAP))), past("leave", "I")],
    "each her own": [past("lose", name, noun("key", owner="she")) for name in ("Ana", "Eva")],
    "one owner": [be("Ana", the("owner")), be("Lee", the("owner"))],
    "questions": [be("it", "open", mood="question"), be("it", "free", mood="question")],
    "an opener": [be("it", "open", opener="yes"), be("it", "free")],
}


@pytest.fixture(scope="module")
def realizer():
    return Realizer()


@pytest.mark.parametrize(("forms", "text"), JOINED.values(), ids=JOINED)
def test_joined(realizer, forms, text):
    assert realizer.realize(forms, aggregate=True) == text
    assert realizer.rank(forms, aggregate=True)[0].text == text


@pytest.mark.parametrize("forms", APART.values(), ids=APART)
def test_left_apart(realizer, forms):
    assert realizer.realize(forms, aggregate=True) == realizer.realize(forms)


def test_only_neighbours_are_joined_and_only_so_many():
    forms = [LogicalForm.from_dict(be(name, "late")) for name in "ABCDE"]
    assert [len(getattr(form.agent, "members", "x")) for form in aggregate(forms, most=3)] == [3, 2]
    other = LogicalForm.from_dict(verb("rain", "it"))
    assert aggregate([forms[0], other, forms[1]]) == [forms[0], other, forms[1]]


def test_a_table_among_the_forms_stays_as_it_is(realizer):
    table = Table({"name": "Oslo", "country": "Norway"})
    text = realizer.realize([be("Ana", "late"), be("Lee", "late"), table], aggregate=True)
    assert text == f"Ana and Lee are late. {realizer.realize(table)}"


def random_clause(rng):
    """Few words, so that neighbours often share some."""
    form = verb(rng.choice(["send", "send", "pack"]), rng.choice(["Ana", "Ana", "Lee", None]))
    form["theme"] = rng.choice([the("map"), the("box"), a("kite"), money(20), money(30)])
    form["recipient"] = rng.choice([None, None, "Bo", "Cy"])
    form["modifiers"] = rng.choice([[], [], [], [FRIDAY], [MONDAY], ["never"]])
    return form | rng.choice([{}, {}, {}, {"negated": True}, {"modal": "must"}, {"tense": "past"}])


def facts_of(form):
    """Multiply a form's coordinations out, into the plain clauses that it states."""
    form = {key: value for key, value in form.items() if key not in ("gapped", "position", "voice", "promote")}
    if "and" in form:
        shared = {key: value for key, value in form.items() if key not in ("and", "modifiers")}
        found = []
        for member in form["and"]:
            own = dict(shared)
            if member.get("voice") == "passive" and "agent" in own:
                own["theme"] = own.pop("agent")
            if "theme" not in own | member:
                own["theme"] = form["and"][0]["theme"]
            found += facts_of(own | member | {"modifiers": member.get("modifiers", []) + form.get("modifiers", [])})
        return found
    modifiers = [
        {k: v for k, v in m.items() if k != "position"} for m in form.pop("modifiers", []) if m != {"adv": "each"}
    ]
    negative = form.get("negated") or {"adv": "never"} in modifiers
    for key, value in form.items():
        if isinstance(value, dict) and (word := next((w for w in ("and", "or", "nor") if w in value), None)):
            assert (word == "or") == bool(negative)
            keys = {"modifiers": modifiers} | ({"negated": True} if word == "nor" else {})
            return [fact for member in value[word] for fact in facts_of(form | keys | {key: member})]
    if modifiers and (days := modifiers[0].get("object", {}).get("or" if negative else "and")):
        return [fact for day in days for fact in facts_of(form | {"modifiers": [prep("on", day)]})]
    return [LogicalForm.from_dict(form | {"modifiers": modifiers})]


def test_the_joined_forms_state_the_same_facts_and_say_every_word(realizer):
    rng, joined = random.Random(0), 0
    for _ in range(600):
        first = random_clause(rng)
        varied = [first | {k: v for k, v in random_clause(rng).items() if rng.random() < 0.4} for _ in range(3)]
        forms = [LogicalForm.from_dict(form) for form in (first, *varied)]
        result = aggregate(forms)
        joined += len(result) < len(forms)
        assert Counter(fact for form in result for fact in facts_of(form.to_dict())) == Counter(forms)
        words = r"Ana|Lee|Bo|Cy|map|box|kite|\$\d+|Friday|Monday|never|must|pack|sen(?=[dt])"
        assert set(re.findall(words, realizer.realize(result))) == set(re.findall(words, realizer.realize(forms)))
    assert joined > 200
