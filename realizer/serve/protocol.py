"""The HTTP edges of the service: bodies are bounded and parsed strictly, and every refusal is one JSON line."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from realizer.documents.document import parse_json
from realizer.errors import InputError, MissingExtraError


class AsciiJSONResponse(JSONResponse):
    """Escapes what is not ASCII, so half of a surrogate pair goes back as it came."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode("ascii")


class _BoundedRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            limit = self.app.state.max_request_bytes
            too_large = HTTPException(413, f"expected a body of at most {limit:,} bytes; see --max-request-bytes")
            if int(self.headers.get("content-length", 0)) > limit:
                raise too_large
            if self.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
                raise HTTPException(415, "expected the header 'Content-Type: application/json'")
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
            self._body = bytes(body)
        return self._body

    async def json(self) -> Any:
        try:
            return parse_json(await self.body())
        except InputError as error:
            raise HTTPException(400, str(error)) from None


class BoundedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_bounded(request: Request) -> Response:
            return await handle(_BoundedRequest(request.scope, request.receive))

        return handle_bounded


def report_errors(app: FastAPI) -> None:
    """Answer every refusal with `{"error", "path"}`."""
    for kind in (InputError, MissingExtraError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return AsciiJSONResponse({"error": error.detail, "path": ""}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        path = ".".join(str(step)[:60] for step in first["loc"][1:])
        error = InputError(first["msg"][0].lower() + first["msg"][1:], path or "body")
    status = 422 if isinstance(error, InputError) else 501
    return AsciiJSONResponse({"error": str(error), "path": getattr(error, "path", None) or ""}, status)
