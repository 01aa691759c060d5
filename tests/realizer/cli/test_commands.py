import io
import json
import os
import subprocess
import sys

import pytest

from realizer import Realizer, Table, metrics
from realizer.cli import generate, main

GIVE = {"verb": "give", "agent": "I", "recipient": "you", "theme": {"noun": "book", "det": "a"}, "negated": True}
FORMS = [GIVE, {"noun": "seat", "count": 3}]
PEOPLE = [{"name": "Zoë", "birth place": "Cork", "occupation": "poet"}, {"name": "Bob", "birth place": "Oslo"}]
CSV = "name;birth place;occupation\nZoë;Cork;poet\nBob;Oslo;\n"
TAG = ("--backend", "tag")


def jsonl(items):
    return "".join(f"{json.dumps(item)}\n" for item in items)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Write the files given as keywords, run a command beside them, and return its status, lines and messages."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        status = main(arguments)
        captured = capsys.readouterr()
        return status, captured.out.splitlines(), captured.err.splitlines()

    return run


def test_realize_gives_a_line_for_each_form_or_paragraph(cli):
    lines = ["I do not give you a book.", "three seats", "I do not give you a book. three seats"]
    assert cli("realize", "f", f=jsonl([*FORMS, FORMS])) == (0, lines, [])


def test_realize_joins_spells_and_marks_up_on_request(cli):
    forms = [{"verb": "be", "agent": name, "attribute": "gray"} for name in ("A&B", "Lee")]
    options = ("--aggregate", "--locale", "en-GB", "--output-format", "html")
    assert cli("realize", "f", *options, f=jsonl([forms, forms])) == (0, ["<p>A&amp;B and Lee are grey.</p>"] * 2, [])


def test_standard_input_and_options(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(jsonl([GIVE]).encode("utf-16"))))
    status, lines, _ = cli("realize", "-", "--contractions", "--genre", "text", "--no-classifier", "--jsonl")
    best = Realizer("text", True, choices=False).rank(GIVE, 1)[0]
    assert (status, json.loads(lines[0])["text"], json.loads(lines[0])["logprob"]) == (
        0,
        best.text,
        round(best.logprob, 4),
    )
    assert "don't" in best.text


def test_alternatives_and_explanations(cli):
    texts = [realization.text for realization in Realizer().rank(GIVE, 2)]
    assert cli("realize", "f", "-n", "2", f=jsonl([GIVE]))[1] == ["\t".join(texts)]
    first, *explanation = cli("realize", "f", "--explain")[1]
    assert first == texts[0] and all(line.startswith("  ") for line in explanation) and "dative" in "".join(explanation)
    details = json.loads(cli("realize", "f", "-n", "2", "--jsonl")[1][0])
    assert [details["text"], details["alternatives"][0]["text"]] == texts
    assert details["constructions"] == [["dative", "np"]]


def test_describe_says_what_the_library_says(cli):
    texts = [Realizer("text").realize(Table(person)) for person in PEOPLE]
    assert cli("describe", "f", *TAG, f=CSV) == (0, texts, [])
    assert cli("describe", "f", *TAG, "--corpus", f=jsonl({"table": p, "text": "x"} for p in PEOPLE))[1] == texts
    assert cli("describe", "f", *TAG, "--slots", "birthPlace", f=CSV)[1] == [
        "Zoë was born in Cork.",
        "Bob was born in Oslo.",
    ]


def test_details_tie_each_value_to_its_fact(cli):
    details = json.loads(cli("describe", "f", *TAG, "--jsonl", f=CSV)[1][0])
    facts = [fact for sentence in details["sentences"] for fact in sentence["facts"]]
    assert {details["text"][slice(*span)] for fact in facts for span in fact["spans"]} == {"Zoë", "Cork", "poet"}
    assert {sentence["backend"] for sentence in details["sentences"]} == {"tag"}


def test_describe_is_neural_by_default(cli, monkeypatch):
    asked = []
    monkeypatch.setattr(generate, "Realizer", lambda **options: asked.append(options["backend"]) or Realizer())
    assert (cli("describe", "f", f=CSV)[0], asked) == (0, ["neural"])


@pytest.mark.parametrize("flags", [(), ("--jsonl",)])
def test_a_value_with_line_breaks_stays_on_its_line(cli, flags):
    status, lines, _ = cli(
        "describe", "f", *TAG, *flags, f=jsonl([{"name": "A\r\nB\u2028C\x85D\x1b[0m", "age": 3}] * 2)
    )
    assert (status, len(lines), "\x1b" in lines[0]) == (0, 2, False)


MIXED = f'{jsonl([GIVE])}{{"verb": \n\n{jsonl([{"nuon": "cat"}, FORMS[1]])}'


def test_a_bad_record_stops_the_run_after_the_lines_before_it(cli):
    status, lines, messages = cli("realize", "f", "--batch", "9", f=MIXED)
    assert (status, lines, len(messages)) == (2, ["I do not give you a book."], 1)
    assert messages[0].startswith("realizer: f, line 2: not valid JSON")
    assert cli("realize", "f", "--batch", "9", f=f"[{json.dumps(GIVE)}, oops]")[:2] == (2, lines)


@pytest.mark.parametrize(
    "flags", [(), ("--batch", "3"), ("--jobs", "2", "--batch", "1")], ids=["alone", "batched", "jobs"]
)
def test_skipping_shifts_no_line(cli, flags):
    status, lines, messages = cli("realize", "f", "--skip-bad", *flags, f=MIXED * 3)
    assert (status, lines) == (0, ["I do not give you a book.", "", "", "three seats"] * 3)
    assert messages[1].startswith("realizer: f, line 4: unknown key 'nuon'")
    assert messages[-1] == "realizer: skipped 6 of 12 inputs"


def test_a_record_that_the_backend_refuses_spoils_no_other_in_its_batch(cli):
    status, lines, _ = cli(
        "describe",
        "f",
        *TAG,
        "--strict",
        "--batch",
        "9",
        "--skip-bad",
        "--jsonl",
        f="name,occupation,gaffer\nZoë,poet,\nBob,poet,Al\n",
    )
    first, second = map(json.loads, lines)
    assert (status, first["text"], second["text"]) == (0, "Zoë is a poet.", None)
    assert second["error"].startswith("f, line 3: ")


def test_the_progress_bar_needs_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, lines, messages = cli("realize", "f", f=jsonl(FORMS))
    assert len(lines) == 2 and "inputs" in "".join(messages)


def test_score(cli):
    outputs, references = ["Zoë was born in Cork.", "Bob is from Oslo."], ["Zoë was born in Cork.", "Bob, of Oslo."]
    expected = metrics.score(outputs, references, PEOPLE)
    files = {"out": "\n".join(outputs), "ref": "\n".join(references) + "\n\n", "more": "\n\n", "tables": CSV}
    lines = cli("score", "out", "-r", "ref", "more", "-t", "tables", **files)[1]
    assert [(line.split()[:2], line.split()[-1]) for line in lines] == [
        ([name, f"{score.value:.2f}"], score.signature) for name, score in expected.items()
    ]
    corpus = jsonl({"table": table, "text": text} for table, text in zip(PEOPLE, references, strict=True))
    files = {"c": corpus, "out.jsonl": jsonl({"text": text} for text in outputs)}
    assert (
        json.loads(cli("score", "out.jsonl", "-c", "c", "--json", **files)[1][0])["parent"]["recall"]
        == expected["parent"].recall
    )
    assert cli("score", "out", "-c", "c", "-m", "ssa", "--per-output")[1] == ['{"ssa": 100.0}', '{"ssa": 60.0}']


BAD = {
    "no command": ((), "expected a command: realize, describe, "),
    "a misspelt command": (("realise",), "did you mean 'realize'"),
    "an unknown option": (("realize", "f", "--fast"), "unrecognized arguments: --fast; see realizer realize --help"),
    "no file": (("realize", "absent"), "absent: cannot be read: no such file"),
    "a folder": (("describe", ".", *TAG), ".: cannot be read"),
    "an empty file": (("realize", "empty"), "empty: expected at least one logical form"),
    "a table for a form": (("realize", "f"), "f, line 1: not valid JSON"),
    "too many alternatives": (("realize", "f", "-n", "5000", "--skip-bad"), "-n: expected at most 1,000"),
    "a foreign grammar": (("realize", "f", "--grammar", "f", "--skip-bad"), "realizer induce"),
    "an unknown backend": (("describe", "f", "--backend", "nueral"), "did you mean 'neural'"),
    "nothing to score against": (("score", "f"), "give --references, --tables or both"),
    "unequal lengths": (("score", "f", "-t", "f"), "f: expected 3 tables, one for each output, got 2"),
}


@pytest.mark.parametrize(("arguments", "message"), BAD.values(), ids=BAD)
def test_bad_input_gets_one_line_and_status_2(cli, arguments, message):
    status, lines, messages = cli(*arguments, f=CSV, empty="")
    assert (status, lines, len(messages)) == (2, [], 1)
    assert message in messages[0]


def test_help_lists_the_commands_of_other_packages(cli):
    assert {"realize", "induce", "train", "corpora"} <= {line.split()[0] for line in cli("--help")[1] if line}


def test_a_users_module_that_hides_ours_is_named(tmp_path):
    (tmp_path / "corpora.py").write_text("")
    done = subprocess.run([sys.executable, "-m", "realizer", "corpora"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert f"{tmp_path / 'corpora.py'} hides realizer's package 'corpora'" in done.stderr


def test_a_pipe_gets_each_answer_at_once_and_may_close_early():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        [sys.executable, "-m", "realizer", "realize", "-"], env=environment, bufsize=0, **pipes
    ) as process:
        process.stdin.write(b'{"name": "Zo\\u00eb"}\n')
        assert process.stdout.readline().decode() == "Zoë\n"
        process.stdout.close()
        process.stdin.write(b'{"name": "Bob"}\n')
        assert (process.stderr.read(), process.wait()) == (b"", 141)


OUTPUTS = {
    "JSON Lines with no suffix": ("out", '{"logprob": 0, "text": "a b"}\n{"text": "c d"}\n'),
    "a JSON array of texts": ("out.json", '[\n"a b",\n"c d"\n]'),
}


@pytest.mark.parametrize(("name", "text"), OUTPUTS.values(), ids=OUTPUTS)
def test_score_does_not_take_json_for_text(cli, name, text):
    status, lines, _ = cli("score", name, "-r", "ref", "-m", "ssa", "--json", ref="a b\nc d\n", **{name: text})
    assert (status, json.loads(lines[0])["ssa"]["value"]) == (0, 100)


IDLE = {
    "a table option with a corpus": (("describe", "f", *TAG, "--corpus", "--subject", "x"), "--subject: does not go"),
    "BLEU for each output": (("score", "f", "-r", "f", "-m", "bleu", "--per-output"), "needs another metric"),
    "a sub-command's option": (("dative", "train"), "--out; see realizer dative train --help"),
}


@pytest.mark.parametrize(("arguments", "message"), IDLE.values(), ids=IDLE)
def test_options_that_cannot_work_are_refused_in_one_line(cli, arguments, message):
    status, lines, [error] = cli(*arguments, f="a b\n")
    assert (status, lines) == (2, [])
    assert message in error
