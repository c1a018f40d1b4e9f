/** @import { Child } from "../dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Forecast, Piece, Preview, Shortcut } from "../types" */
import { troubleLine } from "../controls.js";
import { button, fill, fillInPlace, html, refill } from "../dom.js";
import { measured } from "../measure.js";
import { percent } from "../words.js";
import { fieldFor } from "./fields.js";
import { clauseTag, withWorking } from "./working.js";

const SETTLE_MS = 350;

/** @param {Forecast} forecast */
function forecastRow({ text, clause, chance, working, warning }) {
  const odds = chance !== undefined && html("b", { class: "chance" }, percent(chance));
  return html(
    "li",
    { class: warning && "warning" },
    withWorking(working, odds, html("span", {}, measured(text)), clauseTag(clause)),
  );
}

/** The form for a prompt, with the odds of what it would do. It fires `send`. */
export class Orders extends HTMLElement {
  #fields = html("div", { class: "fields" });
  #forecasts = html("ul", { class: "forecasts", "aria-label": "What this would do" });
  #shortcuts = html("div", { class: "shortcuts" });
  #trouble = troubleLine();
  #standing = html("p", { class: "standing", role: "status" });
  #go = button("", () => this.#send(), { class: "primary" });
  /** The groups that the player has opened, which stay open from one order to the next. @type {Set<string>} */
  #opened = new Set();
  /** @type {Draft | null} */
  #draft = null;
  /** @type {Piece[]} */
  #pieces = [];
  #leavingBox = false;

  constructor() {
    super();
    const note = (/** @type {Event} */ { target }) => {
      this.#leavingBox = target instanceof HTMLInputElement;
    };
    this.#fields.addEventListener("change", note, { capture: true });
  }

  /**
   * @param {Draft} draft
   * @param {Piece[]} pieces
   */
  ask(draft, pieces) {
    [this.#draft, this.#pieces] = [draft, pieces];
    const { id, title, verb } = draft.prompt;
    this.dataset.prompt = id;
    this.#go.textContent = verb;
    // Or the second half of a double click would answer this prompt too.
    this.busy = true;
    setTimeout(() => draft === this.#draft && this.#go.removeAttribute("disabled"), SETTLE_MS);
    this.preview(null);
    const footer = html("footer", {}, this.#trouble, this.#standing, this.#shortcuts, this.#go);
    fill(this, html("div", { class: "form" }, html("h2", {}, title), this.#fields), this.#forecasts, footer);
    // Last, since a row cannot be scrolled until it is on the page.
    this.redraw();
  }

  /** @param {Child[]} words What to show while there is nothing to answer. */
  rest(...words) {
    this.#draft = null;
    delete this.dataset.prompt;
    fill(this, html("div", { class: "form" }, ...words));
  }

  #send() {
    this.dispatchEvent(new Event("send"));
  }

  /** As if its button were pressed. */
  go() {
    if (this.#draft) this.#go.click();
  }

  /** @param {string} words Where the team-mates have got to. */
  set standing(words) {
    this.#standing.textContent = words;
  }

  /** @param {boolean} busy */
  set busy(busy) {
    this.#go.disabled = busy;
  }

  /** @param {string} words */
  set trouble(words) {
    this.#trouble.textContent = words;
  }

  redraw() {
    const draft = this.#draft;
    if (!draft) return;
    if (this.#leavingBox) {
      // Focus is between two boxes, and would be lost with the one that it is going to.
      this.#leavingBox = false;
      setTimeout(() => this.redraw());
      return;
    }
    this.trouble = "";
    const { shown, units, unit } = draft;
    /** @type {(group?: string) => (HTMLElement | null)[]} */
    const fields = (group) => shown.filter((input) => input.group === group).map((input) => fieldFor(input, draft));
    const groups = [...new Set(shown.flatMap(({ group }) => group ?? []))].map((name) =>
      this.#group(name, fields(name)),
    );
    const tabs = units.map((each) => {
      const label = this.#pieces.find(({ id }) => id === each)?.label ?? each;
      return button(label, () => draft.turnTo(each), { name: each, "aria-pressed": String(each === unit) });
    });
    fillInPlace(
      this.#fields,
      units.length > 1 && html("div", { class: "choices units" }, ...tabs),
      ...fields(),
      html("div", { class: "groups" }, ...groups),
    );
    // On a phone a long row of units scrolls sideways.
    for (const chosen of this.#fields.querySelectorAll(/** @type {"button"} */ (".choices > [aria-pressed=true]"))) {
      chosen.parentElement?.scrollTo(chosen.offsetLeft - (this.clientWidth - chosen.offsetWidth) / 2, 0);
    }
  }

  /**
   * @param {string} name
   * @param {(HTMLElement | null)[]} fields
   */
  #group(name, fields) {
    const ontoggle = () => this.#opened[group.open ? "add" : "delete"](name);
    /** @type {HTMLDetailsElement} */
    const group = html("details", { open: this.#opened.has(name), ontoggle }, html("summary", {}, name), ...fields);
    return fields.some(Boolean) && group;
  }

  /** Until `preview` is given it. */
  awaitPreview() {
    this.#forecasts.ariaBusy = "true";
  }

  /** @param {Preview | null} preview */
  preview(preview) {
    const concerns = (/** @type {{ unit?: string }} */ { unit }) => !unit || unit === this.#draft?.unit;
    const forecasts = preview?.forecasts.filter(concerns) ?? [];
    const shortcuts = preview?.shortcuts.filter(concerns) ?? [];
    this.#go.classList.toggle("risky", !!preview?.forecasts.some(({ warning }) => warning));
    this.#forecasts.ariaBusy = "false";
    refill(this.#forecasts, forecasts, () => forecasts.map(forecastRow));
    refill(this.#shortcuts, shortcuts, () => shortcuts.map((each) => this.#shortcut(each)));
  }

  /** @param {Shortcut} shortcut */
  #shortcut({ label, values, sends, unit }) {
    return button(label, () => {
      if (this.#go.disabled && sends) return;
      this.#draft?.set(values);
      if (unit) this.#draft?.turnTo(unit);
      if (sends) this.#send();
    });
  }
}

customElements.define("starshell-orders", Orders);
