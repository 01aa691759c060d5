import pickle

import pytest

from realizer import InputError, Realizer, Table
from realizer.tables import check, load_frames, plan

IDA = {
    "name": "Ida Brandt",
    "gender": "female",
    "occupation": "geologist",
    "date of birth": "1890-03-05",
    "date of death": "1961-11-27",
    "employer": "Acme",
    "hobby": "chess",
}
MILL = {"name": "The Mill", "eat type": "pub", "city": "York", "country": "England", "food": "Thai"}
FAIR = {"name": "Lumo Fair", "instance of": "event", "venue": "Elm Hall", "organizer": "Acme"}
DAY, PLACE = "2001-05-04", "Kiel"
# For each role, a table in which the role has an effect, and a value for the slot.
SETTINGS = {
    "name": (IDA, "Ida Brandt"),
    "name part": (IDA, "Ida"),
    "type": (MILL, "bistro"),
    "status": (MILL, "defunct"),
    "gender": (IDA, "female"),
    "citizenship": (IDA, "Germany"),
    "sport": (IDA, "rowing"),
    **dict.fromkeys(("address", "place", "territory", "nearby"), (MILL, PLACE)),
    **dict.fromkeys(("start", "end", "moment"), (FAIR, DAY)),
    **dict.fromkeys(("birth", "birth date"), (IDA, "1890-03-05")),
    **dict.fromkeys(("death", "death date"), (IDA, "1961-11-27")),
    **dict.fromkeys(("birth place", "death place", "burial place", "veneration"), (IDA, PLACE)),
    "death cause": (IDA, "pneumonia"),
    **dict.fromkeys(("killer", "father", "mother", "parent", "spouse"), (IDA, "Al Roy")),
}
WITH_ROLES = [frame for frame in load_frames() if frame.role]


def said(table, frames=None):
    """Return how each slot is worded, and what the text shows of its subject."""
    plans = plan(table, frames)
    wordings = {phrase.fact.key: (phrase.wording, phrase.text) for each in plans for phrase in each.phrases}
    return (
        wordings,
        plans[0].entity,
        [[fact.key for item in each.items for fact in item.facts] for each in plans[0].outline.life],
    )


@pytest.mark.parametrize("frame", WITH_ROLES, ids=lambda frame: f"{frame.kind}-{frame.name}")
def test_rewording_a_frame_changes_only_its_clause(frame):
    base, value = SETTINGS[frame.role]
    same = {"birth": "date of birth", "death": "date of death"}.get(frame.role)
    table = {slot: cell for slot, cell in base.items() if slot != same} | {frame.name: value}
    own = {frame.name: {"say": "is recorded with {date}" if value[0].isdigit() else "is recorded with {name}"}}
    before, entity, life = said(table)
    after, reworded_entity, reworded_life = said(table, own)
    assert (reworded_entity, reworded_life) == (entity, life)
    assert after.keys() == before.keys()
    key = next(fact.key for fact in Table(table) if fact.slot == frame.name)
    changed = {slot for slot in before if before[slot][1] != after[slot][1]}
    assert changed <= {key}
    assert key not in after or after[key][0].startswith("is recorded with")
    assert check(table, Realizer(frames=own).realize(Table(table)), own).ok


def test_a_reworded_death_keeps_the_dates_of_the_life():
    table = Table(
        {"name": "Ida", "sex": "f", "job title": "poet", "dob": "1890", "death_date": "1961", "death place": "Kiel"}
    )
    frames = {"death_date": "perished on {date}", "death place": "perished in {value}", "sex": "'s sex is {name}"}
    shipped = Realizer().realize(table)
    assert shipped == "Ida (1890 – 1961) was a poet. She died in Kiel."
    assert Realizer(frames=frames).realize(table) == shipped.replace("died", "perished")


@pytest.mark.parametrize("slot", ["start time", "end time", "point in time"])
def test_a_reworded_qualifier_keeps_its_role(slot):
    frames = load_frames({slot: {"say": "around {date}", "kind": "qualifier"}})
    assert frames.find(slot, "qualifier").role is load_frames().find(slot, "qualifier").role is not None


def test_a_new_frame_can_declare_its_role():
    frames = {"geschlecht": {"say": "is {adjective}", "role": "gender"}}
    table = Table({"name": "Ida", "geschlecht": "female", "occupation": "poet", "birth place": "Kiel"})
    assert Realizer(frames=frames).realize(table) == "Ida is a poet. She was born in Kiel."
    with pytest.raises(InputError, match=r"frames\.x\.role: expected one of .*did you mean 'gender'"):
        load_frames({"x": {"say": "is {name}", "role": "gendr"}})


def test_tables_use_the_users_lexicon():
    own = pickle.loads(pickle.dumps(Realizer(lexicon={"nouns": {"octopus": {"plural": "octopodes"}}})))
    table = Table({"name": "Lumo", "octopus count": 3})
    assert own.realize(table) == "Lumo has three octopodes."
    assert Realizer().realize(table) == "Lumo has three octopuses."
