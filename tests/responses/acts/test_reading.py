import copy
import json
import re

import pytest

from realizer import InputError, Realizer
from realizer.responses.acts import ActRealizer
from realizer.serve import ConvLabNLG

AREA = {"intent": "inform", "domain": "hotel", "slot": "area", "value": "east"}
BYE = {"intent": "bye", "domain": "general", "slot": ""}
SHAPES = {
    "lists": [["inform", "hotel", "area", "east"], ["bye", "general", "", ""]],
    "older tuples": [("Inform", "Hotel", "Area", "east"), ("bye", "general", "none", "none")],
    "SGD's names": [["INFORM", "Hotels_1", "area", ["east"]], ["GOODBYE", "Hotels_1", "", []]],
    "mappings": [AREA, BYE],
    "unified": {"categorical": [], "non-categorical": [AREA | {"start": 0, "end": 4}], "binary": [BYE]},
    "by domain and intent": {"Hotel-Inform": [["Area", "east"]], "general-bye": []},
}


@pytest.mark.parametrize("action", SHAPES.values(), ids=SHAPES)
def test_every_shape_of_act(action):
    assert ConvLabNLG().generate(action, context=["ignored"]) == "The hotel is in the east. Have a great day."


def test_no_acts_give_no_text():
    nlg = ConvLabNLG()
    assert nlg.generate([]) == nlg.generate({"categorical": [], "non-categorical": [], "binary": []}) == ""


BAD = {
    "unknown intent": ([["dance", "hotel", "area", "east"]], "add one named 'hotel-dance' or 'dance'"),
    "three fields": ([["inform", "hotel", "area"]], "action[0]: expected [intent, domain, slot, value]"),
    "no intent": ([{"slot": "area"}], "action[0]: expected an intent"),
    "unknown key": (AREA | {"values": []}, "unknown key 'values'"),
    "unknown kind": ({"categoricals": [AREA]}, "or DOMAIN-INTENT as a key"),
    "a form as a value": ([AREA | {"value": {"verb": "go"}}], "action[0]: expected a string"),
    "text": ("inform(area=east)", "expected a list or a mapping"),
    "too many": ([["inform", "hotel", f"slot{n}", "x"] for n in range(201)], "expected at most 200 acts"),
}


@pytest.mark.parametrize(("action", "message"), BAD.values(), ids=BAD)
def test_bad_acts_name_their_place(action, message):
    with pytest.raises(InputError, match=re.escape(message)):
        ActRealizer().realize(action)


def test_a_conversation_goes_through_the_cache_of_convlabs_server():
    first, second = ConvLabNLG(), ConvLabNLG()
    empty = second.to_cache()
    first.generate([AREA])
    second.from_cache(json.loads(json.dumps(first.to_cache())))
    assert second.to_cache() == first.to_cache() != empty
    second.from_cache(None)
    assert second.to_cache() == empty


def test_values_stay_text_in_a_page(say):
    text = say("shop: inform note=<b>hi</b>", realizer=Realizer(output="html"))
    assert "&lt;b&gt;hi" in text and "<b>" not in text


COSTS = {"verb": "cost", "agent": {"noun": "ticket", "det": "the"}, "theme": {"money": "$price"}}
OWN = {
    "train-inform": COSTS,
    "bye": {"text": "Bye!"},
    "request-area": {"text": "Which part of town?"},
    "dance": {"text": "Let us dance."},
}
WITH_OWN = {
    "the rest is still said": (
        "train: bye; inform price=12, day=Monday",
        "The ticket costs $12. The train leaves on Monday. Bye!",
    ),
    "a value that does not fit": ("train: inform price=free", "The price is free."),
    "in the turn's order": ("hotel: request area; inform choice=3", "I found 3 hotels for you. Which part of town?"),
    "an intent of your own": ("club: dance style=tango", "Let us dance. The style is tango."),
}


@pytest.mark.parametrize(("line", "text"), WITH_OWN.values(), ids=WITH_OWN)
def test_own_responses_come_first(acts, line, text):
    assert copy.deepcopy(ConvLabNLG({"version": 1, "responses": OWN})).generate(acts(line)) == text


SCHEMA = [
    {
        "service_name": "Kayaks_1",
        "slots": [
            {"name": "lnch_pt", "description": "The launch site for the trip"},
            {"name": "span", "description": "Length of the rental in hours"},
            {"name": "guide", "description": "A guide comes along", "possible_values": ["True", "False"]},
            {"name": "is_certified", "description": "Whether the user is certified"},
        ],
        "intents": [
            {"name": "FindTours", "description": "Look for tours"},
            {"name": "KYK2", "description": "Rent a kayak for a day", "is_transactional": True},
        ],
    }
]
WITH_SCHEMA = {
    "a name that is no English": ("inform lnch_pt=Pier 4", "The launch site is Pier 4."),
    "a unit": ("inform span=3", "The span is 3 hours."),
    "a yes or no": ("request guide", "Would you like a guide?"),
    "a fact about the user": ("request is_certified", "Are you certified?"),
    "what is searched for": ("inform_count count=2", "I found 2 tours for you."),
    "an intent": ("offer_intent intent=KYK2", "Would you like to rent a kayak?"),
    "what failed": ("notify_failure", "Sorry, I could not rent the kayak."),
}


@pytest.mark.parametrize(("line", "text"), WITH_SCHEMA.values(), ids=WITH_SCHEMA)
def test_a_schema_says_what_names_do_not(say, line, text):
    assert say(f"Kayaks_1: {line}", schema=SCHEMA) == text


def test_a_schema_file_is_its_list(say, tmp_path):
    (path := tmp_path / "schema.json").write_text(json.dumps(SCHEMA))
    assert say("kayaks: inform span=3", schema=path) == "The span is 3 hours."


BAD_SCHEMAS = {
    "no list": (3, "schema: expected a list, got 3"),
    "no name": ([{"slots": []}], "schema[0].service_name: expected a string"),
    "a slot as text": ([{"service_name": "A", "slots": ["x"]}], "schema[0].slots[0]: expected a mapping"),
}


@pytest.mark.parametrize(("schema", "message"), BAD_SCHEMAS.values(), ids=BAD_SCHEMAS)
def test_a_bad_schema_names_its_place(schema, message):
    with pytest.raises(InputError, match=re.escape(message)):
        ActRealizer(schema=schema)
