import json
import re
import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest

from realizer import Context, InputError, Realization, Realizer, Table, backends

GIVE = {"verb": "give", "agent": "I", "theme": {"noun": "bone", "det": "a"}, "recipient": {"noun": "dog", "det": "the"}}
WAIT = {"verb": "wait", "mood": "command"}

BAD_CALLS = {
    "genre": (lambda: Realizer(genre="poetry"), "genre: expected 'dialog' or 'text'"),
    "contractions": (lambda: Realizer(contractions="no"), "contractions: expected True or False"),
    "backend": (lambda: Realizer(backend="nueral"), "did you mean 'neural'?"),
    "model without its backend": (lambda: Realizer(model="folder"), "did you mean backend='neural'?"),
    "n": (lambda: Realizer().rank(WAIT, n=0), "n: expected a whole number from 1 to 1,000, got 0"),
    "context": (lambda: Realizer().realize(WAIT, context={}), "context: expected a Context"),
    "slots of a form": (lambda: Realizer().realize(WAIT, slots=["name"]), "only a table has slots"),
    "a table as a mapping": (lambda: Realizer().realize({"name": "Ada", "occupation": "poet"}), "pass Table(...)"),
    "no list of forms": (lambda: Realizer().rank_many(None), "forms: expected a list"),
    "plain text": (lambda: Realizer().realize("wait"), "expected a logical form"),
}


@pytest.mark.parametrize(("call", "message"), BAD_CALLS.values(), ids=BAD_CALLS)
def test_bad_call_names_the_argument(call, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call()


def test_paragraph_joins_forms_and_tables():
    realizer, table = Realizer(), Table({"name": "Oslo", "country": "Norway"})
    paragraph = [WAIT, table, GIVE]
    assert realizer.realize(paragraph) == " ".join(realizer.realize(item) for item in paragraph)
    ranked = realizer.rank(paragraph, 3)
    assert ranked[0].text == realizer.realize(paragraph)
    assert len({each.text for each in ranked}) == len(ranked) > 1


def test_pairs_and_triples_are_tables():
    pairs, triples = [("name", "Ada"), ("occupation", "poet")], [("Ada", "occupation", "poet")]
    assert Realizer().realize(pairs) == Realizer().realize(triples) == "Ada is a poet."


def test_context_changes_only_when_something_is_said():
    realizer, context = Realizer(), Context()
    empty = context.to_json()
    realizer.rank([GIVE, GIVE], context=context)
    with pytest.raises(InputError):
        realizer.realize([GIVE, {"vrb": "go"}], context=context)
    assert context.to_json() == empty
    realizer.realize(GIVE, context=context)
    assert context.to_json() != empty


def test_rank_many_equals_a_loop():
    realizer = Realizer()
    assert realizer.rank_many([GIVE, WAIT], 2) == [realizer.rank(GIVE, 2), realizer.rank(WAIT, 2)]


class Shouting:
    def __init__(self, fallback, **options):
        self.fallback = fallback

    def rank(self, item, n, context):
        return [Realization(each.text.upper(), each.logprob) for each in self.fallback.rank(item, n, context)]


def test_a_third_party_backend_comes_through_the_entry_point(monkeypatch):
    point = EntryPoint("shout", "shouting:Shouting", backends.GROUP)
    monkeypatch.setitem(sys.modules, "shouting", sys.modules[__name__])
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [point])
    assert Realizer(backend="shout").realize(WAIT) == "WAIT."


def test_realizing_imports_no_heavy_library():
    heavy = ["torch", "sklearn", "nltk", "lxml", "networkx", "numpy"]
    script = (
        f"import sys, realizer; realizer.Realizer().realize({GIVE!r}); print([m for m in {heavy} if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_worked_cases(shared):
    cases = [json.loads(line) for line in (shared / "cases/forms.jsonl").read_text(encoding="utf-8").splitlines()]
    said = [(Realizer(**case.get("options", {})).realize(case["form"]), case["accept"]) for case in cases]
    assert [text for text, accepted in said if text not in accepted] == []


def test_a_form_loads_no_table_stage_and_a_table_no_check():
    code = """
import sys
from realizer import Realizer, Table
realizer = Realizer()
realizer.realize({"verb": "leave", "agent": "I"})
assert "realizer.tables" not in sys.modules
realizer.realize(Table({"name": "Ada", "born": 1815}))
assert "realizer.tables.checking.faithfulness" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
