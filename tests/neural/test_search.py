import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from neural.objective.losses import Objective
from neural.search import Search, beam_search
from neural.source import Record, Source
from neural.training.batching import collate
from neural.training.examples import encode_pairs
from realizer.errors import InputError

ZOE = Source((Record("name", "Zoë Ørsted"), Record("birth place", "Łódź"), Record("job", "pilot")))


def uncached_logprobs(model, settings, source, targets):
    batch = collate(encode_pairs([(source, target) for target in targets], model.vocabulary, settings))
    return (-Objective(model, settings)(batch).likelihood).tolist()


def test_unseen_words_are_copied_from_their_records(trained):
    (best,) = beam_search(trained, [ZOE])[0]
    assert best.text == "Zoë Ørsted was born in Łódź and is a pilot."
    assert "Łódź" not in trained.vocabulary
    assert [best.records[best.tokens.index(token)] for token in (best.tokens[0], "born", "Łódź")] == [0, None, 1]
    assert best.finished


def test_the_n_best_have_the_uncached_models_logprobs(trained, tiny, people):
    sources = [source for source, _ in people(6, seed=9)]
    for source, found in zip(sources, beam_search(trained, sources, Search(beam=4, n_best=4)), strict=True):
        values = {record.value: index for index, record in enumerate(source.records)}
        targets = [tuple(values.get(token, token) for token in hypothesis.tokens) for hypothesis in found]
        expected = uncached_logprobs(trained, tiny.updated(unit=trained.config.unit), source, targets)
        assert [hypothesis.logprob for hypothesis in found] == pytest.approx(expected, abs=1e-3)
        assert len(set(targets)) == 4
        assert found == sorted(found, key=lambda hypothesis: -hypothesis.score)


def test_a_wide_beam_equals_enumeration(untrained):
    model, settings, _ = untrained()
    source, words = Source((Record("", "Ada"),)), ["was", "born"]
    targets = [target for length in (1, 2, 3) for target in itertools.product([*words, 0], repeat=length)]
    expected = sorted(uncached_logprobs(model, settings, source, targets), reverse=True)[:10]
    search = Search(beam=120, n_best=10, max_length=3, length_penalty=0)
    (found,) = beam_search(model, [source], search, [model.vocabulary.mask(words)])
    assert [hypothesis.logprob for hypothesis in found] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("beam", [1, 3])
def test_a_batch_gives_what_each_source_gives_alone(trained, people, beam):
    sources, search = [source for source, _ in people(7, seed=5)], Search(beam, beam)
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(lambda source: beam_search(trained, [source], search)[0], sources))
    together = beam_search(trained, sources, search)
    assert [[(h.tokens, h.records) for h in found] for found in together] == [
        [(h.tokens, h.records) for h in found] for found in alone
    ]


def test_a_mask_limits_only_its_own_source(trained):
    mask = trained.vocabulary.mask(set(trained.vocabulary.output_words) - {"born"})
    limited, free = beam_search(trained, [ZOE, ZOE], Search(n_best=3), [mask, None])
    assert not any("born" in hypothesis.tokens for hypothesis in limited)
    assert "born" in free[0].tokens


def test_cover_copies_each_required_value_once(untrained):
    model, _, _ = untrained()
    source = Source((Record("", "Ada"), Record("", "Ada"), Record("", "Bo", required=False)), merge=False)
    (found,) = beam_search(model, [source], Search(60, 5, max_length=3, cover=True), [model.vocabulary.mask(["was"])])
    assert {tuple(sorted(r for r in h.records if r is not None)) for h in found} <= {(0, 1), (0, 1, 2)}
    assert [hypothesis.finished for hypothesis in found] == [True] * 5


def test_each_missing_value_costs_the_penalty(untrained):
    model, _, _ = untrained()
    search = Search(beam=30, n_best=5, max_length=2, length_penalty=0, missing_penalty=2)
    for hypothesis in beam_search(model, [ZOE], search)[0]:
        missing = len({record.value for record in ZOE.records} - set(hypothesis.tokens))
        assert hypothesis.score == pytest.approx(hypothesis.logprob - 2 * missing)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_blocked_runs_do_not_repeat(untrained, size):
    tokens = beam_search(untrained()[0], [ZOE], Search(min_length=12, max_length=12, block_repeats=size))[0][0].tokens
    runs = [tokens[start : start + size] for start in range(13 - size)]
    assert len(tokens) == 12
    assert len(set(runs)) == len(runs)


def test_a_text_cut_off_says_so(trained):
    (best,) = beam_search(trained, [ZOE], Search(beam=1, max_length=3))[0]
    assert (len(best.tokens), best.finished) == (3, False)


def test_a_search_with_no_move_still_answers(untrained):
    model, _, _ = untrained()
    ((best,),) = beam_search(model, [Source((Record("", flags=("x",)),))], allowed=[model.vocabulary.mask([])])
    assert (best.text, best.finished) == ("", False)


def test_a_model_pickles(trained):
    assert beam_search(pickle.loads(pickle.dumps(trained)), [ZOE]) == beam_search(trained, [ZOE])


def test_sharing_a_models_tensors_with_other_processes_changes_no_text(untrained):
    model = untrained()[0]
    before = beam_search(model, [ZOE])
    model.share_memory()  # as sending it through a pool does
    for weight in model.parameters():
        weight.new_ones(weight.shape)  # reuses the memory that the weights have left
    assert beam_search(model, [ZOE]) == before


BAD = {
    "no beam": (lambda model: Search(beam=0), "beam: expected a whole number from 1"),
    "no records": (
        lambda model: beam_search(model, [Source(())]),
        "table: expected 1 to 4,096 words and values, got 0",
    ),
    "too long": (lambda model: beam_search(model, [Source(ZOE.records * 900)]), "expected 1 to 4,096"),
}


@pytest.mark.parametrize(("call", "message"), BAD.values(), ids=BAD)
def test_bad_input(untrained, call, message):
    with pytest.raises(InputError, match=message):
        call(untrained()[0])
