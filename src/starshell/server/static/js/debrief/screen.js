/** @import { Child } from "../dom.js" */
/** @import { Scene, Track } from "../types" */
/** @import { Battle } from "./types" */
import { Chart } from "../chart/chart.js";
import { between } from "../chart/geometry.js";
import { action } from "../controls.js";
import { button, fill, html, link, tick } from "../dom.js";
import { measured, measureFor } from "../measure.js";
import { shipCard } from "../panel/cards.js";
import { logLine, rulingTable } from "../panel/working.js";
import { Tabs } from "../tabs.js";
import { capital, turnName, UMPIRE, whoWon } from "../words.js";
import { castRow, luck } from "./dice.js";
import { sceneAt, tracksTo } from "./reel.js";

/** How long a moment lasts in play: one in which every ship moves, and any other. */
const [SLOW_MS, QUICK_MS] = [1800, 450];
const LINES_SHOWN = 150;

/** A battle to scrub through, as either side saw it and as it really was. */
export class Debrief extends HTMLElement {
  #chart = new Chart();
  #slider = html("input", { type: "range", min: 0, "aria-label": "Moment", oninput: () => this.#scrub() });
  #play = button("Play", () => (this.#playing ? this.#stop() : this.#start()), { class: "primary" });
  #clock = html("output");
  #eyes = html("div", { class: "choices", role: "group", "aria-label": "Seen by" });
  #tabs = new Tabs((/** @type {string} */ tab) => this.#turnTo(tab));
  #page = html("div", { role: "tabpanel" });
  #tracks = tick("Tracks", { checked: true, onchange: () => this.#draw() });
  #tab = "Story";
  #picked = "";
  #playing = 0;
  /** The chart plays out the moves whenever a scene's `moment` changes, which is wanted only in play. */
  #shownMoment = { real: -1, given: 0 };

  /**
   * @param {Battle} battle
   * @param {{ back: string, save?: () => unknown }} ways Where it was opened from, and how to download it.
   */
  constructor(battle, ways) {
    super();
    this.battle = battle;
    this.ways = ways;
    this.whole = battle.audiences.includes(UMPIRE);
    this.audience = this.whole ? UMPIRE : battle.audiences[0];
    this.now = battle.moments.length - 1;
    this.#slider.max = String(this.now);
    this.#chart.addEventListener("measure", () => this.#draw());
    this.#chart.addEventListener("pick", (event) => {
      this.#picked = /** @type {CustomEvent<string>} */ (event).detail;
      if (this.#picked) this.#turnTo("Units");
    });
  }

  connectedCallback() {
    const { battle, ways } = this;
    document.title = `Debrief · ${battle.title}`;
    /** @type {(by: number) => () => void} */
    const nudge = (by) => () => this.#jump(this.now + by);
    const marks = battle.near_misses.map(({ moment }) => html("option", { value: moment }));
    this.#slider.setAttribute("list", "near-misses");
    fill(
      this,
      html(
        "header",
        { class: "bar" },
        link("‹ Back", ways.back, { class: "home" }),
        html("h1", {}, `${battle.result ? "Debrief" : "So far"}: ${battle.title}`),
        this.#eyes,
      ),
      html("main", {}, this.#chart),
      html(
        "footer",
        {},
        this.#play,
        button("‹", nudge(-1), { "aria-label": "A moment earlier" }),
        this.#slider,
        html("datalist", { id: "near-misses" }, ...marks),
        button("›", nudge(1), { "aria-label": "A moment later" }),
        this.#clock,
        this.#tracks.row,
      ),
      html("aside", { class: "panel" }, this.#tabs.element, this.#page),
    );
    this.#draw();
  }

  disconnectedCallback() {
    this.#stop();
  }

  #scrub() {
    this.#jump(this.#slider.valueAsNumber);
  }

  /** @param {number} moment */
  #jump(moment) {
    this.#stop();
    this.now = between(moment, 0, this.battle.moments.length - 1);
    this.#draw();
  }

  #start() {
    const last = this.battle.moments.length - 1;
    this.#play.textContent = "Pause";
    const before = sceneAt(this.battle, this.audience, this.now).moment;
    this.now = this.now === last ? 0 : this.now + 1;
    const scene = this.#draw(true);
    for (const { flash } of this.battle.moments[this.now].shown[this.audience]?.log ?? []) {
      if (flash) this.#chart.flash(flash);
    }
    if (this.now === last) this.#stop();
    else this.#playing = setTimeout(() => this.#start(), scene.moment === before ? QUICK_MS : SLOW_MS);
  }

  #stop() {
    clearTimeout(this.#playing);
    this.#playing = 0;
    this.#play.textContent = "Play";
  }

  #draw(playing = false) {
    const { battle, audience, now } = this;
    const scene = sceneAt(battle, audience, now);
    measureFor(scene);
    const shown = this.#shownMoment;
    shown.given += Number(playing && shown.real !== scene.moment);
    shown.real = scene.moment;
    this.#chart.show({ ...scene, ...this.#overlay(scene), moment: shown.given }, null);
    this.#slider.valueAsNumber = now;
    this.#slider.ariaValueText = this.#clock.value = turnName(battle.moments[now].turn);
    if (!this.#eyes.hasChildNodes()) fill(this.#eyes, ...battle.audiences.map((each) => this.#eyesOf(each)));
    for (const each of this.#eyes.querySelectorAll("button")) each.ariaPressed = String(each.value === audience);
    this.#turnTo(this.#tab);
    return scene;
  }

  /** @param {string} audience */
  #eyesOf(audience) {
    const look = () => {
      this.audience = audience;
      this.#draw();
    };
    const name = this.battle.sides[audience] ?? (audience === UMPIRE ? "As it really was" : "The table");
    return button(capital(name), look, { value: audience });
  }

  /** @param {Scene} scene */
  #overlay({ tracks, areas, width }) {
    const { battle, audience, now } = this;
    /** @type {Track[]} */
    const past = (this.#tracks.box.checked ? tracksTo(battle, audience, now) : []).map(({ own, torpedo, points }) => ({
      kind: torpedo ? "past spent" : own ? "past ours" : "past theirs",
      points,
    }));
    const misses = audience === UMPIRE ? battle.near_misses.filter(({ moment }) => moment === now) : [];
    const rings = misses.map(({ between: [[x1, y1], [x2, y2]] }) => ({
      kind: "near-miss",
      centre: [(x1 + x2) / 2, (y1 + y2) / 2],
      radius: Math.hypot(x2 - x1, y2 - y1) / 2 + width / 100,
      label: "Near miss",
    }));
    return /** @type {Pick<Scene, "tracks" | "areas">} */ ({
      tracks: [...past, ...tracks],
      areas: [...areas, ...rings],
    });
  }

  /** @param {string} tab */
  #turnTo(tab) {
    /** @type {Record<string, () => Child[]>} */
    const pages = {
      Story: () => this.#story(),
      Units: () => this.#units(),
      ...(this.whole && { "Near misses": () => this.#nearMisses(), Dice: () => this.#dice() }),
      Result: () => this.#result(),
    };
    this.#tab = tab;
    this.#tabs.show(
      Object.keys(pages).map((name) => [name, name]),
      tab,
    );
    fill(this.#page, ...pages[tab]());
    this.#page.scrollTop = tab === "Story" ? this.#page.scrollHeight : 0;
  }

  #story() {
    const lines = this.battle.moments
      .slice(0, this.now + 1)
      .flatMap(({ shown }, at) => (shown[this.audience]?.log ?? []).map((line) => ({ line, fresh: at === this.now })))
      .filter(({ line, fresh }) => fresh || line.tone !== "routine");
    const latest = lines.slice(-LINES_SHOWN).map(({ line, fresh }) => logLine(line, fresh));
    return [
      latest.length < lines.length && html("p", { class: "aside" }, "Scrub back for what came before."),
      html("ol", { class: "log" }, ...latest),
    ];
  }

  #units() {
    const { cards } = sceneAt(this.battle, this.audience, this.now);
    const isPicked = (/** @type {{ piece: string }} */ { piece }) => Number(piece === this.#picked);
    return cards.toSorted((a, b) => isPicked(b) - isPicked(a)).map(shipCard);
  }

  #nearMisses() {
    const { near_misses, moments } = this.battle;
    if (!near_misses.length) return [html("p", {}, "Nothing slipped by unseen, and no torpedo ran close.")];
    return near_misses.map(({ moment, text, between: [one] }, place) => {
      const show = () => {
        this.audience = UMPIRE;
        this.#jump(moment);
        const near = sceneAt(this.battle, UMPIRE, moment).pieces.find(({ at }) => `${at}` === `${one}`);
        this.#chart.bringIn(near?.id);
        this.#page.querySelectorAll("button")[place].focus();
      };
      const words = `Turn ${moments[moment].turn}. ${measured(text)}`;
      return button(words, show, { class: "miss", "aria-pressed": String(moment === this.now) });
    });
  }

  #dice() {
    const { moments } = this.battle;
    const { turn } = moments[this.now];
    const casts = moments.slice(0, this.now + 1).flatMap((each) => (each.turn === turn && each.dice) || []);
    return [
      luck(this.battle),
      html("h3", {}, casts.length ? "This turn, latest first" : "No dice yet this turn"),
      html("ul", { class: "log" }, ...casts.reverse().map(castRow)),
    ];
  }

  #result() {
    const { result, sides } = this.battle;
    const { save } = this.ways;
    const secret = this.whole ? "" : " This holds only what one seat has been shown.";
    return [
      html("h2", {}, result ? whoWon(result.winner, sides) : "The game is not over"),
      html("p", {}, `${capital(result?.reason ?? "")}${secret}`),
      ...Object.values(result?.scores ?? {}).map(rulingTable),
      save && action(result ? "Download the record" : "Export what I know", save),
    ];
  }
}

customElements.define("starshell-debrief", Debrief);
