"""`realizer serve`: run the HTTP service and the playground."""

import socket
import sys
from contextlib import suppress

from realizer.cli.options import Parser, add_realizer_options, positive
from realizer.errors import InputError, require
from realizer.limits import MAX_REQUEST_BYTES
from realizer.responses import Responses
from realizer.serve.conversations import MAX_CONTEXTS


def serve(argv: list[str]) -> int:
    options = vars(_parser().parse_args(argv))
    uvicorn = require("uvicorn", "serve")
    from realizer.serve.app import create_app

    host, port, paths, access_log = (options.pop(key) for key in ("host", "port", "responses", "access_log"))
    app = create_app(Responses(*paths) if paths else None, **options)
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        address = f"[{host}]" if ":" in host else host
        print(f"Serving on http://{address}:{listener.getsockname()[1]}/ (Ctrl+C stops it)", file=sys.stderr)
        uvicorn.Server(uvicorn.Config(app, log_level="info" if access_log else "warning")).run([listener])
    return 0


def _parser() -> Parser:
    parser = Parser(prog="realizer serve", description="Run the HTTP service and the playground.")
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="where to listen; there is no authentication (default: %(default)s)")
    add("--port", type=int, default=5056, help="0 picks a free one (default: %(default)s)")
    files = "a response file or Rasa domain, then any laid over it (default: the travel assistant)"
    add("--responses", metavar="FILE", nargs="+", action="extend", help=files)
    add("--pronouns", action="store_true", help="say a repeated entity as a pronoun")
    add("--references", action="store_true", help="say a repeated thing with only the modifiers that tell it apart")
    add("--max-contexts", type=positive, default=MAX_CONTEXTS, metavar="N", help="senders kept (default: %(default)s)")
    add("--max-request-bytes", type=positive, default=MAX_REQUEST_BYTES, metavar="N", help="(default: %(default)s)")
    add("--access-log", action="store_true", help="print a line for each request")
    add_realizer_options(parser)
    return parser


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot listen on {host}, port {port} ({error}); give another --host or --port") from None
    # Connections inherit this. Without it, each answer on a kept connection waits 40 ms for an acknowledgment.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
