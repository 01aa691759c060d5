"""What a file's other rows and its name show about a row."""

import pytest

from realizer import Realizer, Table
from realizer.inputs.files import load_tables

REALIZER = Realizer(genre="text", today="2026-06-15")


@pytest.fixture
def sheet(tmp_path):
    def described(name, *lines, frames=None):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        realizer = Realizer(genre="text", frames={"version": 2, **frames}) if frames else REALIZER
        return [realizer.rank(table, n=1)[0].derivation for table in load_tables(tmp_path / name)]

    return described


def reasons(description):
    return {omission.fact.slot: omission.reason for omission in description.omitted}


def test_a_day_of_weather_is_named_by_its_date(sheet):
    (day,) = sheet("dalby-weather.csv", "date,temp_max,temp_min,weather", "2025-03-04,9.5,2.5,fog")
    assert day.subject_slots == ("date",)
    assert day.text.startswith("March 4, 2025, had")


def test_an_aircraft_is_named_by_its_registration(sheet):
    (plane,) = sheet("planes.csv", "tail_number,manufacturer,model,seats", "G-ORUB,Oru,K-20,48")
    assert plane.text.startswith("Aircraft G-ORUB ")


def test_a_shared_name_gets_its_brand(sheet):
    rows = ["Oru,Slim Fit,14", "Tavi,Slim Fit,15", "Oru,Wide Leg,16", "Tavi,Boot Cut,12"]
    assert sheet("a.csv", "brand,name,pocket_depth_cm", *rows)[0].text == "Oru Slim Fit has a pocket depth of 14 cm."


def test_a_name_that_fills_most_rows_names_none(sheet):
    places = ["Dalby Field"] * 6 + ["Norvik Field", "Lisk Field"]
    first, *_ = sheet("a.csv", "Depot Name,Spill Size", *(f"{place},Small" for place in places))
    assert first.subject_slots == ()
    assert "Dalby Field" in first.text


def test_a_database_key_is_no_designation(sheet):
    rows = (f"{key},K{n},{n}0" for n, key in enumerate((88213, 70114, 90500, 61002), 1))
    assert sheet("culverts.csv", "id,quay_code,depth_m", *rows)[0].text.startswith("This culvert")


def test_a_kind_is_known_by_its_file_despite_columns_of_its_own(sheet):
    first, *_ = sheet("club-breeds-list.csv", "name,group,section,country", "Dalby Hound,Hounds,Scent,Norway")
    assert "from Norway" in first.text


def test_links_to_the_source_are_no_website(sheet):
    names = ("Lumo", "Tavi", "Oru", "Pell")
    first, *_ = sheet("a.csv", "name,keel_mm,url", *(f"{name},900,https://fleet.example/{name}" for name in names))
    assert (first.text, reasons(first)) == ("Lumo has a keel of 900 mm.", {"url": "housekeeping"})
    first, *_ = sheet("b.csv", "name,url", *(f"{name},https://{name}.example/home" for name in names))
    assert "website" in first.text


def test_a_label_of_other_cells_is_said_once(sheet):
    lines = ("name,skipper,keel_mm,combined", "Lumo,Ann Lee,900,Lumo by Ann Lee")
    assert reasons(sheet("a.csv", *lines)[0]) == {"combined": "a repeat of other columns"}
    assert "Lumo by Ann Lee" in sheet("a.csv", *lines, frames={"frames": {"combined": "is listed as {name}"}})[0].text


def test_a_running_count_is_a_row_number(sheet):
    rows = (f"{name},{n % 2 + 1},{n}" for n, name in enumerate(("Lumo", "Tavi", "Oru", "Pell"), 1))
    assert reasons(sheet("a.csv", "name,heat,heat_count", *rows)[1]) == {"heat_count": "a row number"}


def test_flags_that_cannot_be_worded_are_tags(sheet):
    rows = ["Lumo,1,0,1", "Tavi,0,1,0", "Oru,1,1,0", "Pell,0,0,1"]
    first, *_ = sheet("a.csv", "name,chewy,sour,nuttyish", *rows)
    assert first.text == 'Lumo is tagged "chewy" and "nuttyish" but is not tagged "sour."'


def test_a_name_among_names_is_no_measure(sheet):
    rows = ["Lumo,50cc", "Tavi,Ann Lee", "Oru,Bo Ek", "Pell,Cy Ray"]
    assert "50cc" in sheet("a.csv", "name,crew_alias", *rows)[0].text


def test_a_value_does_not_undo_its_wording(sheet):
    assert "affiliated with" not in sheet("a.csv", "name,affiliation", "Lumo,Unaffiliated")[0].text


def test_steps_keep_their_order(sheet):
    steps = '["Stand up.", "Raise both arms above your head slowly.", "Sit."]'
    text = sheet("a.json", f'[{{"name": "Lumo", "cues": {steps}}}]')[0].text
    assert text.index("Stand") < text.index("Raise") < text.index("Sit")


def test_a_row_with_current_values_is_not_told_as_of_its_date(sheet):
    rows = [f"Dalby Wood,{year},Parks Trust,{year - 1900}" for year in (1950, 1960, 1970, 1980)]
    assert "current keeper is" in sheet("a.csv", "name,year,current_keeper,oaks", *rows)[0].text


def test_the_noun_of_a_frames_file_is_used_for_a_person(sheet):
    (ida,) = sheet("a.csv", "name,gender,birth_year,birth_place", "Ida Ek,female,1980,Kiel", frames={"noun": "potter"})
    assert "potter" in ida.text


def test_a_second_given_name_may_be_a_town():
    person = Table({"name": "Ek, Edwin Austin", "birth_date": "1980-03-05", "occupation": "potter"})
    assert REALIZER.realize(person).startswith("Edwin Austin Ek")


def test_a_unit_of_two_words_is_not_split():
    assert "5,200 passenger-kilometers" in REALIZER.realize(Table({"name": "Lumo", "traffic_passenger_km": 5200}))


def test_a_first_column_of_user_names_names_the_row(sheet):
    (row,) = sheet("a.csv", "username,level,guild", "big_cat,42,Owls")
    assert row.subject_slots == ("username",)


def test_a_shouted_country_is_given_its_capitals():
    assert "Ireland" in REALIZER.realize(Table({"name": "Lumo", "country": "IRELAND"}))


def test_one_of_two_sorts_is_either(sheet):
    assert "cat or dog" in sheet("a.csv", "name,cats_and_dogs", "Lumo,1")[0].text
    assert "food and drink" in sheet("b.csv", "name,food_and_drink_stalls", "Lumo,1")[0].text


def test_a_flag_that_does_not_tell_what_is_so_is_a_tag(sheet):
    assert sheet("a.csv", "name,First?", "Lumo,1")[0].text == 'Lumo is tagged "first."'


def test_one_word_among_shouted_names_is_no_acronym(sheet):
    rows = ["BOTANY,4", "MARINE BIOLOGY,5", "SOIL SCIENCE,6", "ART HISTORY,7"]
    assert sheet("a.csv", "name,tutors", *rows)[0].text == "Botany has four tutors."


def test_a_point_is_no_decimal_point_in_a_column_with_decimal_commas(sheet):
    rows = sheet("orders.csv", "order;customer;total_eur", "A-1;Ann Lee;12,5", "A-2;Bo Dahl;1.250")
    assert [row.text.rpartition(" ")[2] for row in rows] == ["12,5.", "1.250."]
