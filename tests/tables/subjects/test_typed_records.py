"""Records as developers type them: each fact is said of the right thing, once, and in plain English."""

import pytest

from realizer import Realizer, Table
from realizer.tables import check

REALIZER = Realizer(genre="text", today="2026-06-15")

SAID = {
    "a happening is not the thing that it concerns": (
        {"van_id": "V-3", "driver": "Al Ray", "odometer": 900, "gallons": 12, "price_per_gallon": 3.2},
        "The fill-up for van V-3",
    ),
    "a visit is not its visitor's host": (
        {"campaign": "Save Elm Pond", "volunteer": "Ann Lee", "doors_knocked": 8, "signatures": 5},
        "The record for Save Elm Pond",
    ),
    "a deed with a number": ({"pour_id": "C-2", "project": "Elm Yard", "slump_mm": 90}, "Pour C-2"),
    "a common noun": ({"tool": "Socket wrench", "tolerance_pct": 3}, "The socket wrench"),
    "a plural owner": ({"tenant": "Elm Opticians", "monthly_rent": 900, "deposit": 900}, "Opticians' lease"),
    "one day": (
        {"meeting": "Budget", "organizer": "Ann Lee", "start": "2026-05-06T14:00", "end": "2026-05-06T15:00"},
        "at 2:00 PM to 3:00 PM",
    ),
    "a period after a fee": ({"name": "Elm Court", "hoa_fee_monthly": 90}, "a monthly HOA fee of 90"),
    "millions": ({"name": "Elm Labs", "revenue_musd": 4.5}, "$4.5 million"),
    "minutes": ({"name": "Line A", "changeover_min": 20}, "20 minutes"),
    "cents": ({"claim_id": "C-1", "estimated_amount": 840.5}, "840.50"),
    "none": ({"name": "Elm Court", "damp": "none"}, "does not have damp"),
    "a collection": ({"name": "Tern", "crew": ["Al", "Bo"]}, "includes Al and Bo"),
    "a last time": ({"name": "Kiosk A", "last_refill": "2026-03-02"}, "last refill was on March 2"),
    "a disk": ({"model": "Air 3", "cpu": "M2", "ram_gb": 8, "storage": "1 TB SSD"}, "a 1 TB SSD"),
    "a failure": ({"run_id": "R-1", "status": "failed", "amount": 12}, "has failed and has"),
    "a stop inside quotation marks": ({"name": "Elm Court", "notes": "Call first"}, '"Call first."'),
    "a stay": (
        {
            "guest": "Al Ray",
            "hotel": "Elm Inn",
            "arrival": "2026-07-03",
            "departure": "2026-07-10",
            "room_type": "twin",
        },
        "runs from July 3, 2026, to July 10, 2026",
    ),
    "a noun that is a verb here": ({"name": "Elm Box", "trial_ends": "2026-09-01"}, "trial ends on September 1"),
    "a word with its noun": ({"queue": "emails", "consumers": 2}, "The emails queue"),
    "a time is no tally": ({"visitor": "Al Ray", "host": "Bo Ash", "left": "14:40"}, "left at 2:40 PM"),
}
UNSAID = {
    "an approval twice": ({"request_id": "R-1", "approved": True, "approved_by": "Al Ray"}, "has been approved"),
    "one of two currencies": (
        {"sender": "Al Ray", "recipient": "Bo Ash", "amount": 50, "send_currency": "GBP", "receive_currency": "INR"},
        "₹",
    ),
    "the noun of a similar product": (
        {"product": "Mouse M2", "brand": "Elm", "battery_life_months": 9, "wireless": True, "color": "red"},
        "headphones",
    ),
    "an article before an order": (
        {"permit_number": "B-1", "work_description": "Replace deck", "contractor": "Elm Ltd"},
        "a replace",
    ),
    "staff for cattle": ({"farm": "Elm Top", "animal": "sheep", "head_count": 40, "reason": "grazing"}, "employees"),
}


@pytest.mark.parametrize(("cells", "words"), SAID.values(), ids=SAID)
def test_a_record_says(cells, words):
    text = REALIZER.realize(Table(cells))
    assert words in text
    assert check(Table(cells), text).ok


@pytest.mark.parametrize(("cells", "words"), UNSAID.values(), ids=UNSAID)
def test_a_record_does_not_say(cells, words):
    assert words not in REALIZER.realize(Table(cells))
