import copy
import re

import pytest

from realizer import InputError
from realizer.serve import ConvLabNLG


@pytest.fixture(scope="module")
def nlg():
    return ConvLabNLG()


def acts(text):
    return [act.split(",") for act in text.split(";")]


AREA = {"intent": "inform", "domain": "hotel", "slot": "area", "value": "east"}
BYE = {"intent": "bye", "domain": "general", "slot": ""}
SHAPES = {
    "lists": [["inform", "hotel", "area", "east"], ["bye", "general", "", ""]],
    "older tuples": [("Inform", "Hotel", "Area", "east"), ("bye", "general", "none", "none")],
    "mappings": [AREA, BYE],
    "unified": {"categorical": [], "non-categorical": [AREA | {"start": 0, "end": 4}], "binary": [BYE]},
    "by domain and intent": {"Hotel-Inform": [["Area", "east"]], "general-bye": []},
}


@pytest.mark.parametrize("action", SHAPES.values(), ids=SHAPES)
def test_every_shape_of_act(nlg, action):
    assert nlg.generate(action, context=["ignored"]) == "The area of the hotel is east. Goodbye."


SAID = {
    "a count": ("inform,train,choice,one", "I found one train."),
    "no count": ("inform,train,choice,several", "I found several trains."),
    "no": ("inform,hotel,parking,no", "The hotel does not have parking."),
    "any value": ("inform,hotel,area,dontcare", "The area of the hotel does not matter."),
    "a request": ("Request,Hotel,Area,?", "What area would you like for the hotel?"),
    "a choice": ("select,,day,Monday;select,,day,Friday", "Would you prefer Monday or Friday as the day?"),
    "a booking": ("book,hotel,ref,X1", "I have booked the hotel. The reference number is X1."),
    "the name comes first": ("recommend,,food,Thai;recommend,,name,Sala", "I recommend Sala. The cuisine is Thai."),
    "constraints fail together": (
        "NoOffer,Hotel,Area,east;NoOffer,Hotel,Stars,5",
        "I could not find a matching hotel. The requested area is east. The requested star rating is 5.",
    ),
}


@pytest.mark.parametrize(("action", "text"), SAID.values(), ids=SAID)
def test_built_in_responses(nlg, action, text):
    assert nlg.generate(acts(action)) == text


def test_a_user_asks_and_wishes():
    text = ConvLabNLG(is_user=True).generate(acts("inform,hotel,area,east;request,hotel,phone,"))
    assert text == "The area of the hotel should be east. What is the phone number?"


INTENTS = "inform request nobook reqmore book bye thank welcome greet recommend select offerbook offerbooked nooffer"


@pytest.mark.parametrize("intent", INTENTS.split())
@pytest.mark.parametrize("domain", ["hotel", "booking", "general"])
def test_no_slot_or_value_is_dropped(nlg, intent, domain):
    pairs = [("name", "v1"), ("stars", "v2"), ("parking", "v3"), ("choice", "v4"), ("pet policy", "v5"), ("", "v6")]
    pairs += [("pet policy", "<b>{0}</b>"), ("book people", "3 or more"), ("view", "")]
    text = nlg.generate([[intent, domain, slot, value] for slot, value in pairs])
    assert [word for word in ["pet policy", "view", *(value for _, value in pairs)] if word not in text] == []


def test_own_responses_come_first_and_the_rest_is_still_said():
    costs = {"verb": "cost", "agent": {"noun": "ticket", "det": "the"}, "theme": {"money": "$price"}}
    nlg = copy.deepcopy(ConvLabNLG({"version": 1, "responses": {"train-inform": costs, "bye": {"text": "Bye!"}}}))
    text = nlg.generate(acts("inform,train,price,12;inform,train,day,Monday;bye,general,,"))
    assert text == "The ticket costs $12. The day of the train is Monday. Bye!"
    assert nlg.generate(acts("inform,train,price,free")) == "The price of the train is free."


def test_no_acts_give_no_text(nlg):
    assert nlg.generate([]) == nlg.generate({"categorical": [], "non-categorical": [], "binary": []}) == ""


BAD = {
    "unknown intent": (acts("dance,hotel,area,east"), "add one named 'hotel-dance' or 'dance'"),
    "three fields": (acts("inform,hotel,area"), "action[0]: expected [intent, domain, slot, value]"),
    "no intent": ([{"slot": "area"}], "action[0]: expected an intent"),
    "unknown key": (AREA | {"values": []}, "unknown key 'values'"),
    "unknown kind": ({"categoricals": [AREA]}, "or DOMAIN-INTENT as a key"),
    "a form as a value": ([AREA | {"value": {"verb": "go"}}], "action[0]: expected a string"),
    "text": ("inform(area=east)", "expected a list or a mapping"),
}


@pytest.mark.parametrize(("action", "message"), BAD.values(), ids=BAD)
def test_bad_acts_name_their_place(nlg, action, message):
    with pytest.raises(InputError, match=re.escape(message)):
        nlg.generate(action)
