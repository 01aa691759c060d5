"""Other processes that say batches of records: on this machine, or on a Dask cluster."""

import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, Protocol

from realizer.errors import InputError, require, shown

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_CONNECT_SECONDS = 10


class Pending(Protocol):
    def result(self) -> Any: ...


class Workers(NamedTuple):
    """`submit` starts the work on one batch, and `size` tells how many batches can be worked on at once."""

    submit: Callable[[Any], Pending]
    size: Callable[[], int]


@contextmanager
def processes(work: Callable[[Any], Any], jobs: int) -> Iterator[Workers]:
    """Start processes on this machine."""
    from joblib.externals.loky import ProcessPoolExecutor

    jobs = min(jobs, 4 * (os.cpu_count() or 1))
    with ProcessPoolExecutor(jobs, env=_ONE_THREAD) as executor:
        yield Workers(partial(executor.submit, work), lambda: jobs)


@contextmanager
def cluster(work: Callable[[Any], Any], address: str) -> Iterator[Workers]:
    """Connect to a Dask scheduler. The work travels to each worker once, and not with every batch."""
    distributed = require("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        wanted = "the address of a running Dask scheduler, such as tcp://HOST:8786"
        raise InputError(f"expected {wanted}, got {shown(address)} ({error})", "--cluster") from None
    with client:
        sent = client.submit(pickle.loads, pickle.dumps(work), pure=False)  # a task, which outlives a lost worker

        def submit(batch: Any) -> Pending:
            # As bytes, or Dask would search every record for tasks.
            pending: Pending = client.submit(_call, sent, pickle.dumps(batch), pure=False)
            return pending

        yield Workers(submit, lambda: max(1, sum(client.nthreads().values())))


def _call(work: Callable[[Any], Any], batch: bytes) -> Any:
    return work(pickle.loads(batch))
