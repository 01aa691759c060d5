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
    ({"home": "Dalby", "away": "Norvik", "home_score": 1, "away_score": 1}, "Dalby tied 1–1 with Norvik at home"),
    ({"home": "Dalby", "away": "Norvik", "score": "2-1", "date": "2024-05-01"}, "Dalby hosted Norvik"),
    ({"student": "Ann Lee", "course": "Biology", "midterm": 78, "final": 86}, "86 on the final"),
    ({"show": "Cats", "section": "Stalls", "row": "F", "seat": 12}, "The ticket for Cats"),
    ({"date": "2024-03-01", "account": "Rent", "debit": 900, "posted_by": "al"}, "records a debit of 900"),
    ({"name": "Ann Lee", "occasion": "birthday", "gift_idea": "scarf", "budget": 60}, "The gift for Ann Lee"),
    ({"item": "Crib", "registry": "Target", "wanted": 2, "purchased": 1}, "a requested quantity of 2"),
    ({"tutor": "Ann Lee", "subjects": ["physics", "French"], "rate": 38, "online": True}, "Ann Lee charges 38"),
    ({"customer_id": "C1", "cart_items": 2, "cart_value": 67, "abandoned_at": "2024-08-14"}, "C1's cart"),
    ({"member_id": "M2", "title": "Dune", "checked_out": "2024-04-01", "due": "2024-04-22"}, "The loan of Dune"),
    ({"fuel_card": "FC-1", "truck": "Unit 2", "litres": 240, "cost": 372}, "charged to fuel card FC-1"),
    ({"customer": "Oak Ltd", "current": 120, "1-30 days": 40, "31-60 days": 9}, "40 in the 1–30 day bracket"),
    ({"mrn": "048", "name": "Al Fox", "dob": "1956-11-02", "blood_type": "O+", "allergies": "latex"}, "allergic to"),
]


@pytest.mark.parametrize(("row", "expected"), CASES)
def test_a_record_is_told_in_its_own_sense(row: dict[str, object], expected: str) -> None:
    assert expected in Realizer(today="2026-12-26").realize(Table(row))
