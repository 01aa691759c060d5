import pickle
from itertools import product

import pytest

from realizer import Context, LogicalForm, Realizer

REALIZER = Realizer()


def train(key, *modifiers, **keys):
    return {"noun": "train", "det": "a", "id": key, "modifiers": list(modifiers)} | keys


def the(*modifiers, **keys):
    return train(None, *modifiers, det="the", **keys)


def to(place):
    return {"prep": "to", "object": place}


def find(*things):
    return {"verb": "find", "tense": "past", "agent": "I", "theme": {"and": list(things)} if things[1:] else things[0]}


def leaves(thing):
    return {"verb": "leave", "agent": thing}


RED, BLUE = train(1, "red"), train(2, "blue")
LEAVING = {"verb": "leave", "agent": {"gap": True}, "modifiers": [{"prep": "from", "object": "Ely"}]}
CUP = {"noun": "cup", "id": 1, "modifiers": ["big", {"prep": "of", "object": {"noun": "tea"}}]}
SECOND = train(1, {"ordinal": 2}, "red", det="the")
OWNING = train(1, {"verb": "own", "agent": "we", "theme": {"gap": True}})
THREE = [train(1, "red", to("Ely")), train(2, "red", to("York")), train(3, "blue", to("York"))]

# What was said before, a subject, and its words.
CASES = {
    "a first mention": ([], RED, "A red train"),
    "a first mention gets an article": ([], RED | {"det": None}, "A red train"),
    "a mass noun gets none": ([], {"noun": "luggage", "id": 1}, "Luggage"),
    "given from the start": ([], RED | {"det": None, "status": "given"}, "The red train"),
    "a second mention": ([RED], RED, "The train"),
    "a rival": ([RED, BLUE], RED, "The red train"),
    "another noun is no rival": ([RED, BLUE | {"noun": "bus"}], RED, "The train"),
    "a compound is a rival": ([RED, BLUE | {"noun": "night train"}], RED, "The red train"),
    "a compound tells itself apart": ([RED, (night := BLUE | {"noun": "night train"})], night, "The night train"),
    "a shared modifier goes": (
        [train(1, "big", "red"), train(2, "small", "red")],
        train(1, "big", "red"),
        "The big train",
    ),
    "a colour is preferred": (
        [train(1, "big", "red"), train(2, "small", "blue")],
        train(1, "big", "red"),
        "The red train",
    ),
    "a needless colour goes": (THREE, THREE[0], "The train to Ely"),
    "two are needed": (THREE, THREE[1], "The red train to York"),
    "a shade is still red": (
        [train(1, "red", "new"), train(2, {"adj": "red", "modifiers": ["deep"]})],
        train(1, "red", "new"),
        "The new train",
    ),
    "a relative clause goes": ([train(1, LEAVING)], train(1, LEAVING), "The train"),
    "a modifier is recalled": ([RED, BLUE], train(1), "The red train"),
    "a state is not recalled": ([train(1, "delayed"), BLUE], train(1), "The other train"),
    "contents stay": ([CUP], CUP, "The cup of tea"),
    "a rank stays": ([SECOND], SECOND, "The second train"),
    "one needs its modifiers": ([RED | {"noun": "one"}], RED | {"noun": "one"}, "The red one"),
    "a verb is not the adjective own": ([OWNING], OWNING, "The train"),
    "news stays": ([RED], train(1, "red", "crowded"), "The crowded train"),
    "an outdated colour is not recalled": ([RED, BLUE, train(1, "green")], train(1), "The green train"),
    "former stays": ([train(1, "former", "red")], train(1, "former", "red"), "The former train"),
    "an owner stays": ([RED | {"det": None, "owner": "Ada"}, BLUE], RED | {"det": None, "owner": "Ada"}, "Ada's train"),
    "a count stays": ([RED | {"det": None, "count": 2}], RED | {"det": None, "count": 2}, "The two trains"),
    "another count": ([RED | {"det": None, "count": 2}], RED | {"det": None, "count": 3}, "Three red trains"),
    "a stated determiner": ([RED], RED | {"det": "this"}, "This red train"),
    "stated to be new": ([RED], RED | {"status": "new"}, "A red train"),
    "focus keeps its words": ([RED], RED | {"focus": True}, "The red train"),
    "a name, then a noun": ([{"name": "Mallard", "id": 1}], RED, "The red train"),
    "the last of equals": ([train(1), train(2)], train(2), "That train"),
    "the other of equals": ([train(1), train(2)], train(1), "The other train"),
    "three equals": ([train(1), train(2), train(3)], train(1), "The train"),
    "no id, and indefinite": ([train(None, "red")], train(None, "red"), "A red train"),
    "no id, and definite": ([train(None, "red")], the("red"), "The train"),
    "no id, and a rival": ([train(None, "red", "big"), train(None, "blue", "big")], the("red", "big"), "The red train"),
    "no id, and not yet known": ([RED], the("blue"), "The blue train"),
    "no id, and the next one": ([the("next")], the("next"), "The next train"),
    "no id, and the other one": ([RED], the("other", "red"), "The other red train"),
    "no train is no rival": ([RED, train(None, "blue", det="no")], RED, "The train"),
    "plain text about it": ([RED, "When does the red train leave?"], RED, "The train"),
    "plain text about another": ([RED, "Is there a faster train?"], RED, "The red train"),
    "plain text about one elsewhere": ([RED, "And the train to York?"], RED, "The red train"),
}


@pytest.mark.parametrize(("before", "subject", "expected"), CASES.values(), ids=CASES)
def test_a_phrase_suits_what_the_hearer_knows(before, subject, expected):
    context = Context(references=True)
    for earlier in before:
        context.hear(earlier) if isinstance(earlier, str) else REALIZER.realize(find(earlier), context)
    text = REALIZER.realize(leaves(subject), Context.from_json(context.to_json()))
    assert text.rpartition(" ")[0] == expected


STORIES = {
    "it, then the train": (
        [find(RED), leaves(RED), {"verb": "wait", "agent": "I"}, leaves(RED)],
        "I found a red train. It leaves. I wait. The train leaves.",
    ),
    "no pronoun among rivals": (
        [find(RED, BLUE), leaves(RED), leaves(RED), leaves(BLUE)],
        "I found a red train and a blue train. The red train leaves. It leaves. The blue train leaves.",
    ),
    "a rival in the same sentence": (
        [find(RED), {"verb": "wait", "agent": "I"}, {"verb": "pass", "agent": RED, "theme": BLUE}],
        "I found a red train. I wait. The red train passes a blue train.",
    ),
    "within a sentence": ([{"and": [find(RED), leaves(RED)]}], "I found a red train, and the train leaves."),
    "there is": (
        [find(RED), {"verb": "be", "existential": True, "agent": RED}],
        "I found a red train. There is a red train.",
    ),
}


@pytest.mark.parametrize(("forms", "expected"), STORIES.values(), ids=STORIES)
def test_references_and_pronouns_together(forms, expected):
    assert REALIZER.realize(forms, Context(references=True, pronouns=True)) == expected


def test_references_are_only_made_on_request():
    assert REALIZER.realize([find(RED), leaves(RED)], Context()) == "I found a red train. A red train leaves."


def test_each_phrase_fits_one_thing_and_has_no_modifier_to_spare():
    every = list(product(("red", "blue"), ("big", "small"), ("old", "new")))
    for pattern in range(1, 2 ** len(every), 5):
        scene = [set(each) for place, each in enumerate(every) if pattern >> place & 1]
        context = Context(references=True)
        context.hear(find(*(train(key, *each) for key, each in enumerate(scene))))
        for key, each in enumerate(scene):
            said = {node.word for node in context.prepare(LogicalForm.from_dict(train(key, *each))).modifiers}
            assert [other for other in scene if said <= other] == [each]
            assert all(sum(said - {word} <= other for other in scene) > 1 for word in said)


def test_what_is_known_is_bounded_and_survives_copying():
    context = Context(references=True, size=5)
    for key in range(100):
        context.hear(find(train(f"{'k' * 5000}{key}", "x" * 5000, to("y" * 5000), *(f"w{n}" for n in range(12)))))
    assert len(context.to_json()) < 15_000
    assert pickle.loads(pickle.dumps(context)).to_dict() == context.copy().to_dict() == context.to_dict()


def test_a_context_of_version_1_opens():
    stored = {"format": "realizer-context", "version": 1, "pronouns": True, "size": 9, "mentions": ["train"]}
    stored |= {"focus": [], "previous": {"dative": "pp"}, "heard": {}, "recent": {"dative": ["pp", 0]}}
    assert Context.from_dict(stored).to_dict() == stored | {"version": 2, "references": False, "things": []}
