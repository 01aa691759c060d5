"""Everyday records of trades, farms, clubs and schools are told in their own sense."""

import pytest

from realizer import Realizer, Table

CASES = [
    ({"ewe_tag": "A7", "lambed_on": "2026-03-02", "lambs_born": 2}, "Ewe A7 gave birth to two lambs"),
    ({"sow": "Dot", "bornAlive": 9, "stillborn": 1, "farrowedOn": "2026-05-09"}, "one stillbirth"),
    ({"teacher": "Mr. Hale", "parent": "Ann Lee", "child": "Bo", "slot": "3:00 PM"}, "between Mr. Hale and Ann Lee"),
    ({"animal": "Pip", "species": "cat", "fosterCarer": "Ann Lee", "ageMonths": 5}, "Pip is a cat"),
    ({"renter": "Ann Lee", "boat_type": "tandem", "time_out": "09:00", "time_in": "11:00"}, "9:00 AM to 11:00 AM"),
    ({"lent_to": "Ann Lee", "what": "ladder", "since": "2026-05-01"}, "The ladder was lent to Ann Lee"),
    ({"client": "Ann Lee", "rooms": 2, "coats": 2, "labour": 300, "materials": 80}, "The quote for Ann Lee"),
    ({"premises": "Elm Cafe", "pest": "rats", "baitStations": 4, "technician": "Al Fox"}, "targeted rats"),
    ({"person": "Ann Lee", "dish": "rice salad", "serves": 8, "needsOutlet": False}, "is bringing rice salad"),
    ({"hunter": "Al Fox", "sex": "buck", "antler_points": 6}, "The buck was taken by Al Fox"),
]


@pytest.mark.parametrize(("row", "expected"), CASES)
def test_a_record_is_told_in_its_own_sense(row: dict[str, object], expected: str) -> None:
    assert expected in Realizer(today="2026-12-26").realize(Table(row))
