// A page with inputs on the left and their answer on the right. It keeps what was typed, and shows a request's state.
//
// The page "form" has the elements form-input, form-menu, form-status, form-error and form-output. Any control in it
// with a data-field attribute belongs to the input. Typing never changes an example: it starts an entry of the user's
// own in the menu, and those entries are kept for as long as the browser's tab is open.

import { $, button, capitalized, element } from "./dom.js";

const PAUSE_MS = 250;
const MOST_OWN_ENTRIES = 10;

export function recall(key, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`realizer.${key}`)) ?? otherwise;
  } catch {
    return otherwise; // the browser allows no storage
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(`realizer.${key}`, JSON.stringify(value));
  } catch {
    // The storage is full or not allowed. The page works without it, until it is reloaded.
  }
}

export class Editor {
  #latest = 0;
  #timer;

  /**
   * `examples` gives [{label, input, ...other fields}], or a promise of it. `ask(entry)` gets the answer, and
   * `show(answer, entry)` draws it. `explain(error, entry)` may reword an error, or name its `box` and `textarea`.
   */
  constructor(name, { examples, ask, show, explain = (error) => error }) {
    Object.assign(this, { name, loadExamples: examples, ask, show, explain });
    this.state = recall(name, { own: [], isOwn: false, index: 0 });
    this.controls = [...this.part("page").querySelectorAll("[data-field]")];
    for (const control of this.controls) {
      const pause = control.matches("textarea") ? PAUSE_MS : 0;
      control.addEventListener("input", () => this.change({ [control.dataset.field]: control.value }, pause));
    }
    this.#wireMenu();
  }

  part(part) {
    return $(`${this.name}-${part}`);
  }

  get entry() {
    const { own, isOwn, index } = this.state;
    return (isOwn ? own : this.examples)?.[index] ?? this.examples?.[0] ?? { input: "" };
  }

  /** Change some fields of the input, and ask again. */
  change(fields, pause = 0) {
    const { own, isOwn, index } = this.state;
    const others = own.filter((_, other) => !isOwn || other !== index);
    this.state = { own: [{ ...this.entry, ...fields }, ...others].slice(0, MOST_OWN_ENTRIES), isOwn: true, index: 0 };
    this.#keep();
    this.refresh(pause);
  }

  /** Show the page's entry and its answer. */
  async open() {
    try {
      this.examples ??= await this.loadExamples();
    } catch (error) {
      return this.#fail(error);
    }
    for (const control of this.controls) {
      const value = this.entry[control.dataset.field] ?? "";
      const isListed = !control.options || [...control.options].some((option) => option.value === value);
      if (!isListed) control.add(new Option(value, value));
      if (control.value !== value) control.value = value;
    }
    this.#keep();
    this.refresh();
  }

  /** Ask again after a pause. A late answer never replaces a newer one. */
  refresh(pause = 0) {
    const turn = ++this.#latest;
    clearTimeout(this.#timer);
    if (!this.entry.input.trim()) return this.#setState("empty", "Nothing to say yet");
    this.#setState("pending", "Working…");
    this.#timer = setTimeout(async () => {
      try {
        const answer = await this.ask(this.entry);
        if (turn !== this.#latest) return;
        this.#setState("done", "Up to date");
        this.show(answer, this.entry);
      } catch (error) {
        if (turn === this.#latest) this.#fail(error);
      }
    }, pause);
  }

  #setState(state, words) {
    this.part("page").dataset.state = state;
    this.part("output").ariaBusy = state === "pending";
    this.part("status").textContent = words;
    if (state === "pending") return;
    this.part("output").hidden = state !== "done";
    for (const box of this.part("page").querySelectorAll(".editor .error")) box.hidden = true;
  }

  #fail(error) {
    const explained = this.explain(error, this.entry);
    const { message, start, end, passing, box = this.part("error"), textarea = this.part("input") } = explained;
    this.#setState("failed", "No answer");
    box.replaceChildren(explained.path ? message : capitalized(message));
    if (passing) box.append(button(".link", "Try again", () => this.open()));
    if (start !== undefined) box.append(button(".link", "Show me", () => select(textarea, start, end)));
    box.hidden = false;
  }

  #keep() {
    remember(this.name, this.state);
    const item = (isOwn) => (entry, index) => {
      const label = isOwn ? [entry.response, entry.input.replace(/\s+/g, " ").slice(0, 60)].join(" ").trim() : entry.label;
      const node = button("", label || "(empty)", () => this.#pick(isOwn, index));
      node.ariaCurrent = entry === this.entry;
      return node;
    };
    const group = (title, items) => (items.length ? [element("h3", {}, title), ...items] : []);
    const groups = [group("Yours", this.state.own.map(item(true))), group("Examples", (this.examples ?? []).map(item(false)))];
    this.part("menu").lastElementChild.replaceChildren(...groups.flat());
  }

  #pick(isOwn, index) {
    Object.assign(this.state, { isOwn, index });
    this.part("menu").open = false;
    this.part("menu").firstElementChild.focus();
    this.open();
  }

  /** Arrow keys only move through the menu. Nothing is loaded until an entry is chosen. */
  #wireMenu() {
    const menu = this.part("menu");
    menu.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step && event.key !== "Escape") return;
      event.preventDefault();
      menu.open = Boolean(step);
      const items = [...menu.querySelectorAll("summary, button")];
      items.at(step ? (items.indexOf(event.target) + step) % items.length : 0).focus();
    };
    addEventListener("click", (event) => menu.contains(event.target) || (menu.open = false));
  }
}

function select(textarea, start, end) {
  const line = textarea.value.slice(0, start).split("\n").length;
  textarea.focus();
  textarea.setSelectionRange(start, end);
  textarea.scrollTop = (line - 3) * parseFloat(getComputedStyle(textarea).lineHeight);
}
