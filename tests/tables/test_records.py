"""Everyday records: their columns, values, subjects, kinds and prose."""

import io
import re

import pytest

from realizer import InputError, Realizer, Table
from realizer.inputs.files import load_tables

TODAY = "2026-06-15"
REALIZER = Realizer(genre="text", today=TODAY)


def described(table, realizer=REALIZER):
    return realizer.rank(table if isinstance(table, Table) else Table(table), n=1)[0].derivation


def sheet(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return [described(table) for table in load_tables(tmp_path / name)]


VALUES = {
    "a rate in brackets": ("Milk Yield (L/day)", 22.5, "Lumo has a milk yield of 22.5 liters per day."),
    "a price for a unit": ("Tariff ($/kWh)", 0.16, "Lumo has a tariff of $0.16 per kWh."),
    "a count in a period": ("visits_this_month", 11, "Lumo has 11 visits this month."),
    "an amount of stuff": ("filament_grams", 46, "Lumo has 46 grams of filament."),
    "pay with its cents": ("gross_pay", 410.5, "Lumo has a gross pay of 410.50."),
    "time spent on something": ("restSeconds", 90, "Lumo has 90 seconds of rest."),
    "an errand": ("deliver_to", "Edith Marlowe", "Lumo should be delivered to Edith Marlowe."),
    "numbers that count nothing": ("nice_classes", [4, 35], "The nice classes of Lumo are 4 and 35."),
    "a flag for a finding": ("incidentReported", False, "Lumo does not have an incident reported."),
    "a flag with a letter": ("e_filed", True, "Lumo was e-filed."),
    "a type that is an adjective": ("type", "large", "The type of Lumo is large."),
    "a heart rate is no hours": ("avg_hr", 152, "The average HR of Lumo is 152."),
    "a day of play": ("played_on", "2020-05-04", "Lumo was played on May 4, 2020."),
    "a share done": ("% Complete", 60, "Lumo is 60% complete."),
    "a last day": ("Drink By", 2030, "Lumo has a drink-by date of 2030."),
    "a flag for an outcome": ("customsCleared", False, "Lumo's customs have not been cleared."),
    "a flag for a state": ("Seal Intact", True, "Lumo's seal is intact."),
    "a flag for the future": ("willBeRecorded", True, "Lumo will be recorded."),
    "a flag for a need": ("needsVisa", False, "Lumo does not need a visa."),
    "a place that is no name": ("location", "Loading dock", "Lumo is located in the loading dock."),
    "a unit at the end": ("weight_kg", 1250, "Lumo weighs 1,250 kg."),
    "a unit in camel case": ("rotorSpanMm", 410, "Lumo has a rotor span of 410 mm."),
    "a unit in brackets": ("Output (MW)", 1218, "Lumo has an output of 1,218 MW."),
    "a unit that is a noun": ("shelf_life_days", 1, "Lumo has a shelf life of one day."),
    "days that are counted": ("rest_days", 3, "Lumo has three rest days."),
    "a minimum, and no minutes": ("temp_min", 2.8, "Lumo has a minimum temperature of 2.8."),
    "millions, and no meters": ("backlog_usd_millions", 4.2, "Lumo has a backlog of $4.2 million."),
    "a rate": ("rate_eur_per_hour", 45, "Lumo has a rate of €45 per hour."),
    "a share": ("uptake_pct", 12, "Lumo has an uptake of 12%."),
    "money": ("price_usd", 1280.5, "Lumo costs $1,280.50."),
    "a debt": ("Cost ($)", -40, "Lumo has a cost of -$40."),
    "a currency after its number": ("price", "4.5 EUR", "Lumo costs €4.50."),
    "a unit in the cell": ("height", "1.83 metre", "Lumo has a height of 1.83 metres."),
    "a duration": ("duration", "PT1H30M", "Lumo lasts 1 hour 30 minutes."),
    "the noise of a float": ("depth", "0.30000000000000004", "Lumo has a depth of 0.3."),
    "an exponent": ("population", "5.2E+04", "Lumo has a population of 52,000."),
    "none of something": ("complaints", 0, "Lumo has no complaints."),
    "a code": ("batch", "20417", "The batch of Lumo is 20417."),
    "a code that looks like a month": ("model", "1100-12", "The model of Lumo is 1100-12."),
    "a year in the name": ("Output, 2004", 5200, "Lumo had an output of 5,200 in 2004."),
    "a printed date": ("founded", "Mar 04 1997", "Lumo was founded on March 4, 1997."),
    "a rough date": ("founded", "circa 1450", "Lumo was founded around 1450."),
    "seconds since 1970": ("inspected_at", 1709303400, "Lumo was inspected on March 1, 2024, at 2:30 PM UTC."),
    "a time of day": ("opens", "06:50", "Lumo opens at 6:50 AM."),
    "a time that may be either": ("closes", "10:00", "Lumo closes at 10:00."),
    "a flag as a digit": ("has_sauna", 1, "Lumo has a sauna."),
    "a flag as a letter": ("is_waterproof", "N", "Lumo is not waterproof."),
    "a flag with a phrase": ("safe to drink", True, "Lumo is safe to drink."),
    "snake case": ("tender", "debit_card", "The tender of Lumo is a debit card."),
    "a user name": ("username", "big_cat", "The username of Lumo is big_cat."),
    "a list with no spaces": ("toppings", "basil,olives", "Lumo is topped with basil and olives."),
    "an adjective": ("finish", "Matte", "Lumo has a matte finish."),
    "whole sentences": (
        "verdict",
        "We would buy it again tomorrow.",
        'The verdict of Lumo is "We would buy it again tomorrow."',
    ),
}


@pytest.mark.parametrize(("slot", "value", "text"), VALUES.values(), ids=VALUES)
def test_value(slot, value, text):
    assert described({"name": "Lumo", slot: value}).text == text


SUBJECTS = {
    "a party to a dealing": (
        {"customer": "Ann Lee", "rope": "hemp", "coils": 2, "tarred": True},
        ("customer",),
        "the record for customer Ann Lee",
    ),
    "a thing with its code": ({"Machine": "VM-14", "Placed At": "Elm Hall", "zorp": 3}, ("Machine",), "machine VM-14"),
    "a name after a year": ({"prize_year": 1931, "full_name": "Ida Brandt"}, ("full_name",), "Ida Brandt"),
    "two parts of a name": ({"term": 3, "firstname": "Tom", "lastname": "Veld"}, ("firstname", "lastname"), "Tom Veld"),
    "last name first": ({"name": "Brandt, Ida", "occupation": "poet"}, ("name",), "Ida Brandt"),
    "a shouted name": ({"name": "IDA BRANDT", "occupation": "poet"}, ("name",), "Ida Brandt"),
    "a code with its noun": ({"kiln_id": "K-7", "firings": 12}, ("kiln_id",), "Kiln K-7"),
    "a make and a model": ({"make": "Oru", "model": "Bay", "hulls": 1}, ("make", "model"), "The Oru Bay"),
    "no number": ({"weight": 1650, "wheels": 4}, (), "This record"),
    "no other value for an empty name": ({"name": None, "spouse": "Bob Stone"}, (), "This record"),
}


@pytest.mark.parametrize(("table", "slots", "name"), SUBJECTS.values(), ids=SUBJECTS)
def test_subject(table, slots, name):
    description = described(table)
    assert description.subject_slots == slots
    assert name.lower() in description.text.lower()
    assert name[1:] in description.text


PROSE = {
    "an opening takes in short facts": (
        {"name": "The Elmgate", "stars": 3, "rooms": 40, "city": "Dalby", "pool": True},
        "The Elmgate is a three-star hotel in Dalby with 40 rooms and a pool.",
    ),
    "a verb is shared": (
        {"name": "Pip", "bill_length_mm": 41.2, "bill_depth_mm": 17.9},
        "Pip has a bill length of 41.2 mm and a bill depth of 17.9 mm.",
    ),
    "two denials": ({"name": "Lumo", "has_sauna": 0, "has_porch": 0}, "Lumo does not have a sauna or a porch."),
    "a start with its end": (
        {"name": "Lumo", "start_date": "2026-11-04", "end_date": "2026-11-06"},
        "Lumo runs from November 4, 2026, to November 6, 2026.",
    ),
    "a currency joins its amount": ({"name": "Lumo", "price": 18, "currency": "GBP"}, "Lumo costs £18."),
    "a result": (
        {"home_team": "Dalby", "away_team": "Norvik", "home_score": 0, "away_score": 2},
        "Dalby lost 0–2 to Norvik at home.",
    ),
    "a row for each year": (
        {"year": 1975, "country": "Borduria", "pop": 4120533},
        "In 1975, Borduria had a population of 4,120,533.",
    ),
    "a bracket that changes the claim": (
        {"name": "Ida Brandt", "gender": "F", "occupation": "poet", "award": "Reed Prize (nominee)"},
        "Ida Brandt is a poet. Her award is Reed Prize (nominee).",
    ),
}


@pytest.mark.parametrize(("table", "text"), PROSE.values(), ids=PROSE)
def test_prose(table, text):
    description = described(table)
    assert description.text == text
    assert {fact for sentence in description.sentences for fact in sentence.facts} == set(Table(table))


@pytest.mark.parametrize(
    ("slot", "today", "text"),
    [
        ("expires", "2030-01-01", "Lumo expires on May 4, 2031."),
        ("expires", "2031-05-05", "Lumo expired on May 4, 2031."),
        ("release date", "2031-05-03", "Lumo will be released on May 4, 2031."),
        ("release date", "2031-05-04", "Lumo was released on May 4, 2031."),
    ],
)
def test_tense_goes_by_today(slot, today, text):
    assert Realizer(today=today).realize(Table({"name": "Lumo", slot: "2031-05-04"})) == text


@pytest.mark.parametrize(
    "cell",
    [",".join(["ab"] * 3000), {"value": "Acme", "role": [f"r{n}" for n in range(19000)]}],
    ids=["list", "qualifiers"],
)
def test_a_cell_within_the_limits_is_said_whole(cell):
    text = described({"name": "Lumo", "tags": cell}).text
    assert text.count("ab") == 3000 if isinstance(cell, str) else re.findall(r"\br\d+", text) == cell["role"]


def test_a_persons_columns_do_not_show_an_animal():
    assert "She" in described({"name": "Ida", "gender": "female", "born": 1950, "height": "1.7 m"}).text


def test_a_kinds_wording_needs_the_kind():
    assert "four-star" in described({"name": "Lumo", "stars": 4, "rooms": 12}).text
    assert "four-star" not in described({"name": "Lumo", "stars": 4, "forks": 12, "language": "Python"}).text


def test_a_file_shows_what_one_cell_cannot(tmp_path):
    rows = ["1,Ash,03/04/2025,1", "2,Elm,25/04/2025,0", "3,Oak,01/05/2025,0", "4,Yew,02/05/2025,1"]
    first = sheet(tmp_path, "plots.csv", "\n".join(["id,name,surveyed,fence", *rows]))[0]
    assert first.text == "Ash was surveyed on April 3, 2025, and has a fence."
    assert [(fact.slot, reason) for fact, reason in first.omitted] == [("id", "a row number")]


def test_a_row_with_no_name_is_called_by_its_file(tmp_path):
    rows = [f"{mass},{mass // 20}" for mass in (3700, 3900, 4100, 4300)]
    first = sheet(tmp_path, "kilns.csv", "\n".join(["mass_kg,bricks", *rows]))[0]
    assert (first.text, first.subject_slots) == ("This kiln has 185 bricks and a mass of 3,700 kg.", ())


def test_what_is_left_out_or_guessed_is_on_record():
    description = described({"name": "Lumo", "gaffer": "Ann Lee", "weight": "n/a", "thumbnail": "lumo.png"})
    assert description.to_dict()["omitted"] == [
        {"slot": "weight", "value": "n/a", "reason": "a mark for a missing value"},
        {"slot": "thumbnail", "value": "lumo.png", "reason": "housekeeping"},
    ]
    assert [guess.slot for guess in description.guesses] == ["gaffer"]


def test_strict_names_the_guesses():
    strict = Realizer(strict=True)
    assert strict.realize(Table({"name": "Lumo", "founded": 1901})) == "Lumo was founded in 1901."
    with pytest.raises(InputError, match=re.escape("'boat' is taken to name the row; 'gaffer' has no frame")):
        strict.realize(Table({"boat": "Lumo", "gaffer": "Ann Lee"}))


def test_a_chosen_slot_may_be_empty_in_a_row():
    tables = load_tables(io.BytesIO(b"name,born,died\nIda Brandt,1890,1961\nTom Veld,1951,\n"))
    assert [REALIZER.realize(table, slots=["died", "born"]) for table in tables][1] == "Tom Veld was born in 1951."
