"""What keeps a text true: its subject, its tense, and the capitals and articles of its values."""

import pytest

from realizer import Realizer, Table

REALIZER = Realizer(genre="text", today="2026-06-01")
POET = {"name": "Ida Brandt", "occupation": "poet"}

# A table, what its text must hold, and what it must not.
SUBJECTS = {
    "a client is not made of anything": (
        {"client": "Basil Moy", "material": "slate", "ridges": 4, "flashed": True},
        "The record for client Basil Moy",
        "made of",
    ),
    "an address was not swept": (
        {"address": "3 Elm Row", "flue": "steel", "swept_on": "2026-03-02", "cowl": "none fitted"},
        "sweeping date is March 2, 2026",
        "was swept",
    ),
    "a bank was not opened": (
        {"bank": "Dalby Savings", "opened_on": "2026-03-02", "lock_period": "long", "payout": "yearly"},
        "the record for Dalby Savings",
        "Savings was opened",
    ),
    "a record with nothing to show fronts its name": (
        {"scout": "Finn Moy", "patrol": "Otters", "knot": "bowline", "whistle": "brass"},
        "In the record for scout Finn Moy, the patrol is Otters",
        "its",
    ),
    "a person who is described stays the subject": (
        {"scout": "Finn Moy", "age": 12, "patrol": "Otters", "knot": "bowline"},
        "Finn Moy is 12 years old",
        "record",
    ),
    "a row of a survey is a person": (
        {"age": 45, "sex": "female", "smoker": "yes", "region": "southwest"},
        "This person",
        "record",
    ),
    "a thing stays the subject": (
        {"gadget": "kettle", "material": "steel", "weight_kg": 1.2, "spout": "narrow"},
        "The kettle",
        "record",
    ),
    "an occasion names nothing": (
        {"occasion": "prom", "chauffeur": "Reggie", "ribbons": 4, "bunting": "white"},
        "occasion is prom",
        "Prom",
    ),
    "an invoice is not made of anything": (
        {"invoice_number": "INV-7", "customer": "Ann Lee", "due_date": "2026-07-01", "total": 90, "material": "cedar"},
        "material is cedar",
        "made of",
    ),
    "a quarry is no person": ({"name": "Dalby Quarry", "instance of": "quarry", "employees": 90}, "a quarry", "who"),
}
TENSES = {
    "one who flourished long ago": (POET | {"floruit": "2nd century"}, "was a poet", "is a poet"),
    "a recent start with no end": (POET | {"employer": {"value": "Acme", "start time": 2019}}, "since 2019", "from"),
}
VALUES = {
    "a style": (POET | {"movement": "Baroque"}, "Baroque", "baroque"),
    "a people": ({"name": "Via Dalba", "instance of": "Roman road"}, "a Roman road", "roman"),
    "a nationality in the noun": (
        {"name": "Ida Brandt", "nationality": "Irish", "occupation": "Irish dancer"},
        "an Irish dancer",
        "Irish Irish",
    ),
    "a studio is no games": (
        {"name": "Moth", "instance of": "video game", "developer": "Heron Games"},
        "by Heron",
        "the",
    ),
    "an object": ({"name": "Plot A", "blemish": "cracked mirror", "rakes": 2}, "a cracked mirror", "is cracked"),
    "a stuff": ({"name": "Plot A", "roof": "felt", "rakes": 2}, "felt", "a felt"),
    "a count is no year": ({"name": "Plot A", "swept": 144, "raked": 12}, "144", "in 144"),
    "an uncertain year": (POET | {"date of death": "c. 712"}, "around 712", "in c."),
    "a name is singular by its head": ({"name": "Battle of the Dalby Hills", "instance of": "battle"}, "was", "were"),
    "an adverb in a relative clause": (
        {"name": "Tolu", "instance of": "tribe", "first appearance": "Annals"},
        "first appeared",
        "first,",
    ),
}
CASES = SUBJECTS | TENSES | VALUES


@pytest.mark.parametrize(("row", "said", "unsaid"), CASES.values(), ids=CASES)
def test_text_keeps_the_meaning(row, said, unsaid):
    text = REALIZER.realize(Table(row))
    assert said in text
    assert unsaid not in text


def test_the_full_name_does_not_come_back_after_the_surname():
    row = POET | {"birth place": "Kiel", "educated at": "Bonn", "spouse": "Jon Aas", "award received": "Reed Prize"}
    text = REALIZER.realize(Table(row | {"languages spoken": "Danish", "residence": "Oslo"}))
    assert text.count("Ida Brandt") == 1
    assert text.count("Brandt") > 2
