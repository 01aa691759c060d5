import numpy as np
import pytest
import torch

from neural.encoding.arrays import COPY, SLOT, WORD
from neural.encoding.vocabulary import END, PAD, START, UNKNOWN, Vocabulary
from neural.network.model import CopyTransformer
from neural.network.runtime import softmax
from neural.network.stepper import Stepper
from neural.objective.losses import Batch, Objective
from neural.settings import PRESETS
from neural.source import Record, Source
from neural.training.batching import collate, hide, plan_batches
from neural.training.examples import encode_pairs
from neural.training.optimizer import create_optimizers

KINDS = {
    "values": {},
    "words": {"unit": "word"},
    "as in the paper": {"unit": "word", "tied": False, "slot_features": False, "copy_feedback": False},
    "no copying, no factorising": {"unit": "word", "copy": False, "embedding_width": 32},
}


@pytest.mark.parametrize("changes", KINDS.values(), ids=KINDS)
def test_padding_changes_no_loss(untrained, people, changes):
    model, settings, batch = untrained(ot_weight=1.0, **changes)
    objective = Objective(model, settings)
    together = torch.stack(objective(batch, True, True))
    for row, example in enumerate(encode_pairs(people(4), model.vocabulary, settings)):
        alone = torch.cat(objective(collate([example]), True, True))
        torch.testing.assert_close(together[:, row], alone, atol=1e-4, rtol=1e-4)
    assert (batch.target == PAD).any()
    assert (together > 0).all()


@pytest.mark.parametrize("changes", KINDS.values(), ids=KINDS)
def test_cached_steps_equal_the_uncached_model_and_sum_to_one(untrained, changes):
    model, _, batch = untrained(**changes)
    target = batch.target.repeat(1, 3)  # longer than the cache is at first
    with torch.no_grad():
        (logits, attention, gate), _ = model(batch.source, target)
    stepper = Stepper(model.network(), batch.source.numpy(), 1, target.shape[1])
    for step, tokens in enumerate([np.full(4, START), *target.T.numpy()[:-1]]):
        generated, copied = stepper.step(tokens, np.arange(4))
        np.testing.assert_allclose(generated, (gate * logits.softmax(-1))[:, step], atol=1e-5)
        np.testing.assert_allclose(copied, ((1 - gate) * attention)[:, step], atol=1e-5)
        never_written = generated[:, :END].sum(1)
        np.testing.assert_allclose(stepper.mix(generated, copied).sum(1) + never_written, 1, atol=1e-5)


@pytest.mark.parametrize("shift", [0, 500, -500])
def test_softmax_is_exact_for_scores_of_any_size(shift):
    scores = torch.tensor([[0.0, 1.0, 2.0], [shift, shift + 1, shift - 1e9]])
    np.testing.assert_allclose(softmax(scores.numpy()), scores.softmax(-1), atol=1e-6)


def test_a_source_with_nothing_to_copy_only_generates(untrained):
    model, settings, _ = untrained()
    batch = collate(encode_pairs([(Source((Record("", flags=("x",)),)), "was born")], model.vocabulary, settings))
    assert model(batch.source, batch.target)[0].gate.eq(1).all()
    assert not Stepper(model.network(), batch.source.numpy(), 1, 1).step(np.array([START]), np.array([0]))[1].any()


GRADIENTS = {
    "likelihood": ("word", "smoothed", {"source_embedding", "encoder", "decoder", "gate"}),
    "disagreement, of embeddings alone": ("word", "latent", {"source_embedding"}),
    "transport, through soft-argmax": ("word", "transport", {"source_embedding", "encoder", "decoder", "gate"}),
    "disagreement of encoded values": ("value", "latent", {"source_embedding", "encoder"}),
    "transport of encoded values": ("value", "transport", {"source_embedding", "encoder", "decoder", "gate"}),
}


@pytest.mark.parametrize(("unit", "term", "reached"), GRADIENTS.values(), ids=GRADIENTS)
def test_each_loss_reaches_its_parts(untrained, unit, term, reached):
    model, settings, batch = untrained(unit=unit, ot_weight=1.0)
    getattr(Objective(model, settings)(batch, True, True), term).sum().backward()
    moved = {name.split(".")[0] for name, w in model.named_parameters() if w.grad is not None and w.grad.any()}
    assert moved & {"source_embedding", "encoder", "decoder", "gate"} == reached


def test_disagreement_is_equation_3(untrained):
    model, settings, _ = untrained(unit="word", copy=False)
    batch = collate(encode_pairs([(Source((Record("job", "pilot"),)), "a pilot")], model.vocabulary, settings))

    def mean(*words):
        return model.source_embedding(torch.tensor([model.vocabulary.ids[word] for word in words])).mean(0)

    expected = (mean("<<>", "job", "<>>", "pilot") - mean("a", "pilot")).square().sum()
    torch.testing.assert_close(Objective(model, settings)(batch, latent=True).latent[0], expected)


def test_label_smoothing_without_copying_is_the_usual_one(untrained):
    model, settings, batch = untrained(unit="word", copy=False)
    logits = model(batch.source, batch.target)[0].logits.transpose(1, 2)
    usual = torch.nn.functional.cross_entropy(
        logits, batch.target, ignore_index=PAD, label_smoothing=0.1, reduction="sum"
    )
    torch.testing.assert_close(Objective(model, settings)(batch).smoothed.sum(), usual)


def test_a_batch_with_no_nouns_has_finite_gradients(untrained):
    model, settings, batch = untrained(unit="word", ot_weight=1.0)
    losses = Objective(model, settings)(Batch(batch.source, batch.target, batch.key_words & False), True, True)
    sum(losses).sum().backward()
    assert not losses.transport.any()
    assert all(weight.grad.isfinite().all() for weight in model.parameters())


def test_the_losses_work_in_mixed_precision(untrained):
    model, settings, batch = untrained(ot_weight=1.0)
    exact = torch.stack(Objective(model, settings)(batch, True, True))
    with torch.autocast("cpu", torch.bfloat16):
        mixed = torch.stack(Objective(model, settings)(batch, True, True))
    mixed.sum().backward()
    torch.testing.assert_close(mixed, exact, rtol=0.05, atol=0.05)


def test_a_hidden_word_can_only_be_copied(untrained):
    model, _, batch = untrained(unit="word")
    hidden = hide(batch, 1.0, 0.0, np.random.default_rng(0))
    pilots = torch.isin(batch.target, torch.tensor([model.vocabulary.ids[job] for job in ("baker", "pilot", "judge")]))
    assert pilots.any()
    assert (hidden.target[pilots] >= len(model.vocabulary)).all()
    assert (hidden.source[..., WORD][batch.source[..., COPY] != PAD] == UNKNOWN).all()
    assert not hidden.source[..., SLOT].any()
    assert torch.equal(*(b.target.unsqueeze(2) == b.source[..., COPY].unsqueeze(1) for b in (batch, hidden)))


def test_batches_hold_every_example_once_within_the_token_count(untrained, people):
    model, settings, _ = untrained()
    examples = encode_pairs(people(300), model.vocabulary, settings)
    plan = plan_batches(examples, 200, np.random.default_rng(0))
    batches = [collate([examples[index] for index in indices]) for indices in plan]
    sizes = [batch.source[..., WORD].numel() + batch.target.numel() for batch in batches]
    assert sorted(index for indices in plan for index in indices) == list(range(300))
    assert max(sizes) <= 200
    assert sum(len(e.source) + len(e.target) for e in examples) > 0.9 * sum(sizes)


@pytest.mark.parametrize(("embedding_width", "millions"), [(512, 98.93), (128, 41.52)], ids=["plain", "factorised"])
def test_the_size_of_the_paper_preset(embedding_width, millions):
    config = PRESETS["paper"].updated(embedding_width=embedding_width).model
    with torch.device("meta"):
        model = CopyTransformer(config, Vocabulary(map(str, range(50_000))))
    assert round(sum(weight.numel() for weight in model.parameters()) / 1e6, 2) == millions


def test_the_paper_preset_takes_steps(untrained):
    model, settings, batch = untrained(**PRESETS["paper"].flat())
    objective, optimizers, seen = Objective(model, settings), create_optimizers(model, settings), []
    for _ in range(2):
        loss = sum(objective(batch, True, True)).sum()
        loss.backward()
        seen.append(loss.item())
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = settings.rate(0)
            optimizer.step()
    assert seen[1] < seen[0]
    assert [settings.loss_weights(step / 30_000)[1] > 0 for step in (19_999, 20_000)] == [False, True]
