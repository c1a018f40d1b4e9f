/** @import { Child } from "../dom.js" */
/** @import { Manuscript } from "./manuscript.js" */
/** @import { Fault, Path } from "./types" */
import { call } from "../api.js";
import { button, fill, html } from "../dom.js";
import { Board } from "./board.js";
import { Desk } from "./desk.js";
import { offerToSave, shelver } from "./files.js";
import { fields, nearestTo, showFaults } from "./form.js";
import { housePage } from "./house.js";
import { isDrawn, schemaAt } from "./schema.js";
import { isTable, listed, valueAt, words } from "./values.js";

const FOCUSABLE = "input, select, textarea, button, summary";
const NO_MAP = "These rules put nothing on a map before the game.";

/** The editor: a map, and beside it the forms on their tabs and the faults. */
export class EditorScreen extends HTMLElement {
  /** `setting`, `map`, `house`, or a side's place. @type {string | number} */
  #tab = "setting";
  #heading = html("div", { class: "titles" });
  #tabs = html("nav", { role: "tablist" });
  #form = html("div", { role: "tabpanel", class: "sheet" });
  #faults = html("section", { class: "faults", "aria-label": "Faults" });
  #server = shelver();
  #undo = button("↶", () => this.manuscript.undo(), { "aria-label": "Undo", title: "Undo (Ctrl-Z)" });
  #redo = button("↷", () => this.manuscript.redo(), { "aria-label": "Redo", title: "Redo (Ctrl-Shift-Z)" });
  #leaving = new AbortController();

  /** @param {Manuscript} manuscript */
  constructor(manuscript) {
    super();
    this.manuscript = manuscript;
    this.desk = new Desk(manuscript);
    const detail = (/** @type {Event} */ event) => event instanceof CustomEvent && event.detail;
    manuscript.addEventListener("change", (event) => (detail(event) ? this.#refresh() : this.#draw()));
    manuscript.addEventListener("checked", () => this.#report());
    this.desk.addEventListener("choose", (event) => (detail(event) ? this.#turnToChosen() : this.#draw()));
  }

  connectedCallback() {
    const [{ manuscript }, { signal }] = [this, this.#leaving];
    const actions = [
      button("Save", () => offerToSave(manuscript)),
      button("Simulate", () => this.#lendTo("lab")),
      button("Play", () => this.#lendTo("start"), { class: "primary" }),
    ];
    fill(
      this,
      html(
        "header",
        {},
        html("a", { href: "#/editor", class: "home" }, "Editor"),
        this.#heading,
        html("div", { class: "actions" }, this.#undo, this.#redo, ...actions),
      ),
      html("main", {}, isDrawn(manuscript.schema) ? new Board(this.desk) : html("p", { class: "aside" }, NO_MAP)),
      html("aside", {}, this.#tabs, this.#form, this.#server.note, this.#faults),
    );
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("storage", () => manuscript.catchUp(), { signal });
    addEventListener("pagehide", () => manuscript.close(), { signal });
    manuscript.check(0);
    this.#draw();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.manuscript.close();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (document.querySelector("dialog")) return;
    if (event.key === "Escape") this.desk.take(null);
    const [key, { manuscript }] = [(event.ctrlKey || event.metaKey) && event.key.toLowerCase(), this];
    if (key === "s") offerToSave(manuscript);
    else if (key === "y" || (key === "z" && event.shiftKey)) manuscript.redo();
    else if (key === "z") manuscript.undo();
    else return;
    event.preventDefault();
  }

  /** @param {string} page */
  #lendTo(page) {
    const { isChecked, faults, body } = this.manuscript;
    if (isChecked && faults.length) return this.#goTo(faults[0]);
    return this.#server.attempt(async () => {
      const { name } = await call("editor/drafts", { body });
      this.manuscript.lentAs(name);
      location.assign(`#/${page}/${name}`);
    });
  }

  /** @param {Path} path */
  #tabOf([key, place]) {
    if (key === "house" || key === "club") return "house";
    if (key === "sides") return isTable(this.manuscript.read([key, place])) ? place : "setting";
    return key !== undefined && isDrawn(schemaAt(this.manuscript.schema, [key])) ? "map" : "setting";
  }

  /** @param {Fault} fault */
  #goTo({ path }) {
    this.desk.choose(path, { show: true });
    const field = nearestTo(this.#form, path)?.querySelector(FOCUSABLE);
    if (field instanceof HTMLElement && matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
  }

  #turnToChosen() {
    const { desk } = this;
    [this.#tab, desk.query] = [this.#tabOf(desk.chosen), ""];
    this.#draw();
    const field = nearestTo(this.#form, desk.chosen);
    for (const part of [field?.closest("details"), field]) part?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Child[]} */
  #page() {
    const [{ desk }, tab] = [this, this.#tab];
    if (tab === "house") return housePage(desk);
    if (typeof tab === "number")
      return [html("div", { "data-path": JSON.stringify(["sides", tab]) }), ...fields(desk, ["sides", tab])];
    const sides = listed(this.manuscript.data.sides);
    // The sides have their own tabs, and are listed here only if there might be more or fewer.
    const { minItems, maxItems } = schemaAt(this.manuscript.schema, ["sides"]);
    const areSettled = sides.length === minItems && minItems === maxItems && sides.every(isTable);
    return fields(desk, [], (key) => this.#tabOf([key]) === tab && !(key === "sides" && areSettled));
  }

  /** Builds the form afresh, and leaves the keyboard where it was. */
  #draw() {
    const form = this.#form;
    const focused = form.contains(document.activeElement) ? document.activeElement : null;
    const holder = focused?.closest("[data-path]");
    const place = focused ? [...(holder ?? form).querySelectorAll(FOCUSABLE)].indexOf(focused) : -1;
    if (typeof this.#tab === "number") this.#tab = this.#tabOf(["sides", this.#tab]);
    const { scrollTop } = form;
    this.desk.refreshers = [];
    fill(form, ...this.#page());
    this.#refresh();
    form.scrollTop = scrollTop;
    const again = [
      ...((holder && nearestTo(form, JSON.parse(holder.getAttribute("data-path") ?? ""))) ?? form).querySelectorAll(
        FOCUSABLE,
      ),
    ];
    const field = focused && (again[place] ?? again.at(-1));
    if (field instanceof HTMLElement) field.focus({ preventScroll: true });
  }

  #refresh() {
    const { data, work, past, future } = this.manuscript;
    for (const refresh of this.desk.refreshers) refresh();
    const state = work.unsaved ? "unsaved, and kept in this browser" : work.version ? "on the shelf" : "unchanged";
    fill(this.#heading, html("h1", {}, String(data.title ?? "")), html("small", {}, `${data.rules}, ${state}`));
    document.title = `${data.title} · Starshell`;
    [this.#undo.disabled, this.#redo.disabled] = [past.length === 0, future.length === 0];
    this.#report();
  }

  #report() {
    const { faults, isChecked, trouble } = this.manuscript;
    this.#drawTabs();
    showFaults(this.#form, faults);
    this.#faults.ariaBusy = String(!isChecked);
    const lines = faults.map((fault) =>
      html(
        "li",
        {},
        button(`${this.#placeOf(fault.path)}${fault.cause}`, () => this.#goTo(fault)),
      ),
    );
    const amiss = trouble.keeping || trouble.checking;
    const said = amiss
      ? html("p", { class: "trouble" }, amiss)
      : lines.length
        ? html("ul", {}, ...lines)
        : html("p", {}, isChecked ? "Fit to play." : "Checking…");
    // Left alone while it is the same, so that a click on it is not lost.
    if (!said.isEqualNode(this.#faults.firstChild)) fill(this.#faults, said);
  }

  #drawTabs() {
    const { data, faults, schema } = this.manuscript;
    const sides = listed(data.sides).map((side, place) => [place, String(side?.name || `Side ${place + 1}`)]);
    const tabs = [
      ["setting", "Setting"],
      ...(isDrawn(schema) ? [["map", "Map"]] : []),
      ...sides,
      ["house", "House rules"],
    ];
    while (this.#tabs.children.length > tabs.length) this.#tabs.lastChild?.remove();
    tabs.forEach(([id, name], place) => {
      const tab =
        this.#tabs.querySelectorAll("button")[place] ??
        this.#tabs.appendChild(html("button", { type: "button", role: "tab" }));
      if (tab.textContent !== name) tab.textContent = String(name);
      tab.ariaSelected = String(id === this.#tab);
      tab.dataset.faults = String(faults.filter(({ path }) => this.#tabOf(path) === id).length);
      tab.onclick = () => {
        [this.#tab, this.#form.scrollTop] = [id, 0];
        this.desk.take(null);
        this.desk.choose([]);
      };
    });
  }

  /** @param {Path} path In the author's own names, where things have them. */
  #placeOf(path) {
    const names = path.flatMap((key, depth) => {
      const nameAt = (/** @type {number} */ end) =>
        typeof path[end] === "number" && valueAt(this.manuscript.data, [...path.slice(0, end + 1), "name"]);
      return nameAt(depth + 1) ? [] : [String(nameAt(depth) || words(key))];
    });
    return names.length ? `${names.join(" · ")}: ` : "";
  }
}

customElements.define("starshell-editor", EditorScreen);
