// A logical form, its ranked sentences, the reasons for their word order, and the derivation.

import { $, button, card, element } from "./dom.js";
import { Editor } from "./editor.js";
import { FORMS } from "./examples.js";
import { inPlainWords } from "./reasons.js";
import { post } from "./server.js";

const REASONS_SHOWN = 5;

// The two orders at each choice point. A positive reason speaks for the first.
const ORDERS = {
  dative: { np: ["Receiver first", "give her the book"], pp: ["Object first", "give the book to her"] },
  beneficiary: { np: ["Receiver first", "buy her a book"], pp: ["Object first", "buy a book for her"] },
  particle: { joined: ["Particle first", "pick up the book"], split: ["Object first", "pick the book up"] },
};
const BASES = {
  classifier: "Both are good English. Each fact below pulls towards the order that people choose when it holds.",
  "corpus frequency": "Both are good English, and people choose them this often.",
  gate: "With this verb and these phrases, only this order is good English.",
  form: "The form asks for this order.",
  focus: "The phrase in focus comes last.",
};

function ask({ input }) {
  const fields = { n: 5, explain: true };
  return input.trim().startsWith("(") ? post("rank", { ...fields, form: input }) : post("rank", fields, { form: input });
}

function show({ realizations }) {
  const buttons = realizations.map(({ text, logprob }, index) => {
    const node = button("", element("span.sentence", {}, text), () => select(index));
    node.append(element("span.number", {}, logprob.toFixed(2).replace("-", "−")));
    return node;
  });
  function select(index) {
    buttons.forEach((node, other) => (node.ariaPressed = other === index));
    const { text, explanation } = realizations[index];
    $("tree").src = `data:image/svg+xml,${encodeURIComponent(explanation.svg)}`;
    $("tree").alt = `The derivation of: ${text}`;
    $("derivation").textContent = explanation.derivation;
    $("choices").replaceChildren(...explanation.choices.map(choiceCard));
  }
  $("ranking").replaceChildren(...buttons.map((node) => element("li", {}, node)));
  select(0);
}

function choiceCard({ point, options, taken, basis, reasons }) {
  const orders = Object.entries(ORDERS[point]).map(([option, [name, example]], index) => {
    const share = `${option === taken ? "✓ " : ""}${name}: ${Math.round(100 * (options[option] ?? 0))}%`;
    return element(index ? "div.second" : "div.first", {}, element("b", {}, share), element("span.hint", {}, `as in “${example}”`));
  });
  const sorted = Object.entries(reasons).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const rows = sorted.map(([feature, amount]) => reasonRow(point, feature, amount, Math.abs(sorted[0][1])));
  const rest = rows.splice(REASONS_SHOWN);
  if (rest.length) rows.push(element("details", {}, element("summary", {}, `${rest.length} weaker reasons`), ...rest));
  const explanation = element("p.hint", {}, BASES[basis] ?? "");
  return card("Why this word order?", `the ${point} choice`, element("div.odds", {}, ...orders), explanation, ...rows);
}

function reasonRow(point, feature, amount, strongest) {
  const [order] = Object.values(ORDERS[point])[amount > 0 ? 0 : 1];
  const bar = element("i");
  bar.style.width = `${(100 * Math.abs(amount)) / strongest}%`;
  const pull = element(amount > 0 ? "span.pull.first" : "span.pull.second", {}, element("span", {}, bar), order.toLowerCase());
  const title = `${feature}: ${amount.toFixed(2)} in log-odds`;
  return element("div.reason", { title }, element("span", {}, inPlainWords(feature)), pull);
}

export const formPage = new Editor("form", { examples: () => FORMS, ask, show });
