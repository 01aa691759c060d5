"""Columns that have no frame, said by the shape of their name."""

import pytest

from realizer import Realizer, Table
from realizer.tables.frames.guessing.templates import shaped_clauses
from realizer.tables.frames.words import shipped_words

SAID = [
    ("spaces_free", 37, "has 37 spaces free"),
    ("days_late", 19, "is 19 days late"),
    ("valid_for_years", 3, "is valid for three years"),
    ("expires_in_days", 5, "expires in five days"),
    ("next_service_mi", 79210, "next service is due at 79,210 miles"),
    ("receipt_no", "R-17", "receipt number"),
    ("pen", 7, "is in pen 7"),
    ("baked", 144, "has 144 baked"),
    ("hatched", 2022, "was hatched in 2022"),
    ("sap_gal", 420, "has 420 gallons of sap"),
    ("fuse_amps", 13, "has a 13-amp fuse"),
    ("butterfat_pct", 4.2, "has a butterfat content of 4.2%"),
    ("price_per_sq_ft", 612, "612 per square foot"),
    ("scoreOutOf20", 16, "has a score of 16 out of 20"),
    ("instructions", "Stack beside the shed", 'are "Stack beside the shed'),
    ("notice_posted", "2026-10-27", "notice was posted on October 27, 2026"),
    ("filters_changed", ["oil", "air"], "lists oil and air as filters changed"),
    ("rolls_over", False, "does not roll over"),
    ("brakes_ok", True, "brakes are OK"),
    ("manager_approved", False, "has not been approved by the manager"),
    ("hand_quilted", True, "is hand-quilted"),
    ("rooms", 6, "has six rooms"),
    ("attorneys", 14, "has 14 attorneys"),
]


@pytest.mark.parametrize(("column", "cell", "words"), SAID)
def test_a_column_is_said_by_its_shape(column, cell, words):
    assert words in Realizer().realize(Table({"name": "Zorvex", column: cell}))


def test_a_name_of_no_listed_shape_gets_no_clause():
    assert not list(shaped_clauses(["purple", "of", "the"], shipped_words()))


KEPT_MEANINGS = [
    ("returns", 611.75, "has returns of 611.75"),
    ("other_deductions", 398, "has other deductions of 398"),
    ("closed_sales", 84000, "has closed sales of 84,000"),
    ("closed_tickets", 8400, "has 8,400 closed tickets"),
    ("hours_billed", 118.25, "has 118.25 hours billed"),
    ("parts_total", 164, "has a parts total of 164"),
    ("no_claims_years", 6, "no-claims years"),
    ("tax_deductible", True, "is tax-deductible"),
    ("caffeine_after_noon", True, 'is marked "caffeine after noon'),
    ("watching_with", "Alex", "companion of Zorvex is Alex"),
    ("supplies", ["soap", "gloves"], "supplies of Zorvex are soap and gloves"),
    ("listed_on", "2024-07-13", "was listed on July 13, 2024"),
    ("allergies", ["penicillin", "latex"], "are penicillin and latex"),
]


@pytest.mark.parametrize(("column", "cell", "words"), KEPT_MEANINGS)
def test_a_column_keeps_its_meaning(column, cell, words):
    assert words in Realizer(frames={"version": 2, "like": "none"}).realize(Table({"name": "Zorvex", column: cell}))


@pytest.mark.parametrize(
    "first", [{"Timestamp": "3/14/2024 10:42:17"}, {"from_warehouse": "Reno", "to_warehouse": "Dallas"}]
)
def test_a_time_or_a_source_does_not_name_its_row(first):
    table = Table(first | {"units": 240, "status": "held", "sealed": True})
    assert Realizer(frames={"version": 2, "like": "none"}).realize(table).startswith("This record")


def test_two_people_take_a_plural_verb():
    table = Table({"Guest": "Uncle Ray and Aunt Bea", "Side": "Bride", "RSVP": "Yes", "Table": 7})
    assert Realizer().realize(table).startswith("Uncle Ray and Aunt Bea are")


def test_a_perfect_with_a_bare_object_is_denied_as_a_perfect():
    frames = {"version": 2, "frames": {"through": "has cleared customs"}}
    assert "has not cleared customs" in Realizer(frames=frames).realize(Table({"name": "Zorvex", "through": False}))
