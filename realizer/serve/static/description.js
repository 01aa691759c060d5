// A description's text, in which each value is tied to its fact.

import { $, counted, element } from "./dom.js";

const MARGIN = 8;

/** Return the text with its values marked. `hues` maps each slot to its colour, and grows. */
export function describedText({ text, sentences }, hues) {
  const spans = sentences.flatMap((sentence) => sentence.spans.map((span) => ({ ...span, sentence, fact: sentence.facts[span.fact] })));
  const characters = Array.from(text); // offsets count code points
  const prose = element("p.prose");
  let done = 0;
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    if (span.start < done) continue;
    const mark = marked(characters.slice(span.start, span.end).join(""), span.fact.slot, hues);
    const [onmouseenter, onmouseleave] = [() => showFact(mark, span), hideFact];
    Object.assign(mark, { tabIndex: 0, onmouseenter, onmouseleave, onfocus: onmouseenter, onblur: onmouseleave });
    mark.setAttribute("aria-describedby", "fact");
    prose.append(characters.slice(done, span.start).join(""), mark);
    done = span.end;
  }
  prose.append(characters.slice(done).join(""));
  return prose;
}

export function marked(text, slot, hues) {
  if (!hues.has(slot)) hues.set(slot, (215 + hues.size * 137) % 360);
  const mark = element("mark", {}, text);
  mark.style.setProperty("--hue", hues.get(slot));
  return mark;
}

/** Say how many sentences the network had to leave to the grammar. */
export function fallbackNote({ sentences }) {
  const left = sentences.filter(({ backend }) => backend === "tag").length;
  if (!left) return "";
  const which = left === sentences.length ? "this text" : `${left} of these ${counted(sentences.length, "sentence")}`;
  return element("p.hint", {}, `The network left ${which} to the grammar.`);
}

/** Show a value's fact right beside it, and inside the window however narrow that is. */
function showFact(mark, { fact, sentence }) {
  const lines = [[fact.slot, fact.value], ...fact.qualifiers];
  const writer = element("div.hint", {}, `Written by the ${sentence.backend === "tag" ? "grammar" : "network"}`);
  const tip = $("fact");
  tip.replaceChildren(...lines.map(([slot, value]) => element("div", {}, element("b", {}, slot), `: ${value}`)), writer);
  tip.hidden = false;
  const { left, top, bottom } = mark.getBoundingClientRect();
  const fitsBelow = bottom + tip.offsetHeight + 2 * MARGIN < innerHeight;
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
  tip.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, rightmost))}px`;
  tip.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : Math.max(MARGIN, top - tip.offsetHeight - MARGIN))}px`;
}

export function hideFact() {
  $("fact").hidden = true;
}
