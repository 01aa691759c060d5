"""Checks, permits, results and readings are told as what they are, and rows that only resemble them are not."""

import pytest

from realizer import Realizer, Table

REALIZER = Realizer(genre="text", today="2026-06-15")

LOGS = {
    "a check": ({"forklift": "FL 2", "brakes_ok": True, "horn_ok": True}, "found the brakes in order"),
    "a drill": ({"building": "Annex", "evacuation_time_sec": 90, "occupants": 40}, "an evacuation time of 90 seconds"),
    "a motion": ({"motion": "Buy a bench", "proposed_by": "Ann Lee", "seconded_by": "Al Ray"}, "seconded by Al Ray"),
    "a permit": ({"holder": "Ann Lee", "water": "Elm Pond", "rods": 2}, "allows two rods"),
    "banknotes": ({"cashier": "Ann", "notes": 200, "coins": 14.5, "banked": True}, "200 in notes"),
    "a bout": ({"fencer": "Ann Lee", "opponent": "Jo Ash", "touches_scored": 4, "touches_received": 5}, "lost 4–5 to"),
    "gymnastics": ({"gymnast": "Ann Lee", "vault": 9.2, "bars": 8.5}, "8.5 on bars"),
    "a paddle": ({"put_in": "Ely", "take_out": "Upware", "portages": 1}, "went from Ely to Upware"),
    "snow": ({"location": "Top Hut", "new_snow_cm": 8, "base_cm": 90}, "8 cm of new snow"),
    "a speed test": ({"download_mbps": 80, "upload_mbps": 9, "ping_ms": 14}, "measured a download speed of 80 Mbps"),
    "an allergy": ({"name": "Ann Lee", "allergen": "sesame", "reaction": "hives"}, "is allergic to sesame"),
    "a candidate": (
        {"candidate": "Ann Lee", "office": "Treasurer", "votes": 9, "elected": True},
        "received nine votes",
    ),
}
LOOKALIKES = {
    "a jump is not swum": ({"name": "Ann Lee", "event": "long jump", "heat": 2, "lane": 4, "team": "Ely"}, "swam"),
    "a boat is no outing": ({"boat": "Tern", "crew": 4, "location": "Ely Marina", "hours": 900}, "outing"),
    "a cafe is no permit": ({"cafe": "Fig", "address": "3 Elm St", "tables": 9, "chairs": 30}, "permit"),
    "a van is no check": ({"vehicle": "Transit", "odometer": 900, "condition": "good", "location": "Ely"}, "check"),
    "a stall is no work": ({"permit_id": "P-2", "type": "vendor", "applicant": "Al Ray", "location": "Ely"}, "work"),
}


@pytest.mark.parametrize(("cells", "words"), LOGS.values(), ids=LOGS)
def test_a_log_is_told_in_the_words_of_its_kind(cells, words):
    assert words in REALIZER.realize(Table(cells))


@pytest.mark.parametrize(("cells", "word"), LOOKALIKES.values(), ids=LOOKALIKES)
def test_a_similar_row_is_not_taken_for_a_log(cells, word):
    assert word not in REALIZER.realize(Table(cells))
