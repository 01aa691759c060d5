"""The right sentence for each kind of form, beyond the verb grid and the property tests."""

import pytest

from realizer import Realizer
from tests.builders import GAP, WHAT, WHO, a, past, prep, the, verb

QUESTIONS = {
    "stranded recipient": (past("send", "you", the("file"), recipient=WHO), "Who did you send the file to?"),
    "owner moves its noun": (past("lose", "he", {"noun": "key", "owner": WHO}), "Whose key did he lose?"),
    "no 'that' before a moved subject": (
        verb("think", "you", complement=past("call", WHO)),
        "Who do you think called?",
    ),
    "agreement with the attribute": (verb("be", WHO, attribute=the("guest", plural=True)), "Who are the guests?"),
    "highest of two": (past("buy", WHO, WHAT), "Who bought what?"),
    "island": (past("meet", "you", the("man", past("sell", GAP, WHAT))), "You met the man who sold what?"),
    "unstrandable": (
        past("call", "she", None, prep("during", {"noun": "week", "det": "which"})),
        "During which week did she call?",
    ),
    "existential": (
        verb("be", {"noun": "stop", "det": "how many"}, existential=True),
        "How many stops are there?",
    ),
    "embedded infinitive": (
        verb("know", "I", complement=verb("pay", None, None, {"wh": "how"}, mood="question")),
        "I know how to pay.",
    ),
    "polite": (verb("wait", "you", modal="could", mood="question", polite=True), "Could you please wait?"),
}
EMBEDDING = {
    "understood subject": (verb("regret", "I", complement=past("leave")), "I regret that I left."),
    "subjunctive": (verb("insist", "I", complement=verb("rest", "he", form="bare")), "I insist that he rest."),
    "demand": (verb("recommend", "I", complement=verb("book", "he")), "I recommend that he book."),
    "raised subject": (past("start", complement=verb("rain", "it")), "It started to rain."),
    "reflexive of an adjective": (
        verb("be", "I", attribute={"adj": "proud", "modifiers": [prep("of", "I")]}),
        "I am proud of myself.",
    ),
    "going to": (verb("go", "we", progressive=True, complement=verb("win")), "We are going to win."),
    "governed preposition": (past("prevent", "it", "we", complement=verb("land")), "It prevented us from landing."),
    "passive of bare": (past("make", None, "he", complement=verb("wait")), "He was made to wait."),
    "extraposed object": (
        verb("find", "I", verb("sleep", form="infinitive"), attribute="hard"),
        "I find it hard to sleep.",
    ),
    "raised there": (verb("seem", a("leak"), existential=True, complement=verb("be")), "There seems to be a leak."),
    "'that' after a phrase": (
        past("explain", "I", recipient="she", complement=past("fail", "it")),
        "I explained to her that it failed.",
    ),
    "for-subject": (
        verb("be", verb("pay", "you", form="infinitive"), attribute="easy"),
        "It is easy for you to pay.",
    ),
    "controlled reflexive": (verb("want", "I", complement=verb("introduce", None, "I")), "I want to introduce myself."),
    "no reflexive after 'with'": (past("take", "I", "it", prep("with", "I")), "I took it with me."),
}
NOUN_PHRASES = {
    "heavy adjective follows": (a("man", {"adj": "proud", "modifiers": [prep("of", "Ann")]}), "a man proud of Ann"),
    "split comparative": (
        a("room", {"adj": "cheap", "degree": "comparative", "than": "this"}),
        "a cheaper room than this",
    ),
    "split amount": (
        {"noun": "bag", "plural": True, "modifiers": [{"adj": "many", "degree": "equal", "than": "you"}]},
        "as many bags as you",
    ),
    "phrase before relative": (
        the("flight", past("miss", "you", GAP), prep("to", "Rome")),
        ("the flight to Rome that you missed", "the flight to Rome you missed"),
    ),
    "name with its own ending": ({"noun": "menu", "owner": "Wendy's"}, "Wendy's menu"),
    "adverb of a participle": (a("house", verb("build", None, GAP, "newly", form="participle")), "a newly built house"),
    "time adverb follows": (
        {"noun": "year", "plural": True, "modifiers": ["many", {"adv": "now"}]},
        "many years now",
    ),
    "counted compound": (a("walk", {"noun": "minute", "count": 10}), "a 10-minute walk"),
    "noun nearest the head": (a("seat", {"noun": "window"}, "free"), "a free window seat"),
    "adjective classes": (a("table", "wooden", "old", "Thai", "small"), "a small old Thai wooden table"),
    "determiner and owner": (a("friend", owner="I"), "a friend of mine"),
    "heavy owner": ({"noun": "name", "owner": the("man", past("call", GAP))}, "the name of the man who called"),
    "predeterminer": ({"noun": "bag", "det": "all", "owner": "you", "plural": True}, "all your bags"),
    "after an indefinite pronoun": ({"pronoun": "something", "modifiers": ["cheap"]}, "something cheap"),
    "bracket follows": ({"name": "Ada", "modifiers": [{"text": "born 1815", "bracketed": True}]}, "Ada (born 1815)"),
    "partitive agreement": (
        verb("be", a("lot", prep("of", {"noun": "seat", "plural": True})), attribute="free"),
        "A lot of seats are free.",
    ),
}
BORN = past("bear", None, None, prep("in", "Oslo"), voice="passive")
COORDINATION = {
    "shared modal": ({"or": [verb("stay"), verb("go")], "agent": "you", "modal": "can"}, "You can stay or go."),
    "shared question": (
        {"and": [past("stop"), past("wait")], "agent": "it", "mood": "question"},
        "Did it stop and wait?",
    ),
    "shared wh-word": (
        {"and": [past("stop"), past("wait")], "agent": "it", "modifiers": [{"wh": "why"}]},
        "Why did it stop and wait?",
    ),
    "shared wh-object": ({"and": [past("buy"), past("eat")], "agent": "he", "theme": WHAT}, "What did he buy and eat?"),
    "negated once": ({"or": [verb("eat"), verb("drink")], "agent": "he", "negated": True}, "He does not eat or drink."),
    "neither": ({"nor": [verb("eat"), verb("drink")], "agent": "he"}, "He neither eats nor drinks."),
    "mixed voices": (
        {"and": [BORN, past("die", None, None, prep("in", "Lima")), past("bury", voice="passive")], "agent": "Ada"},
        "Ada was born in Oslo, died in Lima, and was buried.",
    ),
    "comma after a bracket": (
        {"and": [{"name": "A", "modifiers": [{"text": "new", "bracketed": True}]}, "B", "C"]},
        "A (new), B, and C",
    ),
    "reflexive of a group": (verb("blame", {"and": ["Ann", "I"]}, "we"), "Ann and I blame ourselves."),
}
ORDER_AND_MARKS = {
    "above negation": (
        verb("arrive", "it", None, "still", perfect=True, negated=True),
        ("It has still not arrived.", "It still has not arrived."),
    ),
    "hours stay last": (
        verb(
            "be", the("shop"), None, prep("until", {"time": "17:00"}), prep("from", {"time": "09:00"}), attribute="open"
        ),
        "The shop is open from 9:00 AM until 5:00 PM.",
    ),
    "quotation": (past("type", "he", {"text": "abc", "quoted": True}), 'He typed "abc."'),
    "elided negative": (verb("leave", "it", opener="no", elide=True, negated=True), "No, it does not."),
    "tag of a noun": (past("leave", the("bus"), tag=True), "The bus left, did it not?"),
    "tag guesses no gender": (past("leave", "Kim", tag=True), "Kim left, right?"),
    "particle in the lemma": (past("turn off", "I", "it"), "I turned it off."),
    "stance adverb": (
        verb("live", "I", None, "luckily", "nearby"),
        ("Luckily, I live nearby.", "I luckily live nearby."),
    ),
    "here is": (verb("be", the("key"), None, {"adv": "here", "position": "front"}), "Here is the key."),
    "manner after the object": (verb("speak", "she", "French", "well"), "She speaks French well."),
    "inseparable particle": (verb("look", "I", "he", particle="after"), "I look after him."),
}
CASES = QUESTIONS | EMBEDDING | NOUN_PHRASES | COORDINATION | ORDER_AND_MARKS


@pytest.mark.parametrize("genre", ["dialog", "text"])
@pytest.mark.parametrize(("form", "text"), CASES.values(), ids=CASES)
def test_sentence(form, text, genre):
    assert Realizer(genre).realize(form) in ((text,) if isinstance(text, str) else text)


CONTRACTED = {
    "pronoun and auxiliary": (verb("be", "I", attribute="late", negated=True), "I'm not late."),
    "negative question": (verb("be", "it", attribute="open", negated=True, mood="question"), "Isn't it open?"),
    "stranded auxiliary": (verb("come", "I", tense="future", elide=True, opener="yes"), "Yes, I will."),
    "main verb have": (verb("have", "we", a("room")), "We have a room."),
    "coordinated subject": (verb("pay", {"and": ["Ann", "I"]}, perfect=True), "Ann and I have paid."),
}


@pytest.mark.parametrize(("form", "text"), CONTRACTED.values(), ids=CONTRACTED)
def test_contraction(form, text):
    assert Realizer(contractions=True).realize(form) == text


def test_a_list_of_clauses_shares_its_auxiliary_only_if_all_can():
    members = [past("book", voice="passive"), past("pay", voice="passive"), verb("confirm", voice="passive")]
    assert (
        Realizer().realize({"and": members, "theme": the("room")}) == "The room was booked, was paid, and is confirmed."
    )


@pytest.mark.parametrize(
    ("det", "adjective", "text"),
    [
        (None, "extra", "four extra seats"),
        ("the", "additional", "the four additional seats"),
        ("a", "extra", "four extra seats"),
        ("the", "last", "the last four seats"),
    ],
)
def test_a_count_and_an_adjective_of_quantity(det, adjective, text):
    assert Realizer().realize({"noun": "seat", "count": 4, "det": det, "modifiers": [{"adj": adjective}]}) == text
