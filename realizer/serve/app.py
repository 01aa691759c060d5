"""The HTTP service: its routes, and the playground's files."""

from pathlib import Path
from typing import Any

from realizer.errors import require

require("fastapi", "serve")

# ruff: noqa: E402
from fastapi import APIRouter, FastAPI, HTTPException
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from realizer.limits import MAX_REQUEST_BYTES
from realizer.responses import Responses
from realizer.responses.json_schema import SCHEMAS
from realizer.serve import messages
from realizer.serve.conversations import MAX_CONTEXTS, Conversations
from realizer.serve.protocol import AsciiJSONResponse, BoundedRoute, report_errors
from realizer.serve.queues import Queues
from realizer.serve.service import Service
from realizer.version import __version__

__all__ = ["create_app"]

_STATIC = Path(__file__).with_name("static")
_PAGE_POLICY = {"Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"}


def create_app(
    responses: Responses | None = None,
    *,
    pronouns: bool = False,
    references: bool = False,
    max_contexts: int = MAX_CONTEXTS,
    max_request_bytes: int = MAX_REQUEST_BYTES,
    model: str | None = None,
    **options: Any,
) -> FastAPI:
    """Return the ASGI application. `options` go to `Realizer`, and `model` to its neural backend."""
    responses = Responses.travel() if responses is None else responses
    service = Service(responses, Conversations(max_contexts, pronouns, references), model, options)
    # FastAPI's own documentation pages load scripts from other hosts, so the playground shows the API instead.
    app = FastAPI(title="realizer", version=__version__, docs_url=None, redoc_url=None)
    app.state.max_request_bytes = max_request_bytes
    app.include_router(_routes(service))
    app.include_router(_files())
    app.mount("/static", StaticFiles(directory=_STATIC))
    report_errors(app)
    return app


def _routes(service: Service) -> APIRouter:
    router = APIRouter(
        route_class=BoundedRoute,
        default_response_class=AsciiJSONResponse,
        responses={"4XX": {"model": messages.Problem, "description": "The request was refused."}},
        generate_unique_id_function=lambda route: route.name,
    )
    in_turn = Queues().in_turn
    router.post("/realize")(in_turn(service.realize))
    router.post("/rank")(in_turn(service.rank))
    router.post("/describe")(in_turn(service.describe))
    router.post("/describe/pasted")(in_turn(service.describe_pasted))
    router.post("/frames")(in_turn(service.draft_frames))
    router.post("/respond")(in_turn(service.respond))
    router.post("/acts")(in_turn(service.say_acts))
    router.post("/nlg", response_model_exclude_unset=True)(in_turn(service.rasa_callback))
    router.get("/responses")(service.list_responses)
    router.delete("/contexts/{sender:path}", status_code=204)(service.forget)
    router.get("/health")(service.health)
    return router


def _files() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    def playground() -> FileResponse:
        return FileResponse(_STATIC / "index.html", headers=_PAGE_POLICY)

    @router.get("/docs")
    def api_page() -> RedirectResponse:
        return RedirectResponse("./#api")

    @router.get("/schemas/{name}")
    def schema(name: str) -> dict[str, Any]:
        if name not in SCHEMAS:
            raise HTTPException(404, f"expected one of {', '.join(SCHEMAS)}")
        return SCHEMAS[name]()

    return router
