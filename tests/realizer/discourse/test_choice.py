import json
import math
import pickle
import re

import pytest

from realizer.discourse.choice import Chooser
from realizer.discourse.context import Context
from realizer.discourse.features import paper_features, situation_of
from realizer.discourse.weights import SHIPPED, ChoiceModel, shipped_model
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm

LEXICON = Lexicon()
CHOOSER = Chooser(LEXICON, "dialog")
STORY = {"noun": "story", "det": "a"}
MAN = {"noun": "man", "det": "the"}
LEAVING = {"verb": "leave", "agent": "we", "tense": "past"}


def clause(verb, theme=STORY, **keys):
    return LogicalForm.from_dict({"verb": verb, "agent": {"name": "Ann", "id": 1}, "theme": theme, **keys})


def choose(form, chooser=CHOOSER, context=None):
    point = "dative" if form.recipient else "beneficiary" if form.beneficiary else "particle"
    return chooser.choose(point, form, context)


def chance(option, form, chooser=CHOOSER, context=None):
    return dict(choose(form, chooser, context).options).get(option, 0)


ALLOWED = {
    "give alternates": (clause("give", recipient="she"), "np pp", "to"),
    "email alternates": (clause("email", recipient="she"), "np pp", "to"),
    "donate has no double object": (clause("donate", recipient="she"), "pp", "to"),
    "express has no double object": (clause("express", recipient="she"), "pp", "to"),
    "an unknown verb takes to": (clause("frobnicate", recipient="she"), "pp", "to"),
    "a stated class opens the gate": (clause("frobnicate", recipient="she", verb_class="give-13.1-1"), "np pp", "to"),
    "a class with two words": (clause("frobnicate", recipient="she", verb_class="future_having-13.3"), "np pp", "to"),
    "no transfer": (clause("add", recipient={"noun": "list", "det": "the"}), "pp", "to"),
    "a verb of no transfer": (clause("compare", recipient="she"), "pp", "to"),
    "cost has no preposition": (clause("cost", {"money": 50}, recipient="you"), "np", "to"),
    "cost even with a pronoun": (clause("cost", "it", recipient="you"), "np", "to"),
    "a pronoun theme": (clause("give", "it", recipient=MAN), "pp", "to"),
    "two pronouns": (clause("send", "them", recipient="you"), "pp", "to"),
    "a reflexive theme": (clause("give", {"name": "Ann", "id": 1}, recipient=MAN), "pp", "to"),
    "a clause told": (clause("tell", LEAVING, recipient=MAN), "np", "to"),
    "a clause explained": (clause("explain", LEAVING, recipient=MAN), "pp", "to"),
    "a destination": (clause("take", recipient={"noun": "airport", "det": "the"}), "pp", "to"),
    "a city": (clause("send", recipient="Boston"), "pp", "to"),
    "a dative with a particle": (clause("hand", recipient="he", particle="over"), "pp", "to"),
    "a verb's own preposition": (clause("bestow", recipient="she"), "pp", "on"),
    "a recipient of buying": (clause("buy", recipient="she"), "np pp", "for"),
    "making a thing": (clause("make", {"noun": "sandwich", "det": "a"}, recipient="she"), "np pp", "for"),
    "making an offer": (clause("make", {"noun": "offer", "det": "a"}, recipient="she"), "np pp", "to"),
    "an idiom": (clause("give", {"noun": "birth"}, recipient="she"), "pp", "to"),
    "a clause given": (clause("give", LEAVING, recipient=MAN), "np", "to"),
    "the form overrules": (clause("donate", recipient="she", dative="np"), "np", "to"),
    "a beneficiary alternates": (clause("book", beneficiary="you"), "np pp", "for"),
    "a beneficiary of solving": (clause("solve", beneficiary="you"), "pp", "for"),
    "a beneficiary that is a thing": (clause("buy", beneficiary={"noun": "car", "det": "the"}), "pp", "for"),
    "a particle moves": (clause("turn", particle="off"), "joined split", ""),
    "a pronoun splits": (clause("turn", "it", particle="off"), "split", ""),
    "a clause follows the particle": (clause("find", LEAVING, particle="out"), "joined", ""),
    "a preposition never moves": (clause("look", "him", particle="after"), "joined", ""),
    "an inseparable verb": (clause("come", "it", particle="across"), "joined", ""),
}


@pytest.mark.parametrize("classifier", [True, False])
@pytest.mark.parametrize(("form", "options", "preposition"), ALLOWED.values(), ids=ALLOWED)
def test_only_grammatical_options_are_offered(form, options, preposition, classifier):
    choice = choose(form, Chooser(LEXICON, "dialog", classifier))
    probabilities = [probability for _, probability in choice.options]
    assert (sorted(dict(choice.options)), choice.preposition) == (options.split(), preposition)
    assert probabilities == sorted(probabilities, reverse=True)
    assert sum(probabilities) == pytest.approx(1)


def test_a_verb_has_one_indirect_object():
    assert CHOOSER.choose("beneficiary", clause("get", recipient="he", beneficiary="you")).options == (("pp", 1.0),)


def test_some_verbs_mark_the_theme():
    choice = choose(clause("inform", recipient="you"))
    assert (choice.options, choice.theme_preposition) == ((("np", 1.0),), "of")


def test_the_lexicon_overrules_the_corrections():
    verbs = {"zap": {"dative": "both"}, "give": {"dative": "pp", "preposition": "unto"}, "cost": {"dative": "both"}}
    chooser = Chooser(Lexicon({"verbs": verbs}), "text")
    assert chooser.gate("dative", "zap").options == chooser.gate("dative", "cost").options == ("np", "pp")
    assert chooser.gate("dative", "give")[:2] == (("pp",), "unto")


def test_a_lone_recipient_is_bare_for_some_verbs():
    verbs = ["tell", "ask", "pay", "fine", "explain", "say", "give"]
    assert [verb for verb in verbs if CHOOSER.takes_bare_recipient(verb)] == verbs[:4]


def long(noun):
    clause = {"verb": "arrive", "agent": {"gap": True}, "tense": "past", "modifiers": [{"prep": "in", "object": "May"}]}
    return {**noun, "modifiers": ["new", clause]}


LIKELIER = {
    "a pronoun recipient": ("np", clause("send", recipient="he"), clause("send", recipient=MAN)),
    "a long theme": ("np", clause("give", long(STORY), recipient=MAN), clause("give", recipient=MAN)),
    "a long recipient": ("pp", clause("give", recipient=long(MAN)), clause("give", recipient=MAN)),
    "a given recipient": (
        "np",
        clause("give", recipient={**MAN, "status": "given"}),
        clause("give", recipient={**MAN, "status": "new"}),
    ),
    "a long object": ("joined", clause("pick", long(STORY), particle="up"), clause("pick", particle="up")),
    "a pronoun beneficiary": ("np", clause("buy", beneficiary="you"), clause("buy", beneficiary=MAN)),
}


@pytest.mark.parametrize(("option", "more", "less"), LIKELIER.values(), ids=LIKELIER)
def test_known_tendencies_were_learned(option, more, less):
    assert chance(option, more) > chance(option, less)


def test_verbs_without_examples_follow_their_frames_and_their_length():
    verbs = ["lob", "tow", "disseminate", "donate"]
    assert not any(f"verb={verb}" in shipped_model().points["dative"].weights for verb in verbs[:3])
    lob, tow, disseminate, donate = (chance("np", clause(verb, recipient="he")) for verb in verbs)
    assert lob > tow > disseminate > donate == 0


@pytest.mark.parametrize("verb", ["whisper", "drag", "lower", "present"])
def test_a_double_object_that_is_not_on_record_is_graded_but_never_first(verb):
    likely, unlikely = clause(verb, long(STORY), recipient="you"), clause(verb, recipient=long(MAN))
    assert 0.5 > chance("np", likely) > chance("np", unlikely)
    assert choose(likely).doubtful
    assert 1 / (1 + math.exp(-sum(choose(likely).reasons.values()))) == pytest.approx(chance("np", likely))
    assert chance("np", clause(verb, "it", recipient="you")) == 0
    assert chance("np", likely, Chooser(LEXICON, "dialog", classifier=False)) == 0
    assert chance("np", likely, Chooser(Lexicon({"verbs": {verb: {"dative": "pp"}}}), "dialog")) == 0


def test_weights_of_version_1_keep_their_features_and_their_gate(tmp_path):
    point = {"bias": 0.0, "weights": {"verb class=escape": 1.0}, "rates": {"dialog": 0.5, "text": 0.5}, "attested": []}
    points = dict.fromkeys(("dative", "beneficiary", "particle"), point)
    (tmp_path / "old.json").write_text(json.dumps({"format": "realizer-choices", "version": 1, "points": points}))
    ChoiceModel.load(tmp_path / "old.json").save(tmp_path / "saved again.json")
    for name in ("old.json", "saved again.json"):
        chooser = Chooser(LEXICON, "dialog", model=tmp_path / name)
        assert choose(clause("pass", recipient="he"), chooser).reasons == {"verb class=escape": 1.0, "bias": 0.0}
        assert choose(clause("whisper", recipient="he"), chooser).options == (("pp", 1.0),)


def test_the_other_speakers_construction_primes():
    form, contexts = clause("send", recipient=MAN), [Context(), Context()]
    contexts[0].hear("I gave you a ring.")
    contexts[1].hear("I gave a ring to you.")
    assert chance("np", form, context=contexts[0]) > chance("np", form, context=contexts[1])


def test_the_reasons_add_up_to_the_probability():
    choice = choose(clause("send", recipient=MAN))
    assert 1 / (1 + math.exp(-sum(choice.reasons.values()))) == pytest.approx(dict(choice.options)["np"])
    assert re.search(r"^dative: .* \(by the classifier\)\n", str(choice))
    assert re.search(r"\d\.\d\d for (np|pp): verb=send$", str(choice), re.MULTILINE)


@pytest.mark.parametrize("genre", ["dialog", "text"])
def test_without_the_classifier_options_get_their_corpus_frequency(genre):
    baseline = Chooser(LEXICON, genre, classifier=False)
    rate = shipped_model().points["dative"].rates[genre]
    assert chance("np", clause("give", recipient="he"), baseline) == rate
    assert chance("np", clause("sell", recipient=long(MAN)), baseline) == rate


def test_the_papers_features():
    form = clause("give", {"noun": "bone", "det": "a", "plural": True, "modifiers": ["big", "old"]}, recipient="we")
    assert paper_features(situation_of("dative", form, "text", LEXICON, None)) == {
        "length difference": 3,
        f"verb class={LEXICON.verb_class('give')}": 1,
        "parallelism=None": 1,
        **{
            f"{role} {feature}={value}": 1
            for feature, values in {
                "pronominality": (False, True),
                "number": (True, True),
                "person": (3, 1),
                "definiteness": (False, True),
                "animacy": (False, True),
                "concreteness": (True, True),
                "givenness": ("new", "given"),
            }.items()
            for role, value in zip(("theme", "recipient"), values, strict=True)
        },
    }


STATED = {
    "hypernym": ({"hypernym": "person"}, "animate", True),
    "animate": ({"animate": True}, "animate", True),
    "concrete": ({"concrete": True}, "concrete", True),
    "status": ({"status": "given"}, "givenness", "given"),
}


@pytest.mark.parametrize(("keys", "field", "value"), STATED.values(), ids=STATED)
def test_a_node_overrules_the_lexicon(keys, field, value):
    plain, stated = (
        situation_of("dative", clause("give", theme, recipient="he"), "text", LEXICON, None).theme
        for theme in (STORY, STORY | keys)
    )
    assert getattr(plain, field) != getattr(stated, field) == value


def test_a_chooser_pickles_and_a_model_saves(tmp_path):
    form = clause("send", recipient=MAN)
    shipped_model().save(tmp_path / "model.json")
    assert choose(form, Chooser(LEXICON, "dialog", model=tmp_path / "model.json")) == choose(form)
    assert choose(form, pickle.loads(pickle.dumps(CHOOSER))) == choose(form)


DAMAGED = {
    "truncated": (lambda text: text[:500], "invalid JSON"),
    "foreign": (lambda text: '{"a": 1}', "expected the format 'realizer-choices'.*realizer dative train"),
    "newer": (lambda text: json.dumps(json.loads(text) | {"version": 3}), "found 3; upgrade realizer"),
    "not a number": (lambda text: re.sub(r'"bias": [^,]*', '"bias": NaN', text), "points.dative: expected a finite"),
}


@pytest.mark.parametrize(("damage", "message"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_model_is_refused(damage, message, tmp_path):
    (tmp_path / "model.json").write_text(damage(SHIPPED.read_text()))
    with pytest.raises(InputError, match=f"model.json.*{message}"):
        ChoiceModel.load(tmp_path / "model.json")
