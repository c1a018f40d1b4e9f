/** @import { View } from "./types" */
import { explain, Problem, Seat } from "./api.js";
import { Chart } from "./chart/chart.js";
import { fill, html } from "./dom.js";
import { Draft } from "./draft.js";
import { measureFor } from "./measure.js";
import { shipCard } from "./panel/cards.js";
import { offerEmptySeats } from "./panel/invitations.js";
import { Orders } from "./panel/orders.js";
import { Papers } from "./panel/papers.js";
import { verdict } from "./panel/verdict.js";
import { keep, linkTo } from "./pocket.js";

const PREVIEW_AFTER_MS = 40;

/** One side's screen: it shows each view that the umpire sends, and sends the player's orders back. */
export class GameScreen extends HTMLElement {
  #chart = new Chart();
  #orders = new Orders();
  #papers = new Papers();
  #title = html("h1");
  #status = html("dl", { class: "status" });
  #offline = html(
    "p",
    { class: "offline", role: "status", hidden: true },
    "Out of touch with the umpire. Trying again…",
  );
  #banner = html("div", { class: "banner" });
  #picked = html("aside", { class: "picked" });
  #hint = html("p", { class: "hint" });
  #news = html("ul", { class: "news-flash", "aria-hidden": "true" });
  #pickedId = "";
  /** @type {View | null} */
  #view = null;
  /** @type {Draft | null} */
  #draft = null;
  #previewing = 0;

  /**
   * @param {string} name
   * @param {string} token
   */
  constructor(name, token) {
    super();
    this.name = name;
    this.seat = new Seat(token);
    this.#orders.addEventListener("send", () => this.#send());
    this.#chart.addEventListener("pick", (event) => this.#pick(/** @type {CustomEvent<string>} */ (event).detail));
  }

  connectedCallback() {
    const home = html("a", { href: "#/", class: "home" }, "Starshell");
    fill(
      this,
      html("header", {}, home, this.#title, this.#status),
      html("main", {}, this.#chart, this.#news, this.#picked, this.#hint, this.#offline),
      html("div", { class: "panel" }, this.#banner, this.#orders, this.#papers),
    );
    const report = (/** @type {boolean} */ connected) => this.#offline.toggleAttribute("hidden", connected);
    this.seat.watch((view) => this.#show(view), report);
    offerEmptySeats(this.#banner, this.seat, this.name);
  }

  disconnectedCallback() {
    this.seat.leave();
  }

  /** @param {View} view */
  #show(view) {
    const before = this.#view;
    measureFor(view.scene);
    this.#view = view;
    const title = `${view.title}: ${view.sides[view.side]}`;
    this.#title.textContent = title;
    document.title = `${view.waiting_for.includes(view.side) ? "Your move · " : ""}${view.title}`;
    keep(this.name, { title, over: !!view.result });
    fill(
      this.#status,
      ...view.scene.status.map(({ label, text }) => html("div", {}, html("dt", {}, label), html("dd", {}, text))),
    );
    this.#papers.show(view, linkTo("seat", this.seat.token));
    if (!before) this.#papers.turnTo(view.turn > 1 ? "Log" : "Briefing");
    const isNew = !before || view.prompt?.id !== before.prompt?.id;
    if (isNew) this.#draft = view.prompt && new Draft(view.prompt);
    this.#hint.textContent = view.prompt?.hint ?? "";
    this.#chart.show(view.scene, this.#draft);
    for (const { flash } of before ? view.log : []) if (flash) this.#chart.flash(flash);
    const news = view.log.filter(({ tone }) => tone !== "routine" && tone !== "turn").slice(-3);
    if (news.length) fill(this.#news, ...news.map(({ text }) => html("li", {}, text)));
    this.#showPicked();
    if (this.#draft && isNew) this.#ask(this.#draft, view);
    if (this.#draft) this.#previewSoon(this.#draft);
    else if (view.result) this.#orders.rest(...verdict(view, view.result, this.seat));
    else
      this.#orders.rest(
        html(
          "h2",
          { class: "waiting" },
          `Waiting for ${view.waiting_for.map((side) => view.sides[side]).join(" and ")}`,
        ),
      );
  }

  /**
   * @param {Draft} draft
   * @param {View} view
   */
  #ask(draft, view) {
    this.#orders.ask(draft, view.scene.pieces);
    this.#chart.bringIn(draft.unit);
    let unit = draft.unit;
    draft.addEventListener("change", () => {
      this.#orders.redraw();
      this.#chart.redraw();
      if (unit !== draft.unit) this.#chart.bringIn(draft.unit);
      unit = draft.unit;
      this.#previewSoon(draft);
    });
  }

  /** @param {Draft} draft */
  #previewSoon(draft) {
    clearTimeout(this.#previewing);
    const asking = setTimeout(async () => {
      const isLatest = () => asking === this.#previewing && draft === this.#draft;
      try {
        const preview = await this.seat.preview(draft.order);
        if (!isLatest()) return;
        this.#orders.preview(preview);
        this.#chart.preview(preview);
      } catch (error) {
        if (isLatest() && error instanceof Problem) this.#orders.trouble = error.message;
      }
    }, PREVIEW_AFTER_MS);
    this.#previewing = asking;
  }

  async #send() {
    const draft = this.#draft;
    if (!draft) return;
    clearTimeout(this.#previewing);
    this.#previewing = 0;
    this.#orders.busy = true;
    this.#pick("");
    fill(this.#news);
    this.#papers.putBriefingAway();
    try {
      await this.seat.give(draft.order, this.#papers.lines);
    } catch (error) {
      this.#orders.trouble = explain(error);
      this.#orders.busy = false;
    }
  }

  /** @param {string} id */
  #pick(id) {
    this.#pickedId = id;
    this.#showPicked();
    if (id && this.#draft) this.#orders.trouble = this.#draft.tap(id);
  }

  #showPicked() {
    const card = this.#view?.scene.cards.find(({ piece }) => piece === this.#pickedId);
    fill(this.#picked, card && shipCard(card));
  }
}

customElements.define("starshell-game", GameScreen);
