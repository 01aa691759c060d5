// Each route of openapi.json, with a complete request and the answer that this server gives to it.

import { responseExamples } from "./dialog-pages.js";
import { $, button, element } from "./dom.js";
import { call, send } from "./server.js";

const SENDER = "playground-example"; // no example has a conversation, so none is changed or forgotten
const LINE_WIDTH = 60;

/** JSON in which whatever fits on a line stays on one. */
function pretty(value, indent = "") {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const name = (key) => (open === "{" ? `${JSON.stringify(key)}: ` : "");
  const members = Object.entries(value).map(([key, member]) => name(key) + pretty(member, `${indent}  `));
  if (members.join(", ").length < LINE_WIDTH) return open + members.join(", ") + close;
  return `${open}\n${members.map((member) => `${indent}  ${member}`).join(",\n")}\n${indent}${close}`;
}

function curl(method, path, body) {
  const start = `curl ${method === "DELETE" ? "-X DELETE " : ""}${new URL(path, location.href)}`;
  return body ? `${start} \\\n  -H 'Content-Type: application/json' \\\n  -d '${body.replaceAll("'", "'\\''")}'` : start;
}

function fieldList({ properties, required }) {
  const entries = Object.entries(properties).sort(([a], [b]) => required.includes(b) - required.includes(a));
  const items = entries.flatMap(([name, field]) => {
    const options = [field, ...(field.anyOf ?? [])];
    const help = options.find(({ description }) => description)?.description ?? "";
    const allowed = options.find((option) => option.enum)?.enum.join(", ");
    const term = element("dt", {}, element("code", {}, name), required.includes(name) ? element("span.badge", {}, "required") : "");
    return [term, element("dd", {}, help, allowed ? ` One of: ${allowed}.` : "")];
  });
  return element("details", {}, element("summary", {}, "All fields"), element("dl", {}, ...items));
}

/** The schema's examples, but with a response that this server has. */
function exampleBody({ properties }, responses) {
  const given = Object.entries(properties).filter(([, field]) => field.examples);
  const body = Object.fromEntries(given.map(([name, field]) => [name, field.examples[0]]));
  if (body.response && responses.length && !responses.some(({ response }) => response === body.response)) {
    const [{ response, input }] = responses;
    return pretty({ response, [properties.slots ? "slots" : "arguments"]: JSON.parse(input) });
  }
  return pretty(body);
}

async function answerTo(method, path, body) {
  const response = await send(method, path, body);
  const text = await response.text();
  const isJson = response.headers.get("Content-Type")?.includes("json") && text;
  return [`Answer: ${response.status} ${response.statusText}`, isJson ? pretty(JSON.parse(text)) : text || "(no content)"];
}

function routeCard(method, pattern, route, schemas, responses) {
  const schema = schemas[route.requestBody?.content["application/json"].schema.$ref.split("/").pop()];
  const [path, body] = [pattern.slice(1).replace("{sender}", SENDER), schema && exampleBody(schema, responses)];
  const [status, answer] = [element("h3", {}, "Answer"), element("pre.answer", { tabIndex: 0 }, "Working…")];
  answerTo(method, path, body)
    .catch((error) => ["No answer", error.message])
    .then((texts) => ([status.textContent, answer.textContent] = texts));
  const request = element("pre.request", { tabIndex: 0 }, curl(method, path, body));
  const copy = button(".link", "Copy", () => navigator.clipboard.writeText(request.textContent).then(() => (copy.textContent = "Copied")));
  copy.hidden = !navigator.clipboard;
  return element(
    "div.card.route",
    {},
    element("code.chip", {}, `${method} ${pattern}`),
    element("p", {}, ...route.description.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part))),
    element("div.pair", {}, element("div", {}, element("h3", {}, "Request", copy), request), element("div", {}, status, answer)),
    schema ? fieldList(schema) : "",
  );
}

async function open() {
  $("routes").replaceChildren(element("p.hint", {}, "Working…"));
  try {
    const [{ paths, components }, responses] = await Promise.all([call("GET", "openapi.json"), responseExamples()]);
    const cards = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => routeCard(method.toUpperCase(), path, route, components.schemas, responses)),
    );
    $("routes").replaceChildren(...cards);
  } catch (error) {
    $("routes").replaceChildren(element("p.error", { role: "alert" }, error.message, button(".link", "Try again", open)));
  }
}

export const apiPage = { open };
