// Everything from the server or the user enters the page as a text node, and the derivation as an image.

import { FORMS, TABLES } from "./examples.js";

const OPTIONS = {
  np: "double object",
  pp: "with a preposition",
  joined: "particle before the object",
  split: "particle after the object",
};
const FIRST_OPTIONS = ["np", "joined"]; // a positive reason speaks for these
const REASONS_SHOWN = 5;

const $ = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
const signed = (number) => (number < 0 ? "−" : "+") + Math.abs(number).toFixed(2);

function card(title, note, ...children) {
  const bar = element("div", { className: "bar" }, element("h2", {}, title), element("span", { className: "hint" }, note));
  return element("div", { className: "card" }, bar, ...children);
}

async function call(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Is `realizer serve` still running?");
  });
  const answer = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// `typed` maps keys to JSON as the user typed it, so that the server sees repeated keys and long numbers.
function post(path, fields, typed = {}) {
  const settings = { genre: $("genre").value || null, contractions: JSON.parse($("contractions").value || "null") };
  const members = Object.entries({ ...settings, ...fields }).map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  for (const [key, json] of Object.entries(typed)) {
    JSON.parse(json);
    members.push(`"${key}":${json}`);
  }
  return call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: `{${members}}` });
}

// Wires up a page's editor and returns the function that refreshes its output. A late answer never replaces a newer one.
function editor(page, examples, ask, show) {
  const [input, menu, error, output] = ["input", "examples", "error", "output"].map((part) => $(`${page}-${part}`));
  let latest = 0;
  let timer;
  async function refresh() {
    const turn = ++latest;
    const { answer, problem } = await ask(input.value).then((answer) => ({ answer }), (problem) => ({ problem }));
    if (turn !== latest) return;
    error.hidden = !problem;
    error.textContent = problem?.message ?? "";
    output.classList.toggle("stale", Boolean(problem));
    if (!problem) show(answer);
  }
  menu.append(...examples.map(({ label, name }) => new Option(label, name ?? label)));
  const pick = () => (input.value = examples[menu.selectedIndex]?.content ?? "");
  menu.onchange = () => (pick(), refresh());
  input.oninput = () => (clearTimeout(timer), (timer = setTimeout(refresh, 200)));
  pick();
  return refresh;
}

const labeled = (examples) => Object.entries(examples).map(([label, content]) => ({ label, content }));

// Logical forms

async function askForm(text) {
  const fields = { n: 5, explain: true };
  return text.trim().startsWith("(") ? post("rank", { ...fields, form: text }) : post("rank", fields, { form: text });
}

function showRanking({ realizations }) {
  const buttons = realizations.map(({ text, logprob }, index) =>
    element(
      "button",
      { type: "button", onclick: () => select(index) },
      element("span", { className: "sentence" }, text),
      element("span", { className: "number" }, signed(logprob).replace("+", "")),
    ),
  );
  function select(index) {
    buttons.forEach((button, other) => button.setAttribute("aria-pressed", other === index));
    const { text, explanation } = realizations[index];
    $("tree").src = `data:image/svg+xml,${encodeURIComponent(explanation.svg)}`;
    $("tree").alt = `The derivation of: ${text}`;
    $("derivation").textContent = explanation.derivation;
    $("choices").replaceChildren(...explanation.choices.map(choiceCard));
  }
  $("ranking").replaceChildren(...buttons.map((button) => element("li", {}, button)));
  select(0);
}

function choiceCard({ point, options, taken, basis, reasons }) {
  const side = (option) => (FIRST_OPTIONS.includes(option) ? "for" : "against");
  const odds = Object.entries(options).map(([option, probability]) =>
    element("span", { className: side(option) }, `${option === taken ? "✓ " : ""}${OPTIONS[option]} ${Math.round(100 * probability)}%`),
  );
  const sorted = Object.entries(reasons).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const rows = sorted.map(([name, amount]) => {
    const bar = element("i", { className: amount > 0 ? "for" : "against" });
    bar.style.width = `${Math.abs((100 * amount) / sorted[0][1])}%`;
    const bars = amount > 0 ? [element("span"), bar] : [bar, element("span")];
    return element("div", { className: "reason" }, element("span", {}, name), ...bars, element("span", { className: "number" }, signed(amount)));
  });
  const rest = rows.splice(REASONS_SHOWN);
  if (rest.length) rows.push(element("details", {}, element("summary", {}, `${rest.length} more`), ...rest));
  const note = `decided by the ${basis}${sorted.length ? "; reasons in log-odds" : ""}`;
  return card(`The ${point} choice`, note, element("p", { className: "odds" }, ...odds), ...rows);
}

// Tables

async function askTable(content) {
  return post("describe/pasted", { content, backend: $("backend").value, layout: $("layout").value || null });
}

function showDescriptions({ descriptions }) {
  $("table-output").replaceChildren(...descriptions.map(descriptionCard));
}

// Lists each fact once, with the first sentence that carries it, and points the spans into that list.
function gather(sentences) {
  const facts = new Map();
  const spans = sentences.flatMap((sentence, number) => {
    const indices = sentence.facts.map((fact) => {
      const key = JSON.stringify(fact);
      if (!facts.has(key)) facts.set(key, { ...fact, index: facts.size, home: `${number + 1} (${sentence.backend})` });
      return facts.get(key).index;
    });
    return sentence.spans.map((span) => ({ ...span, fact: indices[span.fact] }));
  });
  return { facts: [...facts.values()], spans: spans.sort((a, b) => a.start - b.start) };
}

function descriptionCard({ text, sentences }) {
  const { facts, spans } = gather(sentences);
  const tied = facts.map(() => []);
  function tie(node, fact) {
    const light = (on) => () => tied[fact].forEach((other) => other.classList.toggle("lit", on));
    Object.assign(node, { onmouseenter: light(true), onmouseleave: light(false), onfocus: light(true), onblur: light(false) });
    node.style.setProperty("--hue", (215 + fact * 137) % 360);
    tied[fact].push(node);
    return node;
  }
  const characters = Array.from(text); // offsets count code points
  const prose = element("p", { className: "prose" });
  let done = 0;
  for (const { fact, qualifier, start, end } of spans) {
    if (start < done) continue;
    const mark = element("mark", { tabIndex: 0, title: qualifier ?? facts[fact].slot }, characters.slice(start, end).join(""));
    prose.append(characters.slice(done, start).join(""), tie(mark, fact));
    done = end;
  }
  prose.append(characters.slice(done).join(""));

  const subjects = new Set(facts.map(({ subject }) => subject));
  const rows = facts.map(({ subject, slot, value, qualifiers, index, home }) => {
    const cell = element("span", {}, element("mark", {}, value), qualifiers.map(([name, detail]) => `\n${name}: ${detail}`).join(""));
    return tie(row("td", [subjects.size > 1 ? `${subject} · ${slot}` : slot, cell, home]), index);
  });
  const note = `${facts.length} ${facts.length === 1 ? "fact" : "facts"}`;
  return card("Description", note, prose, element("table", {}, row("th", ["Slot", "Value", "Sentence"]), ...rows));
}

// Responses

function responseExamples(responses) {
  return Object.entries(responses).flatMap(([name, variants]) =>
    variants.map((slots, index) => ({
      name,
      label: variants.length > 1 ? `${name} (${index + 1})` : name,
      content: JSON.stringify(slots, null, 2),
    })),
  );
}

async function askResponse(slots) {
  return post("respond", { response: $("responses-examples").value }, { slots });
}

function showResponse({ text, extras }) {
  $("reply").textContent = text;
  $("buttons").replaceChildren(...(extras.buttons ?? []).map(({ title }) => element("span", { className: "chip" }, title)));
}

// The API

function routeCard(path, method, route, schemas) {
  const body = schemas[route.requestBody?.content["application/json"].schema.$ref.split("/").pop()];
  const required = (name) => body.required.includes(name);
  const fields = Object.entries(body?.properties ?? {}).sort(([a], [b]) => required(b) - required(a));
  const rows = fields.map(([name, field]) => {
    const options = [field, ...(field.anyOf ?? [])];
    const help = options.find(({ description }) => description)?.description ?? "";
    const allowed = options.find((option) => option.enum)?.enum.join(" or ");
    const key = element("code", {}, name);
    return row("td", [key, required(name) ? "required" : (allowed ?? ""), help]);
  });
  const example = Object.fromEntries(fields.filter(([, field]) => field.examples).map(([name, field]) => [name, field.examples[0]]));
  const details = body ? [element("table", {}, ...rows), element("pre", {}, JSON.stringify(example))] : [];
  const title = element("code", { className: "chip" }, `${method.toUpperCase()} ${path}`);
  return element("div", { className: "card" }, title, element("p", {}, route.description), ...details);
}

function showApi({ paths, components }) {
  const routes = Object.entries(paths).flatMap(([path, methods]) => Object.entries(methods).map((route) => [path, ...route]));
  $("routes").replaceChildren(...routes.map((route) => routeCard(...route, components.schemas)));
}

// Start

const [api, responses] = await Promise.all([call("openapi.json"), call("responses")]);
const layouts = api.components.schemas.PastedRequest.properties.layout.anyOf[0].enum;
$("layout").append(...layouts.map((layout) => new Option(layout)));

const pages = {
  form: editor("form", labeled(FORMS), askForm, showRanking),
  table: editor("table", labeled(TABLES), askTable, showDescriptions),
  responses: editor("responses", responseExamples(responses), askResponse, showResponse),
  api: () => showApi(api),
};

function showPage() {
  const current = Object.keys(pages).find((name) => location.hash === `#${name}`) ?? "form";
  for (const name of Object.keys(pages)) $(`${name}-page`).hidden = name !== current;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  pages[current]();
}

for (const setting of document.querySelectorAll(".settings select")) setting.onchange = showPage;
addEventListener("hashchange", showPage);
showPage();
