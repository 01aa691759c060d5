import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from realizer.discourse.context import Context
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm, Pronoun
from realizer.realization import Realization

LEXICON = Lexicon()
ADA = {"name": "Ada", "gender": "female"}
BOB = {"name": "Bob", "gender": "male"}
CAR = {"noun": "car", "det": "the"}


def said(form, *constructions):
    return Realization("", 0.0, form=LogicalForm.from_dict(form), constructions=constructions)


def see(agent, theme=None, **keys):
    return {"verb": "see", "agent": agent, **({"theme": theme} if theme else {}), **keys}


def knows(context, entity):
    return context.has_mentioned(LogicalForm.from_dict(entity), LEXICON)


MENTIONS = {
    "a noun in a form": (see("I", CAR), CAR, True),
    "another noun": (see("I", CAR), {"noun": "bus"}, False),
    "an id under other words": (see(ADA | {"id": 7}), {"noun": "writer", "id": 7}, True),
    "a plural in text": ("Where are the children?", {"noun": "child"}, True),
    "a compound's head": ("I lost my card.", {"noun": "credit card"}, True),
    "a possessive name": ("Is that Ada Byron's?", {"name": "Ada Byron"}, True),
    "an accent typed apart": ("Which cafe\u0301?", {"noun": "café"}, True),
    "half a name": ("Is that Ada?", {"name": "Ada Byron"}, False),
}


@pytest.mark.parametrize(("turn", "entity", "known"), MENTIONS.values(), ids=MENTIONS)
def test_mentions(turn, entity, known):
    context = Context()
    context.hear(turn)
    assert knows(context, entity) is known


HEARD = {
    "Can you send me the bill?": "np",
    "She gave the dog a bone.": "np",
    "Show Ada your ticket": "np",
    "Please send the bill to my office.": "pp",
    "He gave it to Ada.": "pp",
    "Tell him to leave.": None,
    "I sent a man to fix it.": None,
    "I want an email to my boss.": None,
    "Give me a pen. Thanks.": None,
    "": None,
}


@pytest.mark.parametrize(("text", "option"), HEARD.items())
def test_the_last_sentence_of_plain_text_gives_its_dative(text, option):
    context = Context()
    context.hear(text)
    assert context.parallel("dative", "dialog") == option


def test_parallelism_follows_the_other_speaker_in_dialog_and_the_last_sentence_in_text():
    context = Context()
    context.hear({"verb": "give", "agent": "I", "theme": CAR, "recipient": "you", "dative": "pp"})
    context.record(said(see("I"), ("dative", "np")))
    assert (context.parallel("dative", "dialog"), context.parallel("dative", "text")) == ("pp", "np")


def test_priming_fades_after_ten_sentences():
    context = Context()
    context.record(said(see("I"), ("particle", "split")))
    context.hear("Yes. " * 9)
    assert context.primed("particle") == "split"
    context.hear("Yes.")
    assert context.primed("particle") is None


def test_a_realization_without_a_form_gives_its_words():
    context = Context(pronouns=True)
    context.record(Realization("Ada owns a car.", 0.0))
    assert knows(context, CAR)


def test_memory_is_bounded():
    context = Context(pronouns=True, size=20)
    for i in range(300):
        context.record(said(see({"name": f"n{i} {'x' * 5000}{i}", "id": f"{'y' * 5000}{i}"}, CAR)))
    assert len(context.to_json()) < 3000
    assert knows(context, CAR)
    assert not knows(context, {"name": "n0"})


def test_threads_lose_no_turn():
    context = Context(size=1000)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(context.hear, [f"w{i}" for i in range(400)]))
    assert len(context.to_dict()["mentions"]) == 400


WRITER = {"noun": "writer", "det": "the"}
RED_CAR = CAR | {"modifiers": ["red"]}
PRONOUNS = {
    "a name with its gender": ([see(ADA)], see("Ada"), "she"),
    "a name alone": ([see("Ada")], see("Ada"), ""),
    "a noun that has a gender": ([see({"noun": "king", "det": "a"})], see({"noun": "king", "det": "the"}), "he"),
    "a person of unknown gender": ([see(WRITER)], see(WRITER), ""),
    "an id": ([see(ADA | {"id": 1})], see(WRITER | {"id": 1}), "she"),
    "a thing": ([see("I", RED_CAR)], see("you", CAR), "it"),
    "things": ([see("I", CAR | {"plural": True})], see("you", CAR | {"plural": True}), "they"),
    "an owner": ([see(ADA)], see("I", {"noun": "car", "owner": "Ada"}), "she"),
    "two genders": ([see(ADA, BOB)], see("Bob", "Ada"), "he she"),
    "two women": ([see(ADA, {"name": "Eve", "gender": "female"})], see("Ada"), ""),
    "a rival of unknown gender": ([see(ADA, "Kim")], see("Ada"), ""),
    "a place is no rival": ([see(ADA, modifiers=[{"prep": "in", "object": "London"}])], see("Ada"), "she"),
    "a rival in the sentence": ([see(ADA)], {"verb": "say", "agent": "Kim", "complement": see("Ada")}, ""),
    "another car": ([see("I", CAR)], see("you", CAR | {"det": "a"}), ""),
    "a new detail": ([see("I", CAR)], see("you", RED_CAR), ""),
    "another number": ([see("I", CAR | {"count": 2})], see("you", CAR | {"count": 3}), ""),
    "a vocative": ([see(ADA)], see("I", vocative="Ada"), ""),
    "two sentences back": ([see(ADA), see("I")], see("Ada"), ""),
    "a chain keeps the gender": ([see(ADA), see("Ada"), see("Ada")], see("Ada"), "she"),
}


@pytest.mark.parametrize(("before", "form", "pronouns"), PRONOUNS.values(), ids=PRONOUNS)
def test_pronouns(before, form, pronouns):
    context = Context(pronouns=True)
    for earlier in before:
        context.record(Realization("", 0.0, form=context.prepare(LogicalForm.from_dict(earlier))))
    state = context.to_json()
    prepared = context.prepare(LogicalForm.from_dict(form))
    assert [node.word for node in prepared.walk() if isinstance(node, Pronoun) and node.id] == pronouns.split()
    assert context.to_json() == state


def test_pronouns_are_only_made_on_request():
    context, form = Context(), LogicalForm.from_dict(see(ADA))
    context.hear(form)
    assert context.prepare(form) is form


@pytest.fixture
def context():
    context = Context(pronouns=True, size=50)
    context.hear("Send me the café's bill.")
    context.record(said(see(ADA, RED_CAR), ("dative", "pp")))
    return context


def test_a_context_survives_saving_pickling_and_copying(context, tmp_path):
    context.save(tmp_path / "context.json")
    state, form = context.to_dict(), LogicalForm.from_dict(see("Ada"))
    for twin in (Context.load(tmp_path / "context.json"), pickle.loads(pickle.dumps(context)), context.copy()):
        assert twin.to_dict() == state
        assert twin.prepare(form).agent.word == "she"
        twin.hear("More.")
    assert context.to_dict() == state


DAMAGED = {
    "foreign": ({"format": "other"}, "expected the format 'realizer-context'"),
    "newer": ({"version": 3}, "version: expected a version from 1 to 2, found 3; upgrade realizer"),
    "things": ({"things": [{"id": None, "description": {"name": "Ada"}}]}, "things: expected an id and a noun"),
    "size": ({"size": 0}, "size: expected a whole number"),
    "mentions": ({"mentions": [1]}, "mentions: expected a list of words"),
    "focus": ({"focus": [{"key": "x"}]}, "focus: expected a list of referents"),
    "option": ({"heard": {"dative": ["np"]}}, "heard: expected an option"),
    "age": ({"recent": {"dative": ["np", "old"]}}, "recent: expected an option and an age"),
}


@pytest.mark.parametrize(("change", "message"), DAMAGED.values(), ids=DAMAGED)
def test_damaged_content_is_refused(context, change, message):
    with pytest.raises(InputError, match=message):
        Context.from_json(json.dumps(context.to_dict() | change))


def test_file_errors_name_the_file(context, tmp_path):
    (tmp_path / "cut.json").write_text(context.to_json()[:40])
    with pytest.raises(InputError, match=r"cut\.json.*invalid JSON.*start a new Context"):
        Context.load(tmp_path / "cut.json")
    with pytest.raises(InputError, match=r"none\.json: cannot read"):
        Context.load(tmp_path / "none.json")
    with pytest.raises(InputError, match=r"x\.json: cannot write"):
        context.save(tmp_path / "none" / "x.json")


@pytest.mark.parametrize(("method", "message"), [("hear", "turn: expected text"), ("record", "expected a Realization")])
def test_wrong_types_are_refused(method, message):
    with pytest.raises(InputError, match=message):
        getattr(Context(), method)(3)
