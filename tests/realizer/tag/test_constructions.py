"""Constructions that realizers often get wrong or lack: each table holds one kind, with its near misses."""

import pytest

from realizer import Realizer
from tests.builders import GAP, WHO, a, be, conj, money, noun, past, prep, the, verb, your

ME, ANA = {"pronoun": "I", "focus": True}, {"name": "Ana", "focus": True, "gender": "female"}
CHEAPEST = {"adj": "cheap", "degree": "superlative"}


def more(kind, word):
    return {kind: word, "degree": "comparative"}


def share(value, whole):
    return value | {"modifiers": [prep("of", whole)]}


def passive(lemma, **keys):
    return verb(lemma, voice="passive", **keys)


SHARED = {
    "through a nested list": (
        {"and": [a("desk"), {"or": [a("chair"), a("stool")]}], "modifiers": ["new"]},
        "a new desk and a new chair or a new stool",
    ),
    "an adjective after each determiner": (
        {"and": [a("sofa"), a("lamp")], "modifiers": ["old"]},
        "an old sofa and an old lamp",
    ),
    "an adjective after one": ({"and": [your("hat"), noun("coat")], "modifiers": ["red"]}, "your red hat and coat"),
    "an adjective after counts": (
        {"or": [noun("bed", count=2), noun("cot", count=3)], "modifiers": ["new"]},
        "two new beds or three new cots",
    ),
    "a phrase once": (
        {"and": [a("sofa"), a("lamp")], "modifiers": [prep("from", "Oslo")]},
        "a sofa and a lamp from Oslo",
    ),
    "an owner": ({"and": [noun("name"), noun("address")], "owner": "you"}, "your name and address"),
}
ORDER = {
    "a fronted recipient": (past("write", "you", recipient=WHO | {"position": "front"}), "To whom did you write?"),
    "the day before the hour": (
        past("book", None, "it", {"time": "20:00"}, prep("for", "Saturday")),
        "It was booked for Saturday at 8:00 PM.",
    ),
    "a bounded measure follows": (
        a("film", {"adj": "long", "measure": noun("minute", count=90, bound="about")}),
        "a film about 90 minutes long",
    ),
    "pinned before the verb": (
        past("trade", None, "it", {"adv": "publicly", "position": "middle"}),
        "It was publicly traded.",
    ),
    "pinned after be": (be("it", "late", {"adv": "often", "position": "middle"}), "It is often late."),
    "last": (past("see", None, "it", "last", prep("on", "Friday")), "It was last seen on Friday."),
    "served last": (past("serve", None, "it", "last"), "It was served last."),
    "no longer": (verb("need", "you", None, "no longer", complement=verb("wait")), "You no longer need to wait."),
    "manner before time": (verb("rise", "it", None, "slightly", noun("year", "next")), "It rises slightly next year."),
    "a comment last": (
        past("grow", "it", None, prep("compared with", "April"), prep("in", "May")),
        "It grew in May compared with April.",
    ),
    "a source first": (verb("snow", "it", None, prep("according to", "Ana")), "According to Ana, it snows."),
    "up by a measure": (be("it", {"adv": "up", "measure": {"value": 5, "unit": "%"}}), "It is up 5%."),
    "seats left": (noun("seat", "left", count=2), "two seats left"),
    "the left seat": (the("seat", "left"), "the left seat"),
    "the top five": (the("seller", "top", count=5), "the top five sellers"),
    "not only": (
        {"but": [past("rise", noun("pay")), past("fall", noun("rent"))], "paired": True},
        "Not only did pay rise, but rent also fell.",
    ),
    "a fronted preposition": (
        past("pay", "you", None, prep("to", noun("account", det="which"), position="front")),
        "To which account did you pay?",
    ),
    "whom": (past("go", "you", None, prep("with", WHO, position="front")), "With whom did you go?"),
    "a fronted preposition in a relative clause": (
        the("card", past("pay", "you", None, prep("with", GAP, position="front"))),
        "the card with which you paid",
    ),
    "an aside after its host": (
        prep("at", "noon", modifiers=[{"aside": prep("unlike", "Ana")}]),
        "at noon, unlike Ana",
    ),
    "a participle before a relative clause": (
        the("box", past("arrive", GAP), verb("send", None, GAP, prep("from", "Oslo"), form="participle")),
        "the box sent from Oslo that arrived",
    ),
    "an adverb after the first auxiliary": (
        verb("update", None, the("app"), "presently", progressive=True),
        "The app is presently being updated.",
    ),
    "the stages of a way": (
        past("rise", "it", None, prep("to", money(9)), prep("from", money(7)), prep("by", money(2))),
        "It rose by $2 from $7 to $9.",
    ),
    "an ordinal before a superlative": (
        the("city", {"ordinal": 3}, {"adj": "large", "degree": "superlative"}),
        "the third largest city",
    ),
    "a negative phrase inverts": (
        verb(
            "share",
            "you",
            "it",
            prep("under", noun("circumstance", det="no", plural=True), position="front"),
            modal="should",
        ),
        "Under no circumstances should you share it.",
    ),
}
PASSIVES = {
    "borne in mind": (past("bear", None, "it", prep("in", noun("mind"))), "It was borne in mind."),
    "a person is charged": (past("charge", None, money(5), recipient="you"), "You were charged $5."),
    "a card is charged to": (past("charge", None, money(5), recipient=your("card")), "$5 was charged to your card."),
    "the subject is transferred": (
        verb("want", "I", complement=passive("transfer", recipient=a("agent"))),
        "I want to be transferred to an agent.",
    ),
    "the subject receives": (
        verb("hope", "I", complement=passive("send", theme=a("copy"), promote="recipient")),
        "I hope to be sent a copy.",
    ),
    "another is told": (verb("want", "I", complement=passive("tell", recipient="Ana")), "I want Ana to be told."),
    "asking for it": (past("ask", "I", complement=passive("fix", theme="it")), "I asked for it to be fixed."),
    "born": (past("bear", None, the("idea"), prep("in", "Oslo")), "The idea was born in Oslo."),
    "borne": (
        verb("bear", None, the("shipping cost", plural=True), "jointly", tense="future"),
        "The shipping costs will be borne jointly.",
    ),
}
NUMBER = {
    "there is, by the first": (
        verb("be", {"and": [a("bus"), a("train")]}, existential=True),
        "There is a bus and a train.",
    ),
    "so many of them": (
        past("hire", None, {"value": 12}, prep("of", "them", position="front")),
        "Of them, 12 were hired.",
    ),
    "the number itself": (be({"value": 12}, "even"), "12 is even."),
    "uncountable": (be(noun("equipment", det="these", plural=True), "new"), "This equipment is new."),
    "how much": (verb("have", "you", noun("luggage", det="how many")), "How much luggage do you have?"),
    "pieces": (be(noun("luggage", count=2), "free"), "Two pieces of luggage are free."),
    "either number": (be(the("data", plural=True), "old"), "The data are old."),
    "a share of a mass": (be(share({"value": 5, "unit": "%"}, the("water")), "lost"), "5% of the water is lost."),
    "a fraction": (be(share({"numeral": "two thirds"}, the("money")), "gone"), "Two thirds of the money is gone."),
    "a percentage of many": (
        be(share(a("percentage"), noun("user", plural=True)), "new"),
        "A percentage of users are new.",
    ),
    "the percentage itself": (
        be(share(the("percentage"), noun("user", plural=True)), "low"),
        "The percentage of users is low.",
    ),
    "weeks off": (noun("week off", count=2), "two weeks off"),
    "but time outs": (noun("time out", count=2), "two time outs"),
    "uni-": (
        {"list": [a("plan", word) for word in ("unimodular", "unimportant", "uninsured")]},
        "a unimodular plan, an unimportant plan, an uninsured plan",
    ),
}
VERBS = {
    "were under would": (
        verb("wait", "I", None, conj("if", be("it", "late", tense="past"), position="front"), modal="would"),
        "If it were late, I would wait.",
    ),
    "was in a real past": (
        past("wait", "I", None, conj("if", be("it", "late", tense="past"), position="front")),
        "If it was late, I waited.",
    ),
    "a wish": (verb("wish", "I", complement=be("it", "free", tense="past")), "I wish it were free."),
    "a past for its lemma": (verb("sent", "we", "it", tense="future"), "We will send it."),
    "a form of be": (verb("are", "it", attribute="late"), "It is late."),
    "an inflected phrasal verb": (past("checked in", "we"), "We checked in."),
    "an unknown verb in -ed": (past("retweeted", "we", "it"), "We retweeted it."),
    "a lemma that looks inflected": (past("found", "we", "it"), "We founded it."),
    "an inflected comparative": (be("it", {"adj": "cheaper", "than": "that"}), "It is cheaper than that."),
    "going to": (verb("rain", "it", modal="be going to", mood="question"), "Is it going to rain?"),
    "used to": (verb("smoke", "he", modal="used to", negated=True), "He did not use to smoke."),
}
SHORT_ANSWERS = {
    "so": (verb("like", "I", "it", "so", elide=True), "So do I."),
    "neither": (verb("come", "Ana", None, "neither", modal="can", negated=True, elide=True), "Neither can Ana."),
    "either": (verb("like", "I", "it", "either", negated=True, elide=True), "I do not either."),
    "a negative object": (verb("have", "we", noun("room", det="no"), elide=True), "We do not."),
}
WITHOUT_A_NOUN = {
    "an ordinal": (be("you", {"ordinal": 1, "det": "the"}), "You are the first."),
    "a superlative": (be("this", CHEAPEST | {"det": "the"}), "This is the cheapest."),
    "a ranked superlative": (
        be("this", CHEAPEST | {"det": "the", "modifiers": [{"ordinal": 2}]}),
        "This is the second cheapest.",
    ),
    "a pronoun's": (be(the("seat"), {"possessive": "you"}), "The seat is yours."),
    "a name's": (be({"possessive": "Ana", "plural": True}, "ready"), "Ana's are ready."),
    "whose": (be(the("seat"), {"possessive": WHO}), "Whose is the seat?"),
}
SENTENCES = {
    "how about": ({"fragment": "Friday", "mood": "suggestion"}, "How about Friday?"),
    "how about doing": ({"fragment": verb("take", None, a("taxi")), "mood": "suggestion"}, "How about taking a taxi?"),
    "a polite fragment": ({"fragment": noun("ticket", count=2), "polite": True}, "Two tickets, please."),
    "a denial": ({"fragment": prep("on", "Friday"), "negated": True, "opener": "no"}, "No, not on Friday."),
    "a wh-fragment": ({"fragment": noun("one", det="which")}, "Which one?"),
    "a colon": (
        verb("need", "you", noun("thing", count=2), colon={"and": [a("visa"), a("ticket")]}),
        "You need two things: a visa and a ticket.",
    ),
    "a noun's colon": (
        verb("need", "you", noun("thing", count=1, colon=a("visa")), prep("for", "Peru")),
        "You need one thing for Peru: a visa.",
    ),
    "a proportion": (
        {
            "proportion": verb("book", "you", None, more("adv", "soon")),
            "result": verb("pay", "you", more("adv", "little")),
        },
        "The sooner you book, the less you pay.",
    ),
    "a proportion of nouns": (
        {
            "proportion": verb("buy", "you", noun("seat", det="more", plural=True)),
            "result": be(the("price"), more("adj", "low")),
        },
        "The more seats you buy, the lower the price is.",
    ),
    "a bare proportion": (
        {"proportion": more("adv", "soon"), "result": more("adj", "good")},
        "The sooner, the better.",
    ),
    "a measured conjunction": (
        verb("call", "we", None, conj("before", verb("arrive", "we"), measure=a("hour"), position="end")),
        "We call an hour before we arrive.",
    ),
    "a negation is not gapped": (
        {"and": [past("order", "Ana", noun("tea")), past("order", "Lee", noun("soup"), negated=True)], "gapped": True},
        "Ana ordered tea, and Lee did not order soup.",
    ),
}
FOCUS = {
    "the recipient last": (
        past("give", "John", the("key"), recipient=ME, opener="no"),
        "No, John gave the key to *me*.",
    ),
    "the theme last": (past("give", "John", the("key", focus=True), recipient="Ana"), "John gave Ana *the key*."),
    "the gate still holds": (
        past("donate", "we", the("car", focus=True), recipient="Ana"),
        "We donated *the car* to Ana.",
    ),
    "a correction": (
        past("give", "John", "it", recipient={"pronoun": "I", "corrects": "Lee"}),
        "John gave it to *me*, not Lee.",
    ),
    "a corrected subject": (past("pay", {"name": "Ana", "corrects": "he"}), "*Ana*, not he, paid."),
    "a verb": (past("lend", "I", "it", focus=True), "I *lent* it."),
    "a polarity": (past("pay", "I", focus=True, emphatic=True), "I *did* pay."),
    "a cleft subject": (past("pay", ANA, cleft="it"), "It was *Ana* who paid."),
    "a cleft object": (verb("need", "I", the("map", focus=True), cleft="it"), "It is *the map* that I need."),
    "a cleft time": (
        past("leave", "we", None, prep("on", ANA | {"name": "Friday"}), cleft="it"),
        "It was on *Friday* that we left.",
    ),
    "a cleft question": (past("pay", ANA, cleft="it", mood="question"), "Was it *Ana* who paid?"),
    "a cleft correction": (past("pay", ANA | {"corrects": "Lee"}, cleft="it"), "It was *Ana*, not Lee, who paid."),
    "what": (verb("need", "I", a("receipt", focus=True), cleft="what"), "What I need is *a receipt*."),
    "the one who": (past("pay", ANA, cleft="what"), "The one who paid was *Ana*."),
}
STRINGS = {
    "an indefinite pronoun": (past("call", "someone"), "Someone called."),
    "a possessive as an owner": (noun("seat", owner="your"), "your seat"),
    "a name with its own article as an owner": (noun("coach", owner={"name": "the Owls"}), "the Owls' coach"),
    "question words": (past("meet", "you", "who"), "Who did you meet?"),
    "a question word as a modifier": (past("leave", "you", None, "why"), "Why did you leave?"),
    "thanks": (verb("thank", None, "you", mood="command"), "Thank you."),
}
AT_THE_END = {"position": "end"}
ADVERBIALS = {
    "a verb's own preposition comes first": (
        past("account", "it", None, prep("for", money(20)), prep("in", {"date": 2025})),
        "It accounted for $20 in 2025.",
    ),
    "an adverb stays out of a later clause": (
        verb(
            "renew",
            "it",
            None,
            {"adv": "automatically"} | AT_THE_END,
            conj("unless", verb("cancel", "you")) | AT_THE_END,
        ),
        "It renews automatically unless you cancel.",
    ),
    "early in a time": (
        past("leave", "we", None, noun("morning", det="this", modifiers=[{"adv": "early"}])),
        "We left early this morning.",
    ),
    "a participle as an aside": (
        past(
            "rise",
            "it",
            None,
            {"aside": verb("drive", None, None, prep("by", the("new plan")), form="participle")} | AT_THE_END,
        ),
        "It rose, driven by the new plan.",
    ),
    "a question word stays in a subject": (
        verb("be", past("find", "I", {"wh": "what"}), None, {"adv": "here", "position": "front"}),
        "Here is what I found.",
    ),
    "twice as many": (
        past(
            "sell",
            "we",
            noun(
                "unit",
                plural=True,
                modifiers=[{"adj": "many", "degree": "equal", "measure": {"adv": "twice"}, "than": {"name": "Acme"}}],
            ),
        ),
        "We sold twice as many units as Acme.",
    ),
}
CASES = (
    ADVERBIALS
    | STRINGS
    | SHARED
    | ORDER
    | PASSIVES
    | NUMBER
    | VERBS
    | SHORT_ANSWERS
    | WITHOUT_A_NOUN
    | SENTENCES
    | FOCUS
)


@pytest.fixture(scope="module")
def realizer():
    return Realizer(output="markdown")


@pytest.mark.parametrize(("form", "text"), CASES.values(), ids=CASES)
def test_construction(realizer, form, text):
    assert realizer.realize(form) == text


@pytest.mark.parametrize("genre", ["dialog", "text"])
def test_however_never_stands_among_the_verbs_phrases(genre):
    form = past("send", "we", the("file"), "however", prep("by", noun("post")), "today", recipient="Ana")
    for each in Realizer(genre).rank(form, n=20):
        before, after = each.text.lower().split("however")
        assert "sent" not in before or after == "."
