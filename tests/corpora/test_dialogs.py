import json

import pytest

from corpora import DialogTurn, dialog_split, read_dialogs
from realizer import InputError


def test_sgd_has_an_act_for_each_value(tmp_path):
    actions = [
        {"act": "OFFER", "slot": "name", "values": ["Alba", "Nori"]},
        {"act": "REQ_MORE", "slot": "", "values": []},
    ]
    turn = {"speaker": "SYSTEM", "utterance": "Alba or Nori?", "frames": [{"service": "Cafes_1", "actions": actions}]}
    (tmp_path / "dialogues_001.json").write_text(json.dumps([{"dialogue_id": "1", "turns": [turn]}]))
    (tmp_path / "schema.json").write_text("[{}]")
    acts = (("offer", "Cafes_1", "name", "Alba"), ("offer", "Cafes_1", "name", "Nori"), ("req_more", "Cafes_1", "", ""))
    assert list(read_dialogs(tmp_path)) == [DialogTurn("1", False, acts, "Alba or Nori?")]


def test_multiwoz_is_joined_again(tmp_path):
    log = [
        {"text": "Hi .", "dialog_act": {}},
        {"text": "It is n't far , no .", "dialog_act": {"Taxi-Inform": [["Car", "van"]]}},
    ]
    (path := tmp_path / "val.json").write_text(json.dumps({"D1": {"log": log}}))
    second = DialogTurn("D1", False, (("Inform", "Taxi", "Car", "van"),), "It isn't far, no.")
    assert list(read_dialogs(path)) == [DialogTurn("D1", True, (), "Hi."), second]


def test_another_json_file_is_refused(tmp_path):
    (path := tmp_path / "other.json").write_text("[1]")
    with pytest.raises(InputError, match=r"other\.json: expected dialogs of SGD or MultiWOZ"):
        list(read_dialogs(path))


def test_multiwoz_keeps_some_dialogs_for_tuning(shared, monkeypatch):
    monkeypatch.setenv("REALIZER_DATA", str(shared / "data"))
    train, dev = ({turn.dialog for turn in dialog_split("multiwoz", split)} for split in ("train", "dev"))
    assert len(train | dev) == 999 and len(dev) > 50 and train.isdisjoint(dev)
