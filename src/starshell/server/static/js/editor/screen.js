/** @import { Child } from "../dom.js" */
/** @import { Manuscript } from "./manuscript.js" */
/** @import { Fault, Path } from "./types" */
import { addressOf } from "../address.js";
import { call } from "../api.js";
import { attempt, troubleLine } from "../controls.js";
import { button, fill, html, link } from "../dom.js";
import { Tabs } from "../tabs.js";
import { Board } from "./board.js";
import { Desk } from "./desk.js";
import { lender } from "./drawer.js";
import { listFaults, markFaults } from "./faults.js";
import { offerToSave } from "./files.js";
import { entries, nearestTo, pathOf } from "./form.js";
import { housePage } from "./house.js";
import { isDrawn, schemaAt } from "./schema.js";
import { isTable, itemsOf } from "./values.js";

const FOCUSABLE = "input, select, textarea, button, summary";
const NO_MAP = "These rules put nothing on a map before the game.";

/** The editor: a map, and beside it the forms on their tabs and the faults. */
export class EditorScreen extends HTMLElement {
  /** `setting`, `map`, `house`, or a side's place. @type {string | number} */
  #tab = "setting";
  #heading = html("div", { class: "titles" });
  #tabs = new Tabs((/** @type {string | number} */ tab) => this.#turnTo(tab));
  #form = html("div", { role: "tabpanel", class: "sheet" });
  #faults = html("section", { class: "faults", "aria-label": "Faults" });
  #trouble = troubleLine();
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
        { class: "bar" },
        link("Editor", "#/editor", { class: "home" }),
        this.#heading,
        html("div", { class: "actions" }, this.#undo, this.#redo, ...actions),
      ),
      html("main", {}, isDrawn(manuscript.schema) ? new Board(this.desk) : html("p", { class: "aside" }, NO_MAP)),
      html("aside", { class: "panel" }, this.#tabs.element, this.#form, this.#trouble, this.#faults),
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
    return attempt(this.#trouble, async () => {
      const { name } = await call("editor/drafts", { body });
      lender(name).set(this.manuscript.id);
      location.assign(addressOf(page, name));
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

  /** @param {string | number} tab */
  #turnTo(tab) {
    [this.#tab, this.#form.scrollTop] = [tab, 0];
    this.desk.take(null);
    this.desk.choose([]);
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
      return [html("div", { "data-path": JSON.stringify(["sides", tab]) }), ...entries(desk, ["sides", tab])];
    const sides = itemsOf(this.manuscript.data.sides);
    // The sides have their own tabs, and are listed here only if there might be more or fewer.
    const { minItems, maxItems } = schemaAt(this.manuscript.schema, ["sides"]);
    const areSettled = sides.length === minItems && minItems === maxItems && sides.every(isTable);
    return entries(desk, [], (key) => this.#tabOf([key]) === tab && !(key === "sides" && areSettled));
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
    const again = [...((holder && nearestTo(form, pathOf(holder))) ?? form).querySelectorAll(FOCUSABLE)];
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
    this.#showTabs();
    markFaults(this.#form, this.manuscript.faults);
    listFaults(this.#faults, this.manuscript, (fault) => this.#goTo(fault));
  }

  #showTabs() {
    const { data, faults, schema } = this.manuscript;
    /** @type {[string | number, string][]} */
    const tabs = [["setting", "Setting"]];
    if (isDrawn(schema)) tabs.push(["map", "Map"]);
    for (const [place, side] of itemsOf(data.sides).entries())
      tabs.push([place, String(side?.name || `Side ${place + 1}`)]);
    tabs.push(["house", "House rules"]);
    this.#tabs.show(tabs, this.#tab);
    const faulty = faults.map(({ path }) => this.#tabOf(path));
    for (const [tab] of tabs) this.#tabs.tab(tab).classList.toggle("faulty", faulty.includes(tab));
  }
}

customElements.define("starshell-editor", EditorScreen);
