// A response of the server's file with its slots, and a turn of dialog acts.

import { $, element } from "./dom.js";
import { Editor } from "./editor.js";
import { ACTS } from "./examples.js";
import { call, post } from "./server.js";

/** Each variant of each response, with its example slots. */
export async function responseExamples() {
  return Object.entries(await call("GET", "responses")).flatMap(([response, variants]) =>
    variants.map((slots, index) => ({
      response,
      label: variants.length > 1 ? `${response} (${index + 1})` : response,
      input: JSON.stringify(slots, null, 2),
    })),
  );
}

function askResponse({ response, input }) {
  $("response-name").textContent = response;
  return post("respond", { response }, { slots: input });
}

function showResponse({ text, extras }) {
  $("reply").textContent = text;
  $("buttons").replaceChildren(...(extras.buttons ?? []).map(({ title }) => element("span.chip", {}, title)));
}

async function askActs({ input, speaker }) {
  const say = (backend) => post("acts", { backend, is_user: speaker === "user" }, { acts: input });
  const [planner, network] = await Promise.all([say("tag"), say("neural").catch((error) => ({ error }))]);
  return { planner, network };
}

function showActs({ planner, network }, { speaker }) {
  $("acts-speaker").textContent = `The ${speaker || "assistant"} says`;
  $("acts-planner").textContent = planner.text;
  $("acts-network").textContent = network.text ?? "";
  $("acts-note").textContent = network.error?.message ?? (network.writer === "network" ? "" : "The network left this turn to the grammar.");
}

export const responsesPage = new Editor("responses", { examples: responseExamples, ask: askResponse, show: showResponse });
export const actsPage = new Editor("acts", { examples: () => ACTS, ask: askActs, show: showActs });
