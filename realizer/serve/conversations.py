"""One `Conversation` for each sender, for a bounded number of senders."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

from realizer.responses import Conversation

MAX_CONTEXTS = 10_000


@dataclass(slots=True)
class _Sender:
    session: float | None
    context: Conversation
    heard_at: float | None = None
    turn: Lock = field(default_factory=Lock)


class Conversations:
    """When it is full, the sender who has been silent longest is forgotten."""

    def __init__(self, limit: int, pronouns: bool, references: bool = False) -> None:
        self._limit = limit
        self._options = {"pronouns": pronouns, "references": references}
        self._senders: OrderedDict[str, _Sender] = OrderedDict()
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._senders)

    @contextmanager
    def turn(
        self, sender: str | None, heard: str | None, heard_at: float | None = None, session: float | None = None
    ) -> Iterator[Conversation]:
        """Hold a sender's context for one turn.

        A message that comes again with the same `heard_at` is heard once. A new `session` starts the context afresh.
        """
        conversation = self._conversation(sender, session)
        with conversation.turn:
            if heard and (heard_at is None or heard_at != conversation.heard_at):
                conversation.context.hear(heard)
                conversation.heard_at = heard_at
            yield conversation.context

    def _conversation(self, sender: str | None, session: float | None) -> _Sender:
        with self._lock:
            conversation = None if sender is None else self._senders.pop(sender, None)
            if conversation is None or session not in (None, conversation.session):
                conversation = _Sender(session, Conversation(sender or "", **self._options))
            if sender is not None:
                self._senders[sender] = conversation
            if len(self._senders) > self._limit:
                self._senders.popitem(last=False)
        return conversation

    def peek(self, sender: str | None) -> Conversation | None:
        """Return a copy of a sender's context, if there is one."""
        with self._lock:
            conversation = None if sender is None else self._senders.get(sender)
        return None if conversation is None else conversation.context.copy()

    def forget(self, sender: str) -> None:
        with self._lock:
            self._senders.pop(sender, None)
