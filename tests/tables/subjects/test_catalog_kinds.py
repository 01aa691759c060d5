"""Things in a catalog: products, venues, homes, pets and works."""

import pytest

CASES = {
    "a guitar": ({"top_wood": "cedar", "frets": 19, "gig_bag": True}, "comes with a gig bag"),
    "a processor": ({"cores": 6, "threads": 12, "socket": "AM4"}, "uses the AM4 socket"),
    "a drone": ({"flight_time_min": 28, "range_km": 6, "foldable": True}, "flies for 28 minutes"),
    "a rug": ({"fiber": "jute", "hand_knotted": True, "pile_height_mm": 9}, "hand-knotted"),
    "a vacuum cleaner": ({"cordless": True, "bin_capacity_l": 0.4, "filter": "HEPA"}, "a HEPA filter"),
    "a laptop's reader": ({"cpu": "M3", "ram_gb": 8, "fingerprint_reader": True}, "a fingerprint reader"),
    "a car's economy": ({"mpg_city": 28, "mpg_highway": 36, "doors": 4}, "28 mpg in the city and 36 mpg on the"),
    "a law firm": ({"practice_areas": ["tax law"], "attorneys": 20, "free_consultation": True}, "20 attorneys"),
    "a pub": ({"beer_garden": True, "quiz_night": "Monday", "real_ales": 4}, "quiz night on Monday"),
    "a marina": ({"slips": 90, "fuel_dock": True, "vhf_channel": 16}, "monitors VHF channel 16"),
    "a typeface": ({"weights": 12, "variable": True, "foundry": "Oxbow"}, "comes in 12 weights"),
    "a breed alone": ({"breed": "Poodle", "age": 4, "neutered": True}, "four-year-old Poodle."),
    "a visit to the vet": ({"owner": "Al Roe", "breed": "Pug", "last_vet_visit": "2020-03-02"}, "last saw the vet"),
    "a book's holds": ({"author": "Al Roe", "pages": 90, "holds": 14}, "14 holds"),
    "a shrub": ({"sunlight": "full sun", "prune_in": "spring", "soil": "sandy"}, "pruned in spring"),
}


@pytest.mark.parametrize(("columns", "expected"), CASES.values(), ids=CASES)
def test_a_column_is_said_in_the_sense_of_its_kind(say, columns, expected):
    assert expected in say({"name": "Lumo", **columns})
