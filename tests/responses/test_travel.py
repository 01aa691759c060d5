from pathlib import Path

import pytest

from realizer import Realizer
from realizer.responses import Responses

TRAVEL = Responses.travel()
FORMS = Responses(Path(__file__).with_name("travel-version-1.yaml"))  # the same assistant, all in forms
# For each variant's example, the text; a tuple where the grammar may choose.
SAID = {
    "utter_greet": [("Hello! Ana, how can I help you?", "Hello! How can I help you, Ana?")],
    "utter_ask_destination": ["Where would you like to go?"],
    "utter_ask_origin": [("Which airport are you flying from?", "From which airport are you flying?")],
    "utter_ask_day": ["When do you want to fly to Denver?"],
    "utter_ask_passengers": ["How many people are traveling?"],
    "utter_ask_seat": ["Would you prefer a window seat or an aisle seat?"],
    "utter_flights_found": [
        "I am sorry. There are no flights from Boston to Denver on March 5, 2027.",
        "I found three flights from Boston to Denver.",
    ],
    "utter_cheapest": ["The cheapest flight leaves at 6:45 AM and costs $189.50."],
    "utter_airlines": ["Delta, United, and easyJet fly to Lisbon."],
    "utter_compare": ["The train is €40 cheaper than the flight."],
    "utter_confirm": ["Should I book two seats for $1,234.50?"],
    "utter_booked": ["Your booking is confirmed. Your confirmation code is QX7-22B."],
    "utter_send_receipt": ["I sent you a receipt."],
    "utter_send_documents": [("I will send the itinerary to Ana and Lee.", "I will send Ana and Lee the itinerary.")],
    "utter_flight_status": [
        "Your flight has been canceled. We can offer you a full refund.",
        "Your flight is 20 minutes late.",
        "Your flight is on time.",
    ],
    "utter_boarding": ["Your flight, which leaves at 6:30 PM, is boarding at Gate B12."],
    "utter_baggage": ["Your ticket includes one bag of up to 23 kg."],
    "utter_bag_fee": ["The airline will charge you $45 for the second bag."],
    "utter_refundable": ["Yes, it is.", "No, this ticket cannot be refunded."],
    "utter_cancel_policy": [
        (
            "If you cancel before February 26, 2027, you will receive a full refund.",
            "You will receive a full refund if you cancel before February 26, 2027.",
        )
    ],
    "utter_hotels_found": ["There is one hotel near Union Station."],
    "utter_amenities": ["Hotel Avenida has a pool, a gym, and an airport shuttle."],
    "utter_room_booked": [
        ("I have booked you a room at Hotel Avenida.", "I have booked a room for you at Hotel Avenida.")
    ],
    "utter_bring_documents": ["Please bring your passport and your boarding pass."],
    "utter_checking": ["Let me check your booking."],
    "utter_not_found": ['I could not find "Atlantis."'],
    "utter_default": ["I did not understand that. Could you say it again?"],
    "utter_goodbye": [("Have a good trip, Ana!", "Ana, have a good trip!")],
}


@pytest.mark.parametrize("responses", [TRAVEL, FORMS], ids=["lines", "forms"])
@pytest.mark.parametrize("name", FORMS)
def test_every_response_reads_well(responses, name):
    for slots, accepted in zip(FORMS.examples(name), SAID[name], strict=True):
        text = Realizer().realize(responses.fill(name, slots).forms)
        assert text in (accepted if isinstance(accepted, tuple) else (accepted,))
        assert responses.say(name, slots) == (text, FORMS.fill(name, slots).extras)


def test_the_lines_take_under_a_third_of_the_forms_length():
    lines, forms = (Path(each.files[0].name).read_text(encoding="utf-8").count("\n") for each in (TRAVEL, FORMS))
    assert list(TRAVEL) == list(FORMS)
    assert lines * 3 <= forms
