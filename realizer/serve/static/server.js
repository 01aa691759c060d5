// Requests to the service.

import { $ } from "./dom.js";
import { checkJson } from "./json-slips.js";

/** A request that got no answer. `path` is the place that the service names, and `passing` says to try again. */
class Refusal extends Error {
  constructor(message, { path = "", passing = false }) {
    super(message);
    Object.assign(this, { path, passing });
  }
}

export function send(method, path, body) {
  return fetch(path, { method, body, headers: body ? { "Content-Type": "application/json" } : {} }).catch(() => {
    throw new Refusal("The server does not answer. Is “realizer serve” still running?", { passing: true });
  });
}

export async function call(method, path, body) {
  const response = await send(method, path, body);
  if (response.status === 413) throw new Refusal("This is more than the server takes at once. Paste a part of it.", {});
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (answer?.error) throw new Refusal(answer.error, answer);
  throw new Refusal(`The server failed, with status ${response.status}.`, { passing: true });
}

/** `typed` maps keys to JSON as the user typed it, so that the server sees repeated keys and long numbers. */
export async function post(path, fields, typed = {}) {
  const settings = { genre: $("genre").value || null, contractions: JSON.parse($("contractions").value || "null") };
  const members = Object.entries({ ...settings, ...fields }).map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  for (const [key, json] of Object.entries(typed)) {
    checkJson(json);
    members.push(`"${key}":${json}`);
  }
  return call("POST", path, `{${members}}`);
}
