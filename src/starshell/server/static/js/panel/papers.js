/** @import { Seat } from "../seat.js" */
/** @import { Update } from "../types" */
import { fill, html, link, refill, tick } from "../dom.js";
import { Tabs } from "../tabs.js";
import { TABLE, UMPIRE } from "../words.js";
import { briefing } from "./briefing.js";
import { shipCard } from "./cards.js";
import { ownSeat } from "./own-seat.js";
import { players } from "./players.js";
import { Talk } from "./talk.js";
import { logLine } from "./working.js";

/** On a phone the orders and the papers take turns, and the orders have a tab too. */
const ORDERS = "Orders";
const isPhone = () => matchMedia("(max-width: 800px)").matches;

/** What is read, on tabs. It fires `turn` when another is chosen. */
export class Papers extends HTMLElement {
  #log = html("ol", { class: "log", role: "log" });
  #talk;
  #players = html("div");
  #ownSeat = html("div");
  /** @type {Record<string, HTMLElement>} */
  #pages;
  #tabs = new Tabs((/** @type {string} */ name) => this.turnTo(name));
  #ordersLabel = ORDERS;
  /** What last wanted the orders in front. */
  #call = "";

  /**
   * @param {string} name
   * @param {Seat} seat
   */
  constructor(name, seat) {
    super();
    this.name = name;
    this.seat = seat;
    this.#talk = new Talk(name, seat);
    const routine = html("div", { class: "aside routine-too" }, tick("Show routine rolls too").row);
    const page = (/** @type {string} */ look, /** @type {Node[]} */ ...parts) =>
      html("div", { role: "tabpanel", class: look }, ...parts);
    this.#pages = {
      Log: page("", this.#log, routine),
      Forces: page(""),
      Briefing: page("briefing"),
      Talk: page("talk", ...this.#talk.parts),
      Players: page("players", this.#players, this.#ownSeat),
    };
  }

  connectedCallback() {
    fill(this, this.#tabs.element, ...Object.values(this.#pages));
    this.begin("Log");
  }

  get unread() {
    return this.#talk.unread;
  }

  /** @param {string} name */
  turnTo(name) {
    this.dataset.tab = name;
    this.#showTabs();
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

  #showTabs() {
    /** @type {[string, string][]} */
    const pages = Object.keys(this.#pages).map((name) => [name, name]);
    this.#tabs.show([[ORDERS, this.#ordersLabel], ...pages], this.dataset.tab ?? "");
  }

  #scrollLog() {
    this.#pages.Log.scrollTop = this.#pages.Log.scrollHeight;
  }

  #countUnread() {
    if (this.dataset.tab === "Talk" && !document.hidden) this.#talk.read();
    this.#tabs.tab("Talk").dataset.count = String(this.unread || "");
  }

  /** @param {Update} update */
  show(update) {
    const { view, seating } = update;
    const { scene } = view;
    refill(this.#pages.Briefing, [scene.briefing, scene.objectives], () => briefing(update));
    refill(this.#pages.Forces, scene.cards, () => [
      ...scene.cards.map(shipCard),
      html("p", {}, link("Print cards and reference sheet", `#/rulings/game/${this.name}`)),
    ]);
    this.#log.append(...view.log.map((line) => logLine(line)));
    // After the form above has taken the room that it needs.
    if (view.log.length) requestAnimationFrame(() => this.#scrollLog());
    this.#talk.show(update);
    this.#showPlayers(update);
    this.#countUnread();
    this.#tabs.tab("Briefing").dataset.count = view.house_rules.length ? "house" : "";
    this.#tabs.tab(ORDERS).classList.toggle("mine", seating.your_move);
    this.#ordersLabel = view.side === TABLE ? "Table" : ORDERS;
    this.#showTabs();
    // The verdict and the dice come to the front. A move does so only from the log, which is where one waits.
    const dice = view.prompt?.inputs.some(({ kind }) => kind === "dice") && `dice ${view.prompt.id}`;
    const call = seating.over ? "over" : dice || (seating.your_move ? "move" : "");
    if (call && call !== this.#call && (call !== "move" || this.dataset.tab === "Log")) this.makeWay();
    this.#call = call;
  }

  /** @param {Update} update */
  #showPlayers({ view, seating }) {
    const { seats, bots, senior, over, side, webhook } = seating;
    /** @type {[string, string][]} */
    const units = view.scene.cards.filter(({ own }) => own).map(({ piece, title }) => [piece, title]);
    const sides = [...Object.keys(view.sides), ...(view.arrangements.umpire ? [UMPIRE] : [])];
    refill(this.#players, [seats, bots, over, units], () =>
      sides.map((each) => players(this.seat, seating, each, units)),
    );
    if (side !== TABLE)
      refill(this.#ownSeat, [senior, over, side in bots, webhook], () => ownSeat(this.seat, seating, this.name));
  }
}

customElements.define("starshell-papers", Papers);
