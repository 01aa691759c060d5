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
