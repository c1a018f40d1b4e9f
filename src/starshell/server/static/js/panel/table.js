// The table screen's panel: what to do with the models, to be read across a room. referee/table.py sends it.

/** @import { Batch, Instruction, View } from "../types" */
import { button, fill, html } from "../dom.js";
import { stored } from "../storage.js";
import { capital, counted } from "../words.js";

const VERBS = { put: "Put down", move: "Move", swap: "Swap in", mark: "Mark", take: "Take off" };
/** Each of these does the work of those before it. */
const WEIGHTS = { mark: 0, move: 1, swap: 2, put: 3 };
const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/**
 * Several batches as one, so that no model is handled twice.
 * @param {Batch[]} batches
 */
function merged(batches) {
  /** @type {Map<string, Instruction>} */
  const net = new Map();
  for (const next of batches.flatMap(({ instructions }) => instructions)) {
    const { piece } = next.model;
    const first = net.get(piece);
    if (!first) net.set(piece, next);
    else if (next.do === "take" && first.do === "put") net.delete(piece);
    else if (first.do === "take") net.set(piece, { do: "move", model: next.model });
    else if (next.do === "take" || WEIGHTS[next.do] > WEIGHTS[first.do]) net.set(piece, next);
    else net.set(piece, { ...first, model: next.model });
  }
  return [...net.values()];
}

export class TableOrders extends HTMLElement {
  /** @type {View | null} */
  #view = null;
  #game = "";
  /** The last batch among those on the screen. They stay as they are until ticked off, as people are at work on them. */
  #showing = 0;
  #whole = false;

  /**
   * @param {View} view
   * @param {string} game
   */
  show(view, game) {
    [this.#view, this.#game] = [view, game];
    const waiting = this.querySelector(".more");
    if (this.#showing && waiting) waiting.textContent = this.#latest > this.#showing ? "More to follow." : "";
    else this.#draw();
  }

  /** The last batch that was ticked off. */
  get #placed() {
    return stored(`placed.${this.#game}`, 0);
  }

  get #latest() {
    return this.#view?.layout?.batches.at(-1)?.number ?? 0;
  }

  #tickOff() {
    this.#placed.set(this.#showing);
    this.#whole = false;
    this.#draw();
  }

  #draw() {
    const [view, layout] = [this.#view, this.#view?.layout];
    if (!view) return;
    if (!layout) {
      fill(this, html("p", { class: "aside" }, "This game has no models, so this screen shows only what is public."));
      return;
    }
    const done = this.#placed.get();
    const batches = layout.batches.filter(({ number }) => number > done);
    // This screen has missed more than the umpire keeps.
    const whole = this.#whole || batches[0]?.number > done + 1;
    /** @type {Instruction[]} */
    const jobs = whole ? layout.models.map((model) => ({ do: "put", model })) : merged(batches);
    const busy = whole || jobs.length > 0;
    this.#showing = busy ? this.#latest : 0;
    const numbers = [...new Set([batches[0]?.number, this.#latest])].join(" to ");
    const check = () => {
      this.#whole = true;
      this.#draw();
    };
    const models = counted(jobs.length, "model");
    const rest = layout.models.length ? "The table is up to date" : "Nothing is in sight";
    fill(
      this,
      html("h2", { role: "status" }, busy ? `${whole ? "The whole table" : `Batch ${numbers}`}: ${models}` : rest),
      html("ol", {}, ...jobs.map((job) => this.#row(job, view, whole))),
      html(
        "footer",
        {},
        busy && button("Done", () => this.#tickOff(), { class: "primary" }),
        !whole && layout.models.length > 0 && button("Check the whole table", check),
        html("span", { class: "aside more" }),
      ),
      html("p", { class: "aside" }, layout.scale),
    );
  }

  /**
   * @param {Instruction} instruction
   * @param {View} view
   * @param {boolean} whole
   */
  #row({ do: verb, model, note }, { sides, arrangements }, whole) {
    const { side, name, square, edges, heading, level, markers = [] } = model;
    const tape = edges.map(([length, edge]) => `${length} ${arrangements.models?.measure} from ${edge}`);
    const facing = `Heading ${String(heading).padStart(3, "0")}° ${POINTS[Math.round(heading / 45) % 8]}`;
    const state = capital(markers.join(", "));
    const place = [...tape, [facing, level].filter(Boolean).join(", "), state];
    const lines = verb === "take" ? [] : verb === "mark" ? [state || "Take its markers off"] : place;
    return html(
      "li",
      { "data-do": verb, class: side !== Object.keys(sides)[0] && "second" },
      html(
        "label",
        {},
        html("input", { type: "checkbox" }),
        html("b", {}, square),
        html(
          "span",
          {},
          html("strong", {}, whole ? name : `${VERBS[verb]} ${name}`),
          html("small", {}, [capital(sides[side]), note].filter(Boolean).join(", ")),
          ...lines.map((line) => line && html("span", {}, line)),
        ),
      ),
    );
  }
}

customElements.define("starshell-table", TableOrders);
