/** @import { Seat } from "../seat.js" */
/** @import { Chart } from "../chart/chart.js" */
/** @import { Piece, Prompt, Update, View } from "../types" */
import { explain, Problem } from "../api.js";
import { tapEnemy } from "../chart/taps.js";
import { html } from "../dom.js";
import { Draft } from "../draft.js";
import { Latest } from "../latest.js";
import { Orders } from "../panel/orders.js";
import { TableOrders } from "../panel/table.js";
import { verdict } from "../panel/verdict.js";
import { listed, TABLE, UMPIRE, whoseMove } from "../words.js";
import { practised, tipFor } from "./tips.js";

const PREVIEW_AFTER_MS = 40;

/** @param {Prompt} prompt */
const questions = ({ inputs }) => inputs.map(({ id }) => id).join();

/** @type {(prompt: Prompt | null) => string} A team-mate's share of one prompt changes when units are reassigned. */
const gist = (prompt) => JSON.stringify(prompt && [prompt.id, questions(prompt)]);

/** The order in the making: it keeps the form, the chart's handles and the preview in step, and sends it. */
export class Helm {
  orders = new Orders();
  hint = html("p", { class: "hint" });
  /** @type {Draft | null} */
  draft = null;
  #table = new TableOrders();
  /** @type {Piece[]} */
  #pieces = [];
  #previewing = new Latest();
  #lines = 0;
  #showing = "";

  /**
   * @param {Seat} seat
   * @param {Chart} chart
   */
  constructor(seat, chart) {
    this.seat = seat;
    this.chart = chart;
    this.orders.addEventListener("send", () => this.#send());
  }

  /** @param {Update} update */
  show({ view, seating }) {
    const isNew = gist(view.prompt) !== gist(this.draft?.prompt ?? null);
    if (isNew) {
      this.#previewing.drop();
      this.draft = view.prompt && new Draft(view.prompt, this.#unsent(view));
    }
    const { draft, orders } = this;
    [this.#lines, this.#pieces] = [seating.lines, view.scene.pieces];
    // A message must not disturb a drag, or a number that is half typed.
    const showing = JSON.stringify([view.scene, view.prompt]);
    const hasChanged = showing !== this.#showing;
    this.#showing = showing;
    this.hint.textContent =
      draft && (seating.your_move || view.side === UMPIRE) ? draft.prompt.hint || tipFor(draft) : "";
    if (hasChanged) this.chart.show(view.scene, draft);
    if (draft && view.prompt) {
      draft.prompt = view.prompt;
      if (isNew) this.#ask(draft);
      else if (hasChanged) orders.redraw();
      const mates = seating.seats
        .filter(({ id, awaited }) => awaited && id !== seating.seat)
        .map(({ player }) => player);
      const others = seating.your_move
        ? `Also being asked: ${listed(mates)}.`
        : `Your part is in. Waiting for ${listed(mates)}.`;
      orders.standing = mates.length ? others : "";
      this.#previewSoon(draft);
    } else if (view.result) orders.rest(...verdict(view, view.result, this.seat, seating.game));
    else if (view.side === TABLE) {
      this.#table.show(view, seating.game);
      if (!this.#table.isConnected) orders.rest(this.#table);
    } else {
      const idle =
        view.side === UMPIRE &&
        html("p", { class: "aside" }, "Corrections are made between moves, once both sides have deployed.");
      orders.rest(html("h2", { class: "waiting" }, whoseMove({ ...seating, your_move: false })), idle);
    }
  }

  /** @param {View} view When a team-mate sends or revises the side's plot, the same questions come under a new id. */
  #unsent({ side, sides, waiting_for, prompt }) {
    const isIn = side in sides && !waiting_for.includes(side);
    return isIn && prompt && this.draft && questions(prompt) === questions(this.draft.prompt) ? this.draft : null;
  }

  /** @param {Draft} draft */
  #ask(draft) {
    this.orders.ask(draft, this.#pieces);
    this.chart.bringIn(draft.unit);
    let unit = draft.unit;
    draft.addEventListener("change", () => {
      this.orders.redraw();
      this.chart.redraw();
      if (unit !== draft.unit) this.chart.bringIn(draft.unit);
      unit = draft.unit;
      this.#previewSoon(draft);
    });
  }

  /** @param {Draft} draft */
  #previewSoon(draft) {
    // A roll has no odds to show, and half a handful would be refused.
    if (draft !== this.draft || draft.isRoll) return;
    this.orders.awaitPreview();
    this.#previewing.ask(
      PREVIEW_AFTER_MS,
      () => this.seat.preview(draft.order),
      (preview) => {
        this.orders.preview(preview);
        this.chart.preview(preview);
      },
      (error) => {
        if (error instanceof Problem) this.orders.trouble = error.message;
      },
    );
  }

  async #send() {
    const { draft, orders } = this;
    if (!draft) return;
    this.#previewing.drop();
    orders.busy = true;
    practised(draft);
    try {
      const after = await this.seat.give(draft.order, this.#lines);
      // It was only one player's part, which he may send again.
      if (draft === this.draft && after?.prompt?.id === draft.prompt.id) orders.busy = false;
    } catch (error) {
      orders.trouble = explain(error);
      if (draft === this.draft) orders.busy = false;
    }
  }

  /** @param {string} id A piece that was tapped. */
  pick(id) {
    const piece = this.#pieces.find((each) => each.id === id);
    if (!piece || !this.draft) return;
    const barred = piece.own ? "" : tapEnemy(this.draft, piece);
    this.orders.trouble = barred || this.draft.tap(id);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    if (repeat || altKey || within("dialog, starshell-papers form")) return;
    if (key === "Enter" && (ctrlKey || metaKey || !within("input, select, button, summary, a"))) {
      event.preventDefault();
      // So that what has been typed in a box counts.
      if (target instanceof HTMLInputElement) target.blur();
      this.orders.go();
    } else if (key.toLowerCase() === "n" && !ctrlKey && !metaKey && !within("input, select")) {
      this.draft?.nextUnit(event.shiftKey ? -1 : 1);
    }
  }
}
