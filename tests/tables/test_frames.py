import json
import pickle
import re

import pytest

from realizer import InputError, Realizer, Table
from realizer.tables import check, load_frames
from realizer.tables.frames.vocabulary import FOLDER, read_data

TABLE = {"name": "Lumo", "trainer": "Ann Lee"}
OWN = {
    "a predicate": ("was trained by {value}", "Lumo was trained by Ann Lee."),
    "a whole sentence": ("{subject} works out with {value}.", "Lumo works out with Ann Lee."),
    "the value first": ("{value} trains {subject}", "Ann Lee trains Lumo."),
    "a noun": ("The fitness coach of {subject} is {value}", "The fitness coach of Lumo is Ann Lee."),
    "a verb that no dictionary has": ("retweets {value}", "Lumo retweets Ann Lee."),
    "the first that fits": (["has {number} trainers", "learns from {name}"], "Lumo learns from Ann Lee."),
    "none that fits": ("has {number} trainers", "The trainer of Lumo is Ann Lee."),
    "a logical form": (
        {"verb": "thank", "tense": "future", "agent": "{subject}", "theme": "{value}"},
        "Lumo will thank Ann Lee.",
    ),
    "a form with the value as subject": (
        {"verb": "train", "agent": "{value}", "theme": "{subject}", "modifiers": [{"prep": "on", "object": "Mondays"}]},
        "Ann Lee trains Lumo on Mondays.",
    ),
}
BAD = {
    "no mapping": ([1], "frames: expected a mapping of slots to wordings"),
    "no slot": ({3: "is {value}"}, "expected the name of a slot, got 3"),
    "no wording": ({"coach": 3}, "frames.coach: expected a wording"),
    "no verb": ({"coach": "purple {value}"}, "frames.coach: expected a wording that starts with a verb"),
    "a typo": ({"coach": "is led by {valeu}"}, "unknown placeholder {valeu}; did you mean 'value'?"),
    "two values": ({"coach": "is {value} or {value}"}, "expected at most one placeholder for the value"),
    "an open brace": ({"coach": "is led by {value"}, "expected braces in pairs"),
    "an unknown key": ({"coach": {"say": "is {value}", "topik": "x"}}, "unknown key 'topik'; did you mean 'topic'?"),
    "an unknown topic": ({"coach": {"say": "is {value}", "topic": "sprot"}}, "frames.coach.topic: expected one of"),
    "no clause": ({"coach": "{kind} by {value}"}, "expected at least one wording that is a clause"),
    "a bad form": ({"coach": {"verb": "be", "agnt": "{subject}"}}, "unknown key 'agnt'"),
    "a form with no subject": ({"coach": {"verb": "be", "agent": "{value}"}}, "expected the placeholder {subject}"),
    "a newer version": ({"version": 3, "frames": {}}, "expected version 1 or 2, got 3; upgrade realizer"),
}
DAMAGE = {
    "cut short": (lambda text: text[: text.index("[family]")], "cut short"),
    "newer": (lambda text: text.replace("version = 1", "version = 2"), "expected realizer-frames version 1"),
    "foreign": (lambda text: "<html>", "expected a file of slot frames"),
}


def test_every_shipped_wording_reads_and_has_a_clause():
    frames = list(load_frames())
    assert len(frames) > 500
    assert [frame.name for frame in frames if all(each.start in ("before", "after") for each in frame.wordings)] == []


@pytest.mark.parametrize("slot", ["date of birth", "birth_date", "birthDate", "Birth Date", "birthdate", "DOB"])
def test_spellings_of_one_slot(say, slot):
    assert say({"name": "Ida", slot: "1950-05-04"}) == "Ida was born on May 4, 1950."


def test_a_slot_can_mean_one_thing_for_a_person_and_another_for_a_place(say):
    assert "served under President Al Roy" in say({"name": "Ida", "occupation": "diplomat", "president": "Al Roy"})
    assert "led by President Al Roy" in say({"name": "Elbonia", "type": "country", "president": "Al Roy"})


@pytest.mark.parametrize(("entry", "text"), OWN.values(), ids=OWN)
def test_own_frame(entry, text):
    frames = {"trainer": entry}
    assert Realizer(frames=frames).realize(Table(TABLE)) == text
    assert check(TABLE, text, frames).ok


def test_own_frames_with_options_from_a_file(tmp_path):
    frames = {
        "horsepower": {"say": "puts out {number} horsepower", "spellings": ["hp"], "kind": "product", "topic": "size"},
        "rpm": {"say": "{number} turns a minute", "kind": "qualifier"},
    }
    path = tmp_path / "frames.json"
    path.write_text(json.dumps({"version": 1, "frames": frames}))
    realizer = pickle.loads(pickle.dumps(Realizer(frames=path)))
    table = Table({"name": "Lumo", "HP": {"value": 90, "rpm": 4000}, "email": "a@b.org"})
    text = "Lumo puts out 90 horsepower (4,000 turns a minute), and its email address is a@b.org."
    assert realizer.realize(table) == text


@pytest.mark.parametrize(("frames", "message"), BAD.values(), ids=BAD)
def test_bad_frames_name_the_place(frames, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_frames(frames)


def test_a_bad_file_is_named(tmp_path):
    path = tmp_path / "frames.yaml"
    path.write_text("coach: is led by {valeu}\n")
    with pytest.raises(InputError, match=r"frames\.yaml: coach: unknown placeholder"):
        load_frames(path)


@pytest.mark.parametrize(("damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_shipped_file_names_the_fix(tmp_path, damage, message):
    path = tmp_path / "person.toml"
    path.write_text(damage((FOLDER / "person.toml").read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match=f"{message}.*reinstall realizer"):
        read_data(path)
