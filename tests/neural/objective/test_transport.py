import pytest
import torch

from neural.objective.transport import ipot, transport_distance

ot = pytest.importorskip("ot")
SIZES = [(7, 5), (1, 4), (3, 1), (6, 6), (2, 7)]


def points(sizes):
    generator = torch.Generator().manual_seed(0)
    first, second = (torch.randn(len(sizes), 7, 8, generator=generator, requires_grad=True) for _ in range(2))
    rows, columns = (torch.arange(7) < counts.unsqueeze(1) for counts in torch.tensor(sizes).T)
    return first, second, rows, columns


@pytest.mark.parametrize(("steps", "tolerance"), [(1000, 1e-3), (20, 0.03)], ids=["converged", "the default"])
def test_ipot_agrees_with_the_exact_solver(steps, tolerance):
    first, second, rows, columns = points(SIZES)
    distances = transport_distance(first, second, rows, columns, steps, 0.5)
    for index, (n, m) in enumerate(SIZES):
        cost = ot.dist(first[index, :n].detach().numpy(), second[index, :m].detach().numpy(), "cosine")
        assert distances[index].item() == pytest.approx(ot.emd2(ot.unif(n), ot.unif(m), cost), abs=tolerance)


def test_the_plan_has_uniform_marginals_and_nothing_on_padding():
    first, second, rows, columns = points(SIZES)
    plan = ipot(torch.cdist(first, second) / 4, rows, columns, 500, 0.5)
    torch.testing.assert_close(plan.sum(2), rows / rows.sum(1, keepdim=True), atol=1e-3, rtol=0)
    torch.testing.assert_close(plan.sum(1), columns / columns.sum(1, keepdim=True), atol=1e-3, rtol=0)


def test_an_empty_side_costs_nothing_and_stays_finite():
    first, second, rows, columns = points([(0, 3), (3, 0), (0, 0), (2, 2)])
    distances = transport_distance(first, second, rows, columns, 20, 0.5)
    distances.sum().backward()
    assert (distances > 0).tolist() == [False, False, False, True]
    assert first.grad.isfinite().all()
    assert second.grad.isfinite().all()
