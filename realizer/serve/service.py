"""What each route of the HTTP service does."""

import io
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from realizer import Realizer
from realizer.documents.strict_yaml import parse_yaml
from realizer.errors import InputError, collected_warnings, shown
from realizer.facts.sample import SAMPLE_TABLES
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.inputs.files import load_tables
from realizer.limits import MAX_FACTS, MAX_NODES
from realizer.responses import Responses
from realizer.responses.acts import ActRealizer
from realizer.responses.template import inside
from realizer.serve import messages, rasa, views
from realizer.serve.conversations import Conversations
from realizer.serve.messages import MOST_TABLES
from realizer.tables.drafting import FileReading, draft, read_file
from realizer.tables.frames.catalog import FrameSource, load_frames
from realizer.version import __version__

# One request cannot ask for much more work, or a much longer answer, than the largest form or table needs.
_MOST_RANKED_NODES = 100_000
_MOST_CHARACTERS = 4_000_000
_MOST_REALIZERS = 32  # one for each combination of settings that requests have asked for


class Service:
    """Each method's docstring is its description in OpenAPI."""

    def __init__(
        self, responses: Responses, conversations: Conversations, model: str | None, options: dict[str, Any]
    ) -> None:
        self._responses = responses
        self._conversations = conversations
        self._model = model
        self._options = options
        self._built = lru_cache(_MOST_REALIZERS)(self._build)
        # A bad grammar or model stops the server here, and not at its first request.
        self._realizer(messages.Settings()).realize({"verb": "start", "agent": "it"})
        if model is not None:
            self._realizer(messages.Settings(), "neural").realize(Table({"name": "Ada", "occupation": "writer"}))

    def realize(self, request: messages.RealizeRequest) -> messages.Said:
        """Say a logical form, and remember it in the sender's context."""
        forms = _paragraph(request.form) if isinstance(request.form, list) else _form(request.form)
        with self._conversations.turn(request.sender, request.heard) as context:
            return messages.Said(text=self._realizer(request).realize(forms, context=context))

    def rank(self, request: messages.RankRequest) -> messages.Ranking:
        """List the ways to say a logical form, best first. The sender's context is read and left as it was."""
        context = self._conversations.peek(request.sender)
        form = _form(request.form)
        if request.n * _size(form) > _MOST_RANKED_NODES:
            raise InputError(f"expected n times the form's nodes to be at most {_MOST_RANKED_NODES:,}", "n")
        ranked = self._realizer(request).rank(form, n=request.n, context=context)
        return views.ranking(ranked, request.explain)

    def describe(self, request: messages.DescribeRequest) -> messages.WarnedDescription:
        """Describe a table, and tie each value in the text to its fact."""
        with collected_warnings() as warnings:
            [description] = self._descriptions([Table(request.table, request.subject)], request)
        return messages.WarnedDescription(**dict(description), warnings=warnings)

    def describe_pasted(self, request: messages.PastedRequest) -> messages.Descriptions:
        """Describe each table in the text of a file."""
        with collected_warnings() as warnings:
            descriptions = self._descriptions(islice(_pasted(request), request.first), request)
        return messages.Descriptions(descriptions=descriptions, warnings=warnings)

    def draft_frames(self, request: messages.FramesRequest) -> messages.Reading:
        """Show how the text of a file is read, and draft the frames file in which that can be corrected."""
        with collected_warnings() as warnings:
            tables = _bounded(islice(_pasted(request), SAMPLE_TABLES))
        frames = _frames(request.frames) or self._options.get("frames")
        shipped = self._reading(tables, request, None)
        reading = shipped if frames is None else self._reading(tables, request, frames)
        return views.reading(tables, reading, draft(shipped), warnings)

    def respond(self, request: messages.RespondRequest) -> messages.Response:
        """Say a response of the server's response file, with these slots."""
        with self._conversations.turn(request.sender, request.heard) as context:
            fields = {"variant": request.variant, "conversation": context, "realizer": self._realizer(request)}
            message = self._responses.answer(request.response, self._responses.query(request.slots, **fields))
        if isinstance(message, str):
            raise InputError(message, request.response)
        return messages.Response(text=message.text, extras=dict(message.extras))

    def say_acts(self, request: messages.ActsRequest) -> messages.SaidTurn:
        """Say a turn's dialog acts. Responses of the server's file that are named after an act come first."""
        realizer = self._realizer(request, request.backend)
        speaker = ActRealizer(self._responses, realizer=realizer, schema=request.services, is_user=request.is_user)
        with self._conversations.turn(request.sender, request.heard) as context:
            return messages.SaidTurn(**speaker.say(request.acts, context)._asdict())

    def rasa_callback(self, request: rasa.RasaRequest) -> rasa.RasaMessage:
        """Rasa's NLG callback: give this address as `nlg.url` in endpoints.yml."""
        tracker = request.tracker
        with self._conversations.turn(tracker.sender_id, *tracker.last_message(), tracker.session()) as context:
            return rasa.answer(request, self._responses, self._realizer(messages.Settings()), context)

    def list_responses(self) -> dict[str, list[dict[str, Any]]]:
        """List the responses by name, with example slots for each variant."""
        return {name: [dict(slots) for slots in self._responses.examples(name)] for name in self._responses}

    def forget(self, sender: str) -> None:
        """Forget a sender's context."""
        self._conversations.forget(sender)

    async def health(self) -> messages.Health:
        """Say that the service is up, and how many responses and contexts it holds."""
        counts = {"responses": len(self._responses), "contexts": len(self._conversations)}
        return messages.Health(status="ok", version=__version__, **counts)

    def _descriptions(self, tables: Iterable[Table], request: messages.TableSettings) -> list[messages.Description]:
        if frames := _frames(request.frames):
            realizer = self._build(request.genre, request.contractions, request.backend, frames=frames)
        else:
            realizer = self._realizer(request, request.backend)
        best = (realizer.rank(table, n=1)[0] for table in _bounded(tables))
        return [messages.Description.model_validate(realization.derivation.to_dict()) for realization in best]

    def _reading(self, tables: list[Table], settings: messages.Settings, frames: FrameSource) -> FileReading:
        realizer = self._build(settings.genre, settings.contractions, "tag", frames=frames, strict=False)
        known = load_frames(frames, realizer.lexicon)
        return read_file(tables, known, lambda table, slots: realizer.realize(table, slots=slots))

    def _realizer(self, settings: messages.Settings, backend: str = "tag") -> Realizer:
        return self._built(settings.genre, settings.contractions, backend)

    def _build(self, genre: str | None, contractions: bool | None, backend: str, **own: Any) -> Realizer:
        overrules = {"genre": genre, "contractions": contractions, "model": None if backend == "tag" else self._model}
        options: dict[str, Any] = self._options | {key: value for key, value in overrules.items() if value is not None}
        return Realizer(backend=backend, **(options | own))


def _pasted(request: messages.FramesRequest) -> Iterator[Table]:
    return load_tables(io.StringIO(request.content), layout=request.layout, subject=request.subject)


def _frames(given: object) -> Mapping[str, Any] | None:
    """Return a request's frames as data. A string must never reach `Realizer`, which would take it for a path."""
    try:
        data = parse_yaml(given) if isinstance(given, str) else given
    except InputError as error:
        raise error.within("frames", ", ") from None
    if not isinstance(data, Mapping | None):
        raise InputError(f"expected a mapping of slots to wordings, got {shown(data)}", "frames")
    return data


def _form(raw: Any) -> LogicalForm:
    return LogicalForm.from_sexpr(raw) if isinstance(raw, str) else LogicalForm.from_dict(raw)


def _size(form: LogicalForm) -> int:
    return sum(1 for _ in form.walk())


def _paragraph(raws: list[Any]) -> list[LogicalForm]:
    """Parse forms that together keep to the limit on one."""
    forms, nodes = [], 0
    for index, raw in enumerate(raws):
        with inside(f"[{index}]"):
            forms.append(_form(raw))
        if (nodes := nodes + _size(forms[-1])) > MAX_NODES:
            raise InputError(f"expected at most {MAX_NODES:,} nodes in one request", "form")
    return forms


def _bounded(tables: Iterable[Table]) -> list[Table]:
    """Read tables that together keep to the limit on one."""
    kept, facts, characters = [], 0, 0
    for table in tables:
        kept.append(table)
        facts += len(table)
        characters += sum(len(fact.subject) + len(fact.slot) + len(fact.value) for fact in table)
        if len(kept) > MOST_TABLES or facts > MAX_FACTS or characters > _MOST_CHARACTERS:
            limits = f"{MOST_TABLES:,} tables, {MAX_FACTS:,} facts and {_MOST_CHARACTERS:,} characters of facts"
            raise InputError(f"expected at most {limits} in one request; `realizer describe` streams any number")
    if not kept:
        raise InputError("expected a table, got no rows", "content")
    return kept
