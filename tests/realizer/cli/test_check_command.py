import json

import pytest

from realizer.cli import main

RIGHT, WRONG, SHORT = "Lumo is 4 km long and 2 km wide.", "Tarn is 9 miles long and 3 km wide.", "Tarn is 9 km long."
RUNS = {
    "all pass": ([RIGHT, "Tarn is 9 km long and 3 km wide.", ""], [], 0, ""),
    "one is wrong": ([RIGHT, WRONG], [], 1, "text 2: length '9 km' has another unit\n"),
    "one is short": ([RIGHT, SHORT], [], 1, "text 2: width '3 km' is not in the text\n"),
    "short is allowed": ([RIGHT, SHORT], ["--allow-omissions"], 0, ""),
    "wrong is not": ([RIGHT, WRONG], ["--allow-omissions"], 1, "text 2: length '9 km' has another unit\n"),
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(texts, *options):
        (tmp_path / "lakes.csv").write_text("name,length,width\nLumo,4 km,2 km\nTarn,9 km,3 km\n")
        (tmp_path / "texts.txt").write_text("".join(f"{text}\n" for text in texts))
        return main(["check", str(tmp_path / "lakes.csv"), str(tmp_path / "texts.txt"), *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(("texts", "options", "status", "output"), RUNS.values(), ids=RUNS)
def test_the_status_tells_whether_all_texts_pass(run, texts, options, status, output):
    assert run(texts, *options) == (status, output, f"{2 - status} of 2 texts pass\n")


def test_reports_as_json_lines(run):
    _, output, _ = run([json.dumps({"text": text}) for text in (RIGHT, WRONG)], "--jsonl")
    first, second = map(json.loads, output.splitlines())
    assert (first["ok"], second["ok"]) == (True, False)
    assert second["contradicted"] == [{"subject": "Tarn", "slot": "length", "value": "9 km"}]


@pytest.mark.parametrize("count", [1, 3])
def test_each_table_needs_one_text(run, count):
    status, _, error = run([RIGHT] * count)
    assert status == 2
    assert f"texts.txt: expected 2 texts, one for each table, got {count}" in error
