/** @import { Mark, Report, View } from "../types" */
import { button, fill, html, linkToCopy } from "../dom.js";
import { measured } from "../measure.js";
import { shipCard } from "./cards.js";
import { badge, clauseTag, MARKS, withWorking } from "./working.js";

/** @param {Report} report */
function logLine({ text, clause, tone = "news", working }) {
  return html("li", { class: tone }, withWorking(working, html("span", {}, measured(text)), clauseTag(clause)));
}

/**
 * @param {View} view
 * @param {string} seatLink
 */
function briefing({ scene, house_rules, seed_hash }, seatLink) {
  /** @type {(heading: string, items: (string | Node)[][]) => Node[]} */
  const list = (heading, items) =>
    items.length ? [html("h3", {}, heading), html("ul", {}, ...items.map((item) => html("li", {}, ...item)))] : [];
  const changes = house_rules.map(({ key, value, was }) => [`${key} = ${value}${was === null ? "" : `, not ${was}`}`]);
  const marks = Object.entries(MARKS).map(([mark, words]) => [badge(/** @type {Mark} */ (mark)) ?? "", ` ${words}`]);
  const carry = html(
    "details",
    {},
    html("summary", {}, "Carry this seat to another device"),
    html("p", {}, "Whoever has this link sees with your eyes, so send it only to yourself."),
    linkToCopy("Your seat's link", seatLink),
  );
  return [
    html("p", {}, measured(scene.briefing)),
    ...list(
      "You score",
      scene.objectives.map((objective) => [`${objective} `, badge("house") ?? ""]),
    ),
    ...list("House rules", changes),
    carry,
    html("h3", {}, "The dice"),
    html("p", {}, "Every roll comes from one seed, which you are shown at the end. Its SHA-256 hash is"),
    html("code", {}, seed_hash),
    ...list("Where the numbers come from", marks),
  ];
}

/** The log, the ship cards and the briefing, on three tabs. */
export class Papers extends HTMLElement {
  #log = html("ol", { class: "log", role: "log" });
  #pages = {
    Log: html(
      "div",
      { role: "tabpanel" },
      this.#log,
      html("label", { class: "aside" }, html("input", { type: "checkbox" }), " Show routine rolls too"),
    ),
    Ships: html("div", { role: "tabpanel" }),
    Briefing: html("div", { role: "tabpanel", class: "briefing" }),
  };
  #tabs = Object.keys(this.#pages).map((name) => button(name, () => this.#open(name), { role: "tab" }));

  connectedCallback() {
    fill(this, html("nav", { role: "tablist" }, ...this.#tabs), ...Object.values(this.#pages));
  }

  get lines() {
    return this.#log.childElementCount;
  }

  /** @param {string} name */
  turnTo(name) {
    for (const tab of this.#tabs) tab.ariaSelected = String(tab.textContent === name);
    for (const [each, page] of Object.entries(this.#pages)) page.hidden = each !== name;
    this.#scrollLog();
  }

  /** @param {string} name */
  #open(name) {
    this.turnTo(name);
    // On a phone the papers lie below the orders.
    this.scrollIntoView({ behavior: "smooth", block: "nearest" });
  }

  putBriefingAway() {
    if (!this.#pages.Briefing.hidden) this.turnTo("Log");
  }

  #scrollLog() {
    this.#pages.Log.scrollTop = this.#pages.Log.scrollHeight;
  }

  /**
   * @param {View} view
   * @param {string} seatLink
   */
  show(view, seatLink) {
    if (!this.#pages.Briefing.hasChildNodes()) fill(this.#pages.Briefing, ...briefing(view, seatLink));
    fill(this.#pages.Ships, ...view.scene.cards.map(shipCard));
    this.#log.append(...view.log.map(logLine));
    // After the form above has taken the room that it needs.
    if (view.log.length) requestAnimationFrame(() => this.#scrollLog());
  }
}

customElements.define("starshell-papers", Papers);
