"""Abbreviated names of columns are spelled out where the row settles them, and only there."""

import pytest

from realizer import Realizer, Table
from realizer.inputs.files import load_tables
from realizer.tables import check
from realizer.tables.frames import abbreviations
from realizer.tables.frames.abbreviations import spelled_names

SHIPMENT = {"Ord": 20517, "Ship Via": "FedEx Ground", "Pkgs": 3, "Frt": 58.2, "Sig Req": False}


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ({"Frt": "58.2"}, "freight"),
        ({"Vol": "Jen Park"}, "volunteer"),
        ({"Vol": "250"}, None),
        ({"Ph": "555-0187"}, "phone"),
        ({"Ph": "7.2"}, None),
        ({"TTL": "5 minutes", "Host": "web1"}, None),
        ({"DNR": "Yes"}, None),
        ({"Gr": "10", "Stu": "B. Lacey"}, "grade"),
        ({"Gr": "10", "Item": "Salt"}, None),
        ({"Ded": "500", "Prem": "612"}, "deductible"),
        ({"Ded": "500", "Gross": "2100"}, "deductions"),
        ({"Est #": "E-88"}, "estimate number"),
        ({"No Staff": "7"}, "number of Staff"),
        ({"No Kids": "Y"}, None),
        ({"No Shows": "3"}, None),
        ({"Frt": "5", "Freight": "6"}, None),
    ],
)
def test_a_sense_needs_its_value_or_its_neighbours(row, name):
    assert spelled_names([(slot, [cell]) for slot, cell in row.items()]).get(next(iter(row))) == name


def test_each_sense_names_a_listed_sort_and_group():
    for section in ("names", "words"):
        for spellings, listed in abbreviations._data()[section].items():
            senses = abbreviations._senses(section)[spellings.split(" | ")[0]]
            assert len(senses) == len(listed.split(" | "))
            assert all(abbreviations._value(each.value) for each in senses if each.value)
            assert all(abbreviations._group(each.neighbours) for each in senses if each.neighbours)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (SHIPMENT, "order 20517"),
        (SHIPMENT, "does not require a signature"),
        ({"Pt Acct": "A3318", "CPT": "99213", "Copay": 25}, "CPT code of 99213"),
        ({"Eq ID": "MWR-3", "Mfr": "Toro", "In Svc": "Y"}, "is in service"),
        ({"Ttl": "Holes", "Auth": "Louis Sachar", "Pub Yr": 1998}, "1998"),
        ({"invoice_number": "A-31", "bill_to": "Fernhill", "total_due": 1350}, "1,350"),
        ({"Job": "Deck repair", "Cust": "Olsen", "Dep Rcvd": "N"}, "deposit has not been received"),
    ],
)
def test_an_abbreviated_row_is_said_in_full(say, row, said):
    assert said in say(row)


def test_facts_keep_their_slots_as_typed():
    table = Table(SHIPMENT)
    description = Realizer(genre="text").rank(table, n=1)[0].derivation
    assert {fact.slot for sentence in description.sentences for fact in sentence.facts} == set(SHIPMENT)
    assert check(table, description.text).ok


def test_a_users_frame_comes_first():
    realizer = Realizer(genre="text", frames={"version": 2, "frames": {"Frt": "bears {number} fruits"}})
    assert realizer.realize(Table({"name": "Lumo", "Frt": 58})) == "Lumo bears 58 fruits."


def test_all_rows_of_a_file_get_one_sense(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Ph\nAnn Lee,555-0187\nBo Ray,555-0112\nCy Fox,555-0143\nDi Orr,ask Bo\n")
    assert all("phone" in Realizer(genre="text").realize(table) for table in load_tables(tmp_path / "a.csv"))
