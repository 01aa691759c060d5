"""The public calls, with the shipped model and with a user's own."""

import json
import multiprocessing
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

import corpora
import neural
from neural.backend import SHIPPED
from neural.settings import PRESETS
from neural.source import Source
from neural.trainer import train
from realizer import InputError, LogicalForm, Realizer, Table, metrics
from realizer.tables import check

ADA = {
    "name": "Ada Lovelace",
    "gender": "female",
    "occupation": ["mathematician", "writer"],
    "date of birth": "1815-12-10",
    "place of birth": "London",
    "date of death": "1852-11-27",
    "place of death": "Marylebone",
    "spouse": "William King",
    "educated at": "Eton",
}
TABLES = {
    "person": ADA,
    "triples": [("Aarhus Airport", "cityServed", "Aarhus"), ("Aarhus", "country", "Denmark")],
    "qualifiers": {"name": "Omar Reyes", "employer": {"value": "Acme", "start time": 1989, "end time": 1995}},
    "unknown slots": {"name": "Model 7", "hinge torque": "4 Nm", "serviced by": "Acme", "has lid": False},
    "other scripts": {"name": "李白", "place of birth": "碎葉城", "father": "Łukasz Ørsted"},
    "markup as a value": {"name": "<s>", "employer": "{value} <ed> 0", "spouse": "</s>"},
    "200 facts": {"name": "Omar Reyes", "team": [f"Club {n}" for n in range(99)]}
    | {f"code {n}x": n for n in range(100)},
}


def backends(ranked):
    return [sentence.backend for sentence in ranked.derivation.sentences]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_fact_is_said_and_nothing_else(table):
    report = check(table, neural.describe(table))
    assert report.ok, report.problems


def test_the_network_writes_a_person_and_the_details_locate_each_value():
    best = neural.rank(ADA, 1)[0]
    assert set(backends(best)) == {"neural"}
    spans = {
        span.fact.key: best.text[span.start : span.end] for each in best.derivation.sentences for span in each.spans
    }
    assert (spans["place of birth"], spans["place of death"]) == ("London", "Marylebone")


def test_strict_and_today_reach_the_reading_of_the_table():
    with pytest.raises(InputError, match=r"strict allows no guesses.*hinge torque"):
        neural.describe(TABLES["unknown slots"], strict=True)
    album = {"name": "Salt", "instance of": "album", "release date": "2030-05-04"}
    texts = [neural.describe(album, today=date(year, 1, 1)) for year in (2029, 2031)]
    assert ["will" in text or "to be" in text or "due" in text for text in texts] == [True, False]


CLAUSES = {
    "The dogs do not bark.": {"verb": "bark", "negated": True, "agent": {"noun": "dog", "det": "the", "plural": True}},
    "Did she sell an apple?": {
        "verb": "sell",
        "tense": "past",
        "mood": "question",
        "agent": "she",
        "theme": {"noun": "apple", "det": "a"},
    },
    "We want to leave.": {"verb": "want", "agent": "we", "complement": {"verb": "leave"}},
}


@pytest.mark.parametrize(("text", "form"), CLAUSES.items(), ids=CLAUSES)
def test_the_network_writes_a_logical_form(text, form):
    best = Realizer(backend="neural").rank(form, 1)[0]
    assert (best.text, best.derivation.backend) == (text, "neural")
    assert neural.describe(LogicalForm.from_dict(form)) == text


def test_contractions_are_kept():
    assert (
        Realizer(backend="neural", contractions=True).realize(CLAUSES["The dogs do not bark."])
        == "The dogs don't bark."
    )


def test_a_form_longer_than_any_in_training_goes_to_the_grammar():
    form = {"verb": "buy", "agent": "I", "theme": {"and": [{"noun": "pen", "det": "a"}] * 80}}
    best = Realizer(backend="neural").rank(form, 1)[0]
    assert (best.text.count("a pen"), best.derivation.backend) == (80, "tag")


def test_n_best_texts_differ_fall_in_score_and_are_faithful():
    ranked = neural.rank(ADA, 4)
    assert len({each.text for each in ranked}) == 4
    assert ranked[0].text == neural.describe(ADA)
    assert [each.logprob for each in ranked] == sorted((each.logprob for each in ranked), reverse=True)
    assert all(check(ADA, each.text).ok for each in ranked)


def test_only_the_chosen_slots_are_said():
    assert neural.describe(ADA, slots=["birthPlace"]) == "Ada Lovelace was born in London."
    assert neural.describe_many([ADA, ADA], slots=iter(["birthPlace"])) == ["Ada Lovelace was born in London."] * 2


def test_batches_threads_and_copies_all_give_the_same_texts():
    items = [*map(Table, list(TABLES.values())[:5]), *map(LogicalForm.from_dict, CLAUSES.values())]
    alone = [neural.describe(item) for item in items]
    assert neural.describe_many(iter(items)) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(neural.describe, items)) == alone
    assert pickle.loads(pickle.dumps(Realizer("text", backend="neural"))).realize(items[0]) == alone[0]
    assert neural.describe_many([]) == []


MISUSES = {
    "one table to describe_many": (lambda: neural.describe_many(ADA), "tables: expected a list of tables"),
    "a bad table among many": (lambda: neural.describe_many([ADA, {}]), "tables[1]: table: expected at least one fact"),
    "no such model": (lambda: neural.describe(ADA, model="nowhere"), "give a folder that `realizer train` wrote"),
    "model of another type": (lambda: neural.describe(ADA, model=3), "model: expected the path of a model's folder"),
    "faithful of another type": (lambda: neural.describe(ADA, faithful="no"), "faithful: expected True or False"),
    "no alternatives": (lambda: neural.rank(ADA, 0), "n: expected a whole number from 1"),
    "slots of a form": (
        lambda: neural.describe(LogicalForm.from_dict({"noun": "cat"}), slots=["a"]),
        "slots: only a table",
    ),
}


@pytest.mark.parametrize(("call", "message"), MISUSES.values(), ids=MISUSES)
def test_misuse_names_the_place(call, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call()


def test_describing_imports_no_torch():
    program = f"import sys, neural; print(neural.describe({ADA}), 'torch' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == f"{neural.describe(ADA)} False"


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_pool_of_processes_leaves_the_model_whole(method):
    realizer, tables = Realizer("text", backend="neural", faithful=False), [Table(ADA)] * 2
    before = realizer.realize(tables[0])
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map(realizer.realize, tables) == [before] * 2
    assert realizer.realize(tables[0]) == before


def test_the_shipped_models_are_small_and_trained_with_all_losses_on_data_that_may_ship():
    assert sum(path.stat().st_size for path in SHIPPED.parent.rglob("*.safetensors")) < 25_000_000
    about = json.loads((SHIPPED / "model.json").read_text())["about"]
    assert about["settings"]["latent_weight"] > 0 < about["settings"]["ot_weight"]
    public = about["training_data"].keys() - {"descriptions", "lives", "tag"}
    assert public
    assert all(corpora.catalogue()[name].ships for name in public)


def test_restaurants_are_said_faithfully_in_sentences_that_are_closer_to_peoples_than_the_grammars(shared):
    examples = list(corpora.table_split("e2e", "dev"))[::5]
    tables, references = [each.table for each in examples], [each.references for each in examples]
    own, tag = ([ranked[0].text for ranked in Realizer("text", backend=b).rank_many(tables)] for b in ("neural", "tag"))
    assert [text for table, text in zip(tables, own, strict=True) if not check(table, text).ok] == []
    assert sum(a != b for a, b in zip(own, tag, strict=True)) > len(tables) / 2
    ours, theirs = (metrics.score(texts, references, metrics=["bleu"])["bleu"].value for texts in (own, tag))
    assert ours > theirs


@pytest.fixture(scope="module", params=["value", "word"])
def own_model(request, tmp_path_factory):
    """A model of whole tables that says where someone was born, and invents the rest."""
    folder = tmp_path_factory.mktemp(request.param)
    people = [(name, town) for name in ("Ada", "Omar", "Aiko", "Lena") for town in ("Leeds", "Lima", "Oslo")]
    pairs = [
        (Source.from_table(Table({"name": n, "place of birth": t})), f"{n} was born in {t}, of course.")
        for n, t in people
    ]
    sizes = {"width": 32, "embedding_width": 32, "feed_forward": 64, "encoder_layers": 1, "decoder_layers": 1}
    settings = PRESETS["small"].updated(
        unit=request.param, steps=70, learning_rate=0.02, dropout=0.0, min_count=1, **sizes
    )
    train(pairs, settings, folder, progress=False)
    return folder


def test_a_model_of_whole_tables_keeps_its_style_when_that_passes_the_check(own_model):
    assert (
        neural.describe({"name": "Omar", "place of birth": "Lima"}, model=own_model)
        == "Omar was born in Lima, of course."
    )


def test_a_model_of_whole_tables_is_checked_unless_asked_not_to_be(own_model):
    table = {"name": "Omar", "place of birth": "Lima", "spouse": "Lena"}
    assert not check(table, neural.describe(table, model=own_model, faithful=False)).ok
    assert check(table, neural.describe(table, model=own_model)).ok
    assert neural.describe(LogicalForm.from_dict(CLAUSES["We want to leave."]), model=own_model) == "We want to leave."
