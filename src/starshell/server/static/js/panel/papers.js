/** @import { Seat } from "../api.js" */
/** @import { Update } from "../types" */
import { button, fill, html, link } from "../dom.js";
import { TABLE } from "../words.js";
import { briefing } from "./briefing.js";
import { shipCard } from "./cards.js";
import { Players } from "./players.js";
import { Talk } from "./talk.js";
import { logLine } from "./working.js";

/** On a phone the orders and the papers take turns, and the orders have a tab too. */
const ORDERS = "Orders";
const isPhone = () => matchMedia("(max-width: 800px)").matches;

/** What is read, on tabs. It fires `turn` when another is chosen. */
export class Papers extends HTMLElement {
  #log = html("ol", { class: "log", role: "log" });
  #talk;
  #players;
  /** @type {Record<string, HTMLElement>} */
  #pages;
  #tabs;
  #cards = "";
  #briefing = "";
  #call = "";

  /**
   * @param {string} name
   * @param {Seat} seat
   */
  constructor(name, seat) {
    super();
    this.name = name;
    this.#talk = new Talk(name, seat);
    this.#players = new Players(name, seat);
    const routine = html(
      "label",
      { class: "aside routine-too" },
      html("input", { type: "checkbox" }),
      " Show routine rolls too",
    );
    const page = (/** @type {string} */ look, /** @type {Node[]} */ ...parts) =>
      html("div", { role: "tabpanel", class: look }, ...parts);
    this.#pages = {
      Log: page("", this.#log, routine),
      Forces: page(""),
      Briefing: page("briefing"),
      Talk: page("talk", ...this.#talk.parts),
      Players: page("players", this.#players.element),
    };
    this.#tabs = new Map(
      [ORDERS, ...Object.keys(this.#pages)].map((tab) => [
        tab,
        button(tab, () => this.turnTo(tab), { role: "tab", name: tab }),
      ]),
    );
  }

  connectedCallback() {
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      const tabs = [...this.#tabs.values()].filter((tab) => tab.offsetParent);
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && tabs.at((tabs.findIndex((tab) => tab.matches(":focus")) + step) % tabs.length);
      if (!next) return;
      next.focus();
      next.click();
    };
    fill(this, html("nav", { role: "tablist", onkeydown }, ...this.#tabs.values()), ...Object.values(this.#pages));
    this.begin("Log");
  }

  get unread() {
    return this.#talk.unread;
  }

  /** @param {string} name */
  turnTo(name) {
    this.dataset.tab = name;
    for (const [each, tab] of this.#tabs) tab.ariaSelected = String(each === name);
    // Under the orders' tab the log stays open, for when the screen is turned on its side.
    for (const [each, page] of Object.entries(this.#pages)) page.hidden = each !== (name === ORDERS ? "Log" : name);
    this.#scrollLog();
    this.#countUnread();
    this.dispatchEvent(new Event("turn"));
  }

  /** @param {string} name */
  begin(name) {
    this.turnTo(isPhone() ? ORDERS : name);
  }

  /** For the orders, where there is not room for both. */
  makeWay() {
    if (isPhone()) this.turnTo(ORDERS);
  }

  putBriefingAway() {
    if (this.dataset.tab === "Briefing") this.begin("Log");
  }

  /** @param {number} line */
  markUnread(line) {
    this.#log.querySelector(".unread")?.classList.remove("unread");
    const lines = [...this.#log.children].slice(line);
    lines.find((each) => !each.matches(".routine"))?.classList.add("unread");
  }

  #scrollLog() {
    this.#pages.Log.scrollTop = this.#pages.Log.scrollHeight;
  }

  #countUnread() {
    if (this.dataset.tab === "Talk" && !document.hidden) this.#talk.read();
    this.#tabs.get("Talk")?.setAttribute("data-count", String(this.unread || ""));
  }

  /** @param {Update} update */
  show(update) {
    const { view, seating } = update;
    // Each page is left alone while it is the same, so that what the player has opened stays open.
    const [cards, orders] = [view.scene.cards, [view.scene.briefing, view.scene.objectives]].map((each) =>
      JSON.stringify(each),
    );
    if (orders !== this.#briefing) fill(this.#pages.Briefing, ...briefing(update));
    if (cards !== this.#cards) {
      const print = html("p", {}, link("Print cards and reference sheet", `#/rulings/game/${this.name}`));
      fill(this.#pages.Forces, ...view.scene.cards.map(shipCard), print);
    }
    [this.#cards, this.#briefing] = [cards, orders];
    this.#log.append(...view.log.map((line) => logLine(line)));
    // After the form above has taken the room that it needs.
    if (view.log.length) requestAnimationFrame(() => this.#scrollLog());
    this.#talk.show(update);
    this.#players.show(update);
    this.#countUnread();
    this.#tabs.get("Briefing")?.setAttribute("data-count", view.house_rules.length ? "house" : "");
    this.#tabs.get(ORDERS)?.classList.toggle("mine", seating.your_move);
    this.#tabs.get(ORDERS)?.replaceChildren(view.side === TABLE ? "Table" : ORDERS);
    // The verdict and the dice come to the front. A move does so only from the log, which is where one waits.
    const dice = view.prompt?.inputs.some(({ kind }) => kind === "dice") && `dice ${view.prompt.id}`;
    const call = seating.over ? "over" : dice || (seating.your_move ? "move" : "");
    if (call && call !== this.#call && (call !== "move" || this.dataset.tab === "Log")) this.makeWay();
    this.#call = call;
  }
}

customElements.define("starshell-papers", Papers);
