"""Ask `realizer serve` for every response of a domain through Rasa 3.6's own client, and compare with Rasa's generator.

Each response is asked for on each channel, with the slots at their initial values, all set, and set to meet each
variation's condition; as a story asks for it, and as a custom action does through rasa_sdk. Every answer must be a
message that `TemplatedNaturalLanguageGenerator` could have given, and every such message must come up.

Rasa needs Python 3.10, so this script runs in an environment of its own and imports nothing of realizer's:

    python3.10 -m venv runs/rasa
    runs/rasa/bin/pip install --no-deps rasa==3.6.21 rasa-sdk==3.6.2
    runs/rasa/bin/pip install -r benchmarks/rasa_client/requirements.txt
    runs/rasa/bin/python benchmarks/rasa_client/compare.py DOMAIN --realizer .venv/bin/realizer

The server listens on the loopback address, and Rasa's telemetry is switched off.
"""

import argparse
import asyncio
import json
import logging
import os
import re
import subprocess
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from threading import Thread
from typing import Any

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

import structlog  # type: ignore[import-not-found,unused-ignore]
from rasa.core.nlg.callback import CallbackNaturalLanguageGenerator
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import CollectingDispatcher

Data = dict[str, Any]
_VALUES = ['Zoë "Z" {x}', 1250.5, ["a", "b"], True, 3]


class RecordingEndpoint(EndpointConfig):  # type: ignore[misc]
    """Keeps the body that Rasa's client posted last."""

    async def request(self, **options: Any) -> Any:
        self.body = options["json"]
        return await super().request(**options)


def situations(domain: Any, name: str) -> Iterator[tuple[str, Data, bool]]:
    """Yield a channel, the slots to set, and whether a custom action asks."""
    variations = domain.responses[name]
    channels = dict.fromkeys(["rest", *(each["channel"] for each in variations if "channel" in each)])
    full = {slot.name: _VALUES[index % len(_VALUES)] for index, slot in enumerate(domain.slots)}
    met = [{part["name"]: part["value"] for part in each["condition"]} for each in variations if each.get("condition")]
    return product(channels, [{}, full, *(full | slots for slots in met)], (False, True))


def sdk_arguments(domain: Any, name: str) -> Data:
    """Return what Rasa passes on when an action utters a response with values for the slots that the domain lacks."""
    named = set(re.findall(r"\{([\w-]+)\}", json.dumps(domain.responses[name]))) - {slot.name for slot in domain.slots}
    dispatcher = CollectingDispatcher()
    dispatcher.utter_message(response=name, **{slot: f"<{slot}>" for slot in sorted(named)})
    return {key: value for key, value in dispatcher.messages[0].items() if key != "response"}


async def possible(domain: Any, name: str, tracker: Any, channel: str, arguments: Data) -> list[Data]:
    """Return each message that Rasa's generator can give, or an empty one where it gives none."""
    fit = ResponseVariationFilter(domain.responses).responses_for_utter_action(
        name, channel, tracker.current_slot_values()
    )
    generators = (TemplatedNaturalLanguageGenerator({name: [variation]}) for variation in fit)
    return [await generator.generate(name, tracker, channel, **arguments) for generator in generators] or [{}]


async def compare(domain: Any, url: str) -> tuple[Counter[str], list[Data]]:
    endpoint = RecordingEndpoint(url)
    client = CallbackNaturalLanguageGenerator(endpoint)
    counts: Counter[str] = Counter({"responses": len(domain.responses), "wrong": 0, "never said": 0})
    exchanges: list[Data] = []
    for name in domain.responses:
        for channel, slots, by_action in situations(domain, name):
            events = [UserUttered("hello", timestamp=1.0), *(SlotSet(*slot, timestamp=2.0) for slot in slots.items())]
            tracker = DialogueStateTracker.from_events(f"user {len(exchanges)}", events, domain.slots)
            arguments = sdk_arguments(domain, name) if by_action else {}
            extra = arguments if by_action else {"domain_responses": domain.responses}
            allowed = await possible(domain, name, tracker, channel, arguments)
            answers = [await client.generate(name, tracker, channel, **extra) for _ in allowed]
            counts["answers"] += len(answers)
            counts["never said"] += sum(message not in answers for message in allowed)
            for answer in (answer for answer in answers if answer not in allowed):
                counts["wrong"] += 1
                print(f"{name} on {channel}: got {answer}, expected one of {allowed}")
            exchanges.append({"request": endpoint.body, "answers": allowed})
    return counts, exchanges


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("domain", help="a domain file or folder")
    parser.add_argument("--realizer", default="realizer", help="the command of the environment that has realizer")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write Rasa's requests and its own answers")
    args = parser.parse_args()
    warnings.simplefilter("ignore", DeprecationWarning)  # of Rasa's own dependencies
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
    domain = Domain.load(args.domain)
    command = [args.realizer, "serve", "--host", "127.0.0.1", "--port", "0", "--responses", args.domain]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr is not None
        try:
            if not (address := re.search(r"http://127\.0\.0\.1:\d+/", line := server.stderr.readline())):
                sys.exit(f"the server did not start: {line}")
            Thread(target=server.stderr.read, daemon=True).start()
            counts, exchanges = asyncio.run(compare(domain, f"{address[0]}nlg"))
        finally:
            server.terminate()
            server.wait()
    print(", ".join(f"{name}: {count}" for name, count in counts.items()))
    if args.record:
        args.record.write_text("".join(json.dumps(each) + "\n" for each in exchanges), encoding="utf-8")
    return int(bool(counts["wrong"] or counts["never said"]))


if __name__ == "__main__":
    sys.exit(main())
