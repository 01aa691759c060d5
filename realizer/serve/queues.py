"""Requests of one sender wait in line on the event loop, so that only the first of them holds a worker thread.

A route that waited for its sender's context inside a thread would let one sender take every worker, and every other
sender would wait too.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

MOST_WAITING = 1_000  # requests of one sender
_NAMELESS_WORKERS = 8  # of the 40 threads, how many the requests that name no sender may hold together

Request = TypeVar("Request")
Answer = TypeVar("Answer")


@dataclass(slots=True)
class _Queue:
    workers: asyncio.Semaphore
    length: int = 0


class Queues:
    """One queue for each sender that has a request under way. An empty queue is dropped."""

    def __init__(self) -> None:
        self._queues: dict[tuple[asyncio.AbstractEventLoop, str | None], _Queue] = {}

    def in_turn(self, route: Callable[[Request], Answer]) -> Callable[[Request], Awaitable[Answer]]:
        """Return a route that runs in a thread once the earlier requests of `request.sender` are answered."""

        @wraps(route)
        async def queued(request: Request) -> Answer:
            sender = getattr(request, "sender", None)
            key = (asyncio.get_running_loop(), sender)  # a semaphore belongs to one loop
            if (queue := self._queues.get(key)) is None:
                queue = self._queues[key] = _Queue(asyncio.Semaphore(_NAMELESS_WORKERS if sender is None else 1))
            if sender is not None and queue.length >= MOST_WAITING:
                raise HTTPException(429, f"this sender already has {MOST_WAITING:,} requests waiting")
            queue.length += 1
            try:
                async with queue.workers:
                    return await run_in_threadpool(route, request)
            finally:
                queue.length -= 1
                if not queue.length:
                    del self._queues[key]

        return queued
