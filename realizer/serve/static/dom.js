// Building elements. Whatever comes from the server or the user enters the page as a text node, never as markup.

export const $ = (id) => document.getElementById(id);

/** element("p.hint", {title: "..."}, "text", child) */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children);
  return node;
}

export const button = (selector, label, onclick) => element(`button${selector}`, { type: "button", onclick }, label);
export const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function card(title, note, ...children) {
  const bar = element("div.bar", {}, element("h2", {}, title), element("span.hint", {}, note));
  return element("div.card", {}, bar, ...children);
}
