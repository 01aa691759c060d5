import re

import pytest

from neural.acts.encoding import encode
from neural.acts.ties import Ties, learn_ties
from neural.acts.writer import shipped_writer
from neural.recipe.act_data import aligned
from realizer import Realizer
from realizer.responses.acts import ActRealizer
from realizer.responses.acts.meaning.reading import read_acts
from realizer.responses.acts.meaning.turn import plan_turn

BUS = [["confirm", "Buses_1", "from_location", "Reno"], ["confirm", "Buses_1", "to_location", "Boise"]]
NO_PETS = [["inform", "Homes_1", "pets_allowed", "False"]]
PETS = [["inform", "Homes_1", "pets_allowed", "True"]]
ASK = [["request", "Restaurants_1", "cuisine", ""]]
FAILED = [["notify_failure", "Restaurants_1", "", ""], ["req_more", "Restaurants_1", "", ""]]
ONE = [["inform_count", "Hotels_1", "count", "1"], ["offer", "Hotels_1", "hotel_name", "Alba"]]


def sample(acts, text):
    encoded = encode(plan_turn(read_acts(acts), False, {}))
    return encoded, aligned(encoded, text)


RIGHT = {
    "a journey": (BUS, "Please confirm: a bus from Reno to Boise."),
    "a no": (NO_PETS, "Pets are not allowed."),
    "a request": (ASK, "What type of food would you like?"),
    "a failure": (FAILED, "Sorry, I was unable to make the reservation. Can I help you with anything else?"),
}
WRONG = {
    "swapped": (BUS, "Please confirm: a bus from Boise to Reno.", "does not stand before"),
    "a value left out": (BUS, "Please confirm: a bus from Reno.", "'Boise' is said 0 times"),
    "another domain's noun": (BUS, "Please confirm: a flight from Reno to Boise.", "nothing accounts for 'flight'"),
    "no force": (BUS, "It is a bus from Reno to Boise.", "nothing says confirm"),
    "no as yes": (NO_PETS, "Pets are allowed.", "is not said as no"),
    "yes as no": (PETS, "Pets are not allowed.", "is not said as yes"),
    "another slot": (ASK, "What time would you like?", "nothing asks for 'cuisine'"),
    "a failure as a success": (FAILED, "I made the reservation. Anything else?", "nothing says failure"),
    "the question first": (FAILED, "Anything else? I was unable to make the reservation.", "the question is not last"),
    "agreement": (ONE, "I found 1 hotels. How about Alba?", "does not agree"),
}


@pytest.mark.parametrize(("acts", "text"), RIGHT.values(), ids=RIGHT)
def test_the_check_passes_a_right_text(acts, text):
    assert shipped_writer().faults(*sample(acts, text)) == []


@pytest.mark.parametrize(("acts", "text", "fault"), WRONG.values(), ids=WRONG)
def test_the_check_finds_a_wrong_text(acts, text, fault):
    assert fault in "; ".join(shipped_writer().faults(*sample(acts, text)))


@pytest.fixture(scope="module")
def speaker():
    return ActRealizer(realizer=Realizer(backend="neural"))


def test_the_network_copies_values_that_it_has_not_seen(speaker):
    acts = [["offer", "Restaurants_9", "restaurant_name", "Ærø Zxq"], ["offer", "Restaurants_9", "city", "Uig"]]
    said = speaker.say(acts)
    assert said.writer == "network" and re.search("Ærø Zxq.*Uig|Uig.*Ærø Zxq", said.text)


def test_a_slot_is_known_by_its_meaning_and_not_its_name(speaker):
    assert speaker.say([["request", "Restaurants_9", "location", ""]]).writer == "network"


UNCOVERED = {
    "a domain": [["offer", "Kayaks_1", "price", "$5"]],
    "a slot": [["inform", "Hotels_1", "has_sauna", "False"]],
}


@pytest.mark.parametrize("acts", UNCOVERED.values(), ids=UNCOVERED)
def test_what_training_did_not_cover_goes_to_the_planner(speaker, acts):
    assert speaker.say(acts) == (ActRealizer().realize(acts), "planner")


def test_a_text_that_adds_a_name_is_not_trained_on():
    assert sample(BUS, "Please confirm: a Greyhound bus from Reno to Boise.")[1] is None


def test_a_word_is_tied_to_what_accounts_for_it_and_not_to_its_company(tmp_path):
    flight = [[intent, "Flights_1", slot, value] for intent, _, slot, value in BUS]
    buses = [sample(BUS, "Please confirm: a bus from Reno to Boise.")] * 400
    flights = [sample(flight, "Please confirm: a flight from Reno to Boise.")] * 100
    learn_ties(buses + flights).save(tmp_path)
    words = Ties.load(tmp_path).words(buses[0][0])
    assert "bus" in words and "flight" not in words
