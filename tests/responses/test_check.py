import json
from pathlib import Path

import pytest

from realizer.cli import main
from realizer.responses import Responses
from realizer.responses.check import check

DOMAIN = {"slots": {"amount": {}, "spare": {}}, "responses": {"utter_paid": [{"text": "Paid {amount} of {total}."}]}}


def file(example=None, **responses):
    return {"version": 2, "example": example or {}, "responses": responses}


def test_each_response_is_said_with_none_one_and_many():
    found = [{"when": {"n": "> 9"}, "say": "Lots."}, "{n} <flight> <matches>[ in {city}]."]
    findings = check(Responses(file(found=found, cards="{cards:count} <card>[: {cards:each {name}}]")))
    assert findings.said["found"] == [
        "Lots.",
        "No flights match in CITY.",
        "One flight matches in CITY.",
        "Three flights match in CITY.",
        "Three flights match.",
    ]
    assert findings.said["cards"] == ["No cards", "One card: NAME", "Three cards: NAME, NAME, and NAME"]
    assert not findings.problems


PROBLEMS = {
    "unlike the domain": ([DOMAIN, file(utter_paid="{amuont}")], "'amuont' looks misspelt; did you mean 'amount'?"),
    "unlike the response beneath": ([DOMAIN, file(utter_paid="{totl}")], "did you mean 'total'?"),
    "unlike the other responses": ([file(a="{origin}", b="{origin}", c="{orign}")], "c: the slot 'orign' looks"),
    "in a condition": ([DOMAIN, file(a={"when": {"amont": 1}, "say": "x"})], "'amont' looks misspelt"),
    "a record's field": ([file({"xs": [{"name": "a"}]}, a="{xs:each [{nmae}] x}")], "nothing at 'xs.nmae'"),
    "unused": ([file({"city": "Oslo"}, a="Hi.")], "no response uses 'city'"),
    "unused by a variant": ([file(a={"say": "Hi.", "example": {"n": 1}})], "the example gives 'n'"),
    "a response's name": ([DOMAIN, file(utter_piad="x")], "did you mean 'utter_paid'?"),
    "a comparison in version 1": (
        [{"version": 1, "responses": {"a": {"when": {"n": "<0"}, "say": {"text": "x"}}}}],
        "'<0' is matched as plain text",
    ),
    "an example that does not fit": ([file({"day": "soon"}, a="{day:date}")], "a: {day}: expected an ISO date"),
}


@pytest.mark.parametrize(("sources", "message"), PROBLEMS.values(), ids=PROBLEMS)
def test_a_slip_is_found(sources, message):
    (problem,) = check(Responses(*sources)).problems
    assert message in problem


def test_what_is_often_meant_is_only_noted():
    findings = check(Responses(DOMAIN, file(a="{card1} {card1}", b="{card1} {card2}")))
    assert not findings.problems
    assert "the domain lacks these slots, so actions must pass them: card1, card2, total" in findings.notes
    assert "no response uses these slots of the domain: spare" in findings.notes


def test_the_command_prints_the_texts_and_fails_on_a_problem(tmp_path, capsys):
    assert main(["responses", "check", Responses.travel().files[0].name]) == 0
    assert "utter_hotels_found\n  There are no hotels" in capsys.readouterr().out
    Path(path := tmp_path / "bot.json").write_text(json.dumps(file({"city": "Oslo"}, a="Hi.")))
    assert main(["responses", "check", "--quiet", str(path)]) == 1
    assert capsys.readouterr().out == "problem: example: no response uses 'city'\n"
