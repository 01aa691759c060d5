"""Who writes what, tried with a network whose drafts are scripted."""

import pytest

from neural.backend import create
from neural.recipe.alignment import subjects
from neural.writers.consensus import agreements
from neural.writers.editor import Editor
from neural.writers.passage_writer import Draft, PassageWriter
from neural.writers.passages import PassageBackend
from realizer import Realizer, Table
from realizer.tables import plan

IDA = {"name": "Ida Brandt", "occupation": "poet", "place of birth": "Bremen", "educated at": "Eton"}
GOOD = "<subject> is a 0 who was <own> 1 and studied at 2 ."
LIKES_DRAFTS = Editor({"planned": -1})


class Scripted(PassageWriter):
    def __init__(self, *outputs):
        super().__init__(create().writer.network)
        steps = ([int(word) if word.isdigit() else word for word in output.split()] for output in outputs)
        self.drafts = [Draft(tuple(each), -1.0) for each in steps]

    def draft(self, passages, beam=None):
        return [self.drafts for _ in passages]


def written(writer, table=IDA, editor=LIKES_DRAFTS, **options):
    [best] = PassageBackend(writer, create(**options).forms, editor).rank(Table(table), 1, None)
    return best.text, [sentence.backend for sentence in best.derivation.sentences]


def test_a_draft_may_group_the_facts_in_its_own_way():
    assert written(Scripted(GOOD)) == ("Ida Brandt is a poet who was born in Bremen and studied at Eton.", ["neural"])


REFUSED = {
    "values swapped": "<subject> is a 0 who was born in 2 and studied at 1 .",
    "a word added": "<subject> is a famous 0 who was <own> 1 and studied at 2 .",
    "one wrong sentence": "<subject> is a 0 who was <own> 1 . <subject> taught at 2 .",
    "words that training never joined": "<subject> is a 0 who was <own> 1 and then studied at 2 .",
}


@pytest.mark.parametrize("output", REFUSED.values(), ids=REFUSED)
def test_a_wrong_or_untaught_draft_gives_way_to_the_grammar(output):
    text, backends = written(Scripted(output))
    assert (text, set(backends)) == (Realizer("text").realize(Table(IDA)), {"tag"})


def test_the_beams_next_draft_is_taken_before_the_grammar():
    assert written(Scripted("<subject> is a 0 .", GOOD))[1] == ["neural"]


def test_without_the_check_a_draft_is_taken_as_it_comes():
    assert "famous" in written(Scripted(REFUSED["a word added"]), faithful=False)[0]


def test_the_editor_chooses_among_drafts_and_may_keep_the_grammars_text():
    writer = Scripted(GOOD, "<subject> is a 0 <own> 1 . <subject> studied at 2 .")
    counts = [len(written(writer, editor=Editor({"planned": -9, "sentence": each}))[1]) for each in (-1, 1)]
    assert counts == [1, 2]
    assert set(written(writer, editor=Editor({"planned": -0.1}))[1]) == {"tag"}


def test_a_slot_that_was_not_taught_is_said_only_in_its_own_words():
    table, start = {"name": "Ida Brandt", "occupation": "poet", "hinge torque": "4 Nm"}, "<subject> is a 0 who has"
    assert written(Scripted(f"{start} <own> 1 ."), table) == (
        "Ida Brandt is a poet who has a hinge torque of 4 Nm.",
        ["neural"],
    )
    assert "neural" not in written(Scripted(f"{start} a 1 ."), table)[1]


def test_a_users_wording_of_a_taught_slot_is_kept():
    assert "was schooled at Eton" in written(Scripted(GOOD), frames={"educated at": "was schooled at {name}"})[0]


def test_a_crowds_voice_is_only_for_the_slots_that_it_wrote_about():
    pub, writer = {"name": "Nook", "eatType": "pub", "food": "Thai", "area": "riverside"}, create().writer
    passages = [next(subjects(plan(each), Realizer("text").realize)) for each in (pub, pub | {"hinge torque": "4 Nm"})]
    assert [writer.voice(each) for each in passages] == ["e2e-cleaned", "descriptions"]


def test_the_most_typical_draft_agrees_most_with_the_others():
    texts = ["Nook: cheap.", "Nook is a cheap pub.", "Nook is a cheap pub in York.", "Nook is a pub in York."]
    scores = agreements(texts)
    assert max(scores) in scores[1:]
    assert min(scores) == scores[0]
