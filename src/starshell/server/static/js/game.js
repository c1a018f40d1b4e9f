/** @import { Report, Update } from "./types" */
import { explain, Problem } from "./api.js";
import { Chart } from "./chart/chart.js";
import { button, fill, html } from "./dom.js";
import { measured, measureFor } from "./measure.js";
import { Papers } from "./panel/papers.js";
import { held, keep } from "./pocket.js";
import { Bar } from "./screen/bar.js";
import { Helm } from "./screen/helm.js";
import { Notices } from "./screen/notices.js";
import { Picked } from "./screen/picked.js";
import { Seat } from "./seat.js";
import { signpost } from "./signpost.js";
import { sideName, TABLE } from "./words.js";

/** One seat's screen: it shows each update that the umpire sends. On a shared device it fires `pass`. */
export class GameScreen extends HTMLElement {
  #chart = new Chart();
  #notices = new Notices();
  #picked = new Picked(this.#chart);
  #news = html("ul", { class: "news-flash", "aria-hidden": "true" });
  #offline = html(
    "p",
    { class: "offline", role: "status", hidden: true },
    "Out of touch with the umpire. Trying again…",
  );
  #mended = html("p", { class: "mended", role: "status" });
  #leaving = new AbortController();
  #pass;
  #bar;
  #helm;
  #papers;
  /** @type {Update | null} */
  #latest = null;
  /** @type {Report[]} */
  #log = [];

  /**
   * @param {string} name
   * @param {string} token
   */
  constructor(name, token) {
    super();
    this.name = name;
    this.seat = new Seat(token);
    this.#pass = !!held(name)?.passed && (() => void this.dispatchEvent(new Event("pass", { bubbles: true })));
    this.#bar = new Bar(this.seat, this.#pass);
    this.#helm = new Helm(this.seat, this.#chart);
    this.#papers = new Papers(name, this.seat);
    this.#helm.orders.addEventListener("send", () => this.#clearTheDecks());
    this.#papers.addEventListener("turn", () => this.#entitle());
    // The whole log is written in the measure, so it is all fetched again.
    this.#chart.addEventListener("measure", () => location.reload());
    this.#chart.addEventListener("pick", (event) => this.#pick(/** @type {CustomEvent<string>} */ (event).detail));
  }

  connectedCallback() {
    const { hint, orders } = this.#helm;
    const overChart = [this.#news, this.#picked.element, this.#offline, this.#mended];
    fill(
      this,
      this.#bar.element,
      html("main", {}, html("div", {}, this.#chart, ...overChart), hint),
      html("div", { class: "panel" }, this.#notices.element, orders, this.#papers),
    );
    const { signal } = this.#leaving;
    document.addEventListener(
      "keydown",
      (event) => (event.key === "Escape" ? this.#pick("") : this.#helm.press(event)),
      { signal },
    );
    document.addEventListener("visibilitychange", () => this.#catchUp(true), { signal });
    const ticking = setInterval(() => this.#bar.tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
    this.seat
      .watch(
        (update) => this.#show(update),
        (connected) => this.#report(connected),
      )
      .catch((error) => this.#lose(error));
  }

  disconnectedCallback() {
    this.seat.leave();
    this.#leaving.abort();
  }

  /** @param {boolean} connected */
  #report(connected) {
    if (!connected) fill(this.#mended);
    else if (!this.#offline.hidden) fill(this.#mended, html("span", {}, "In touch again. Nothing was lost."));
    this.#offline.hidden = connected;
  }

  /** @param {unknown} error */
  #lose(error) {
    if (!(error instanceof Problem)) throw error;
    document.title = "Starshell";
    this.replaceWith(signpost("You have left this game", html("p", {}, explain(error))));
  }

  /** @param {Update} update */
  #show(update) {
    const { view, seating, messages } = update;
    // The host has restored a backup, and the end of this page's log never happened.
    if (view.log_start < this.#log.length) return location.reload();
    const isFirst = !this.#latest;
    this.#latest = update;
    this.#log.push(...view.log);
    measureFor(view.scene);
    this.dataset.role = view.side in view.sides ? "player" : view.side.slice(1);
    this.#bar.show(update);
    this.#notices.show(update, this.seat, this.#pass);
    this.#papers.show(update);
    this.#helm.show(update);
    this.#picked.show(view.scene.cards);
    if (isFirst) this.#open(update);
    else for (const { flash } of view.log) if (flash) this.#chart.flash(flash);
    const reports = view.log
      .filter(({ tone }) => tone !== "routine" && tone !== "turn")
      .map(({ text }) => measured(text));
    const news = [...reports, ...messages.map(({ sender, text }) => `${sender}: ${text}`)].slice(-3);
    if (news.length && !isFirst) fill(this.#news, ...news.map((text) => html("li", {}, text)));
    const title = `${view.title}: ${this.#pass ? "both sides" : sideName(view.sides, view.side)}`;
    keep(this.name, { title, opened: Date.now(), over: seating.over && !document.hidden });
    this.#catchUp(isFirst);
  }

  /** @param {Update} update */
  #open({ view }) {
    const isFresh = view.side in view.sides && !view.result && !held(this.name)?.briefed;
    this.#papers.begin(isFresh ? "Briefing" : "Log");
    const read = () => {
      this.#briefed();
      this.#papers.turnTo("Briefing");
    };
    this.#notices.put("unbriefed", isFresh && "yes", () => [
      html(
        "p",
        {},
        view.house_rules.length ? "Your briefing has house rules in it." : "Your briefing says how to win.",
      ),
      button("Read the briefing", read),
    ]);
  }

  #briefed() {
    keep(this.name, { briefed: true });
    this.#notices.put("unbriefed", null);
  }

  /** @param {boolean} hasBeenAway */
  #catchUp(hasBeenAway) {
    this.#entitle();
    if (document.hidden || !this.#latest) return;
    const { seen = this.#log.length } = held(this.name) ?? {};
    if (hasBeenAway && seen < this.#log.length && this.#latest.view.side !== TABLE) {
      this.#notices.summarise(this.#log.slice(seen), () => this.#papers.turnTo("Log"));
      this.#papers.markUnread(seen);
    }
    keep(this.name, { seen: this.#log.length });
  }

  #entitle() {
    if (!this.#latest || !this.isConnected) return;
    const { your_move, title } = this.#latest.seating;
    const { unread } = this.#papers;
    document.title = `${your_move ? "Your move · " : ""}${unread ? `(${unread}) ` : ""}${title}`;
  }

  #clearTheDecks() {
    this.#pick("");
    fill(this.#news);
    this.#briefed();
    this.#notices.put("since", null);
    this.#papers.putBriefingAway();
  }

  /** @param {string} id */
  #pick(id) {
    this.#picked.id = id;
    this.#helm.pick(id);
    this.#picked.show(this.#latest?.view.scene.cards ?? []);
    if (id && this.#helm.draft) this.#papers.makeWay();
  }
}

customElements.define("starshell-game", GameScreen);
