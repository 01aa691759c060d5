// A pasted table: both backends' texts, how it was read, and the frames file that corrects the reading.

import { describedText, fallbackNote, hideFact, marked } from "./description.js";
import { $, capitalized, counted, element, row } from "./dom.js";
import { Editor } from "./editor.js";
import { TABLES } from "./examples.js";
import { checkJson } from "./json-slips.js";
import { post } from "./server.js";

const FIRST_RECORDS = 3;
const MORE_RECORDS = 20;
const RECORDS_READ = 100; // by /frames
const TYPES = { flag: "yes or no", prose: "sentences", percent: "percentage" };

let wanted = FIRST_RECORDS;

async function ask({ input, layout, subject, frames }) {
  const fields = { content: input, layout: layout || null, subject: subject || null, frames: frames ?? null };
  const describe = (backend) => post("describe/pasted", { ...fields, backend, first: wanted });
  const network = describe("neural").catch((error) => ({ error })); // the grammar's text is worth showing without it
  const [reading, ...texts] = await Promise.all([post("frames", fields), describe("tag"), network]);
  return { reading, grammar: texts[0], network: texts[1] };
}

function show({ reading, grammar, network }, entry) {
  const hues = new Map();
  hideFact();
  showTexts(grammar.descriptions, network, reading.tables, hues);
  showReading(reading, hues);
  $("table-warnings").replaceChildren(...reading.warnings.map((text) => element("p.warning", {}, forThisPage(text))));
  const options = [...new Set([...reading.header, entry.subject].filter(Boolean))].map((slot) => new Option(slot, slot));
  $("table-subject").replaceChildren(new Option("Detect", ""), ...options);
  $("table-subject").value = entry.subject ?? "";
  if (entry.frames === undefined) $("frames-input").value = reading.draft.replace(/pass this file as --frames/, "watch the text follow");
  showWhetherEdited();
}

function showTexts(descriptions, network, total, hues) {
  const records = descriptions.map((description, index) => {
    const other = network.descriptions?.[index];
    const written = other ? [describedText(other, hues), fallbackNote(other)] : [element("p.error", {}, network.error.message)];
    const omitted = description.omitted.map(({ slot, value, reason }) => `${slot} (“${value}”, ${reason})`).join("; ");
    return element(
      "div.record",
      {},
      element("div.by-grammar", {}, element("h3", {}, "Grammar"), describedText(description, hues)),
      element("div.by-network", {}, element("h3", {}, "Network"), ...written),
      omitted && element("p.hint.omitted", {}, `Left out: ${omitted}`),
    );
  });
  $("texts").replaceChildren(...records);
  const all = `${counted(total, "record")}${total === RECORDS_READ ? " or more" : ""}`;
  $("texts-count").textContent = records.length < total ? `${records.length} of ${all}` : all;
  $("texts-more").hidden = records.length >= total;
}

function showReading({ header, like, noun, kind, subject, subject_guessed, columns }, hues) {
  const guess = (words) => element("span.badge", {}, words);
  const known = like ? [like.replaceAll("-", " ")] : ["any", "record"].includes(kind) ? [noun || "not recognised"] : [noun || kind];
  const named = subject.split(/\{@(.*?)\}/).map((part, index) => (index % 2 ? element("code.slot", {}, part) : part));
  $("reading-header").replaceChildren(...header.map((slot) => element("code.slot", {}, slot)));
  $("reading-kind").replaceChildren(...known);
  $("reading-subject").replaceChildren(...named, subject_guessed ? guess("guessed") : "");
  const rows = columns.map(({ slot, type, use, guessed, sample }) => {
    const uses = { subject: "Names the subject", joined: "Said as a part of another value", omitted: `Left out: ${sample}` };
    const said = use === "said" ? element("span", {}, sample, guessed ? guess("guessed wording") : "") : element("span.hint", {}, uses[use]);
    return row("td", [marked(slot, slot, hues), TYPES[type] ?? type, said]);
  });
  $("columns").replaceChildren(...rows);
  $("guess-advice").hidden = !subject_guessed && !columns.some(({ guessed }) => guessed);
}

function showWhetherEdited() {
  const isEdited = tablePage.entry.frames !== undefined;
  $("frames-edited").hidden = $("reading-edited").hidden = $("frames-discard").hidden = !isEdited;
  $("frames").open ||= isEdited;
}

/** The readers' messages name the command line's flags. Name this page's controls in their place. */
function forThisPage(message) {
  const choice = (layout) => `“${$("table-layout").querySelector(`[value=${layout}]`).text}”`;
  return capitalized(
    message
      .replace(/^input(, |: )/, "")
      .replace(/expected CSV, JSON, xlsx.*name it \.csv or/, "this is not CSV, spreadsheet cells or JSON; if it is a table, add a header row or")
      .replace("the layout is in doubt; ", "$&if the rows have no header, add one; otherwise ")
      .replace(/(give |(confirm .*?) with )?--layout (rows|pairs|triples)/g, (_, __, confirm, layout) =>
        confirm ? `${confirm} by setting Layout to ${choice(layout)}` : `set Layout to ${choice(layout)}`,
      )
      .replace(/subject: (the table has no value.*)/, "$1; choose another Subject")
      .replace(/^content: .*got no rows/, "there is no record here; add a row of values under the header")
      .replace(/; (read a corpus with|fetch them with wbgetentities|`realizer describe` streams).*/, ""),
  );
}

function explain(error, { input, frames }) {
  showWhetherEdited();
  if (/^frames\b/.test(error.path)) {
    const message = capitalized(error.message.replace(/^frames(\.frames)?(, |: |\.)/, ""));
    return { message, ...placeOf(error.path, frames ?? ""), box: $("frames-error"), textarea: $("frames-input") };
  }
  try {
    if (error.message.includes("valid JSON")) checkJson(input, true);
  } catch (slip) {
    return slip;
  }
  return { message: forThisPage(error.message).replace(/\w$/, "$&."), passing: error.passing, ...placeOf(error.path, input) };
}

/** The offsets of the line that an error's path names, if it names one. */
function placeOf(path, text) {
  const lines = text.split("\n");
  const index = path?.match(/\bline (\d+)/)?.[1] - 1;
  if (!(index in lines)) return {};
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  return { start, end: start + lines[index].length };
}

export const tablePage = new Editor("table", { examples: () => TABLES, ask, show, explain });

$("table-input").addEventListener("input", ({ target }) => {
  const { subject } = tablePage.entry;
  wanted = FIRST_RECORDS;
  if (subject && !subject.split(".").every((key) => target.value.toLowerCase().includes(key.toLowerCase()))) {
    $("table-subject").value = ""; // this is another table
    tablePage.change({ subject: "" });
  }
});
$("texts-more").onclick = () => {
  wanted = Math.min(wanted + MORE_RECORDS, RECORDS_READ);
  tablePage.refresh();
};
$("frames-open").onclick = () => {
  $("frames").open = true;
  $("frames-input").focus();
};
$("frames-discard").onclick = () => confirm("Discard your edits to the frames?") && tablePage.change({ frames: undefined });
$("frames-download").onclick = () => {
  const href = URL.createObjectURL(new Blob([$("frames-input").value], { type: "application/yaml" }));
  element("a", { href, download: "frames.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};
