// The lobby's lists: this browser's games, and the seats that anyone may take.

/** @import { Seating, Vacancy } from "../types" */
import { call, now, Problem } from "../api.js";
import { weighty } from "../controls.js";
import { html, refill } from "../dom.js";
import { forget, held, keep, seatNames } from "../pocket.js";
import { Seat } from "../seat.js";
import { counted, listed, sideName, span, turnName, whoseMove } from "../words.js";

const LOOK_AGAIN_MS = 5000;

/**
 * `name` is a seat's, or the game's if this device is passed between its sides.
 * @typedef {{ name: string, title: string, state: string, detail?: string, mine?: boolean, closed?: boolean }} Row
 */

/** @type {(name: string, seating: Seating) => Row} */
function rowFor(name, seating) {
  const { game, title, sides, side, turn, due, lines, over, your_move } = seating;
  const { passed, seen = lines } = held(name) ?? {};
  const when = turnName(turn);
  if (passed) {
    const state = whoseMove({ ...seating, your_move: false, seats: [] });
    return { name: game, title: `${title}: both sides`, state, detail: when, closed: over };
  }
  const details = [
    when,
    your_move && due && `${span(Math.max(0, due - now()))} left`,
    lines > seen && counted(lines - seen, "new report"),
  ];
  const detail = details.filter(Boolean).join(" · ");
  const closed = over && seen >= lines;
  return {
    name,
    title: `${title}: ${sideName(sides, side)}`,
    state: whoseMove(seating),
    detail,
    mine: your_move,
    closed,
  };
}

/** @type {(seat: string) => string} */
const gameOf = (seat) => seat.split("/")[0];

/** @type {(seat: string) => Promise<Row>} */
async function lookAt(seat) {
  const { token = "", title = seat, over, passed } = held(seat) ?? {};
  const name = passed ? gameOf(seat) : seat;
  if (over) return { name, title, state: "Finished", closed: true };
  try {
    const row = rowFor(seat, await new Seat(token).seating());
    keep(seat, { title: row.title });
    return row;
  } catch (error) {
    const closed = error instanceof Problem && error.isLostSeat;
    return { name, title, state: closed ? "No longer your seat" : "Out of touch", closed };
  }
}

/** Keeps itself up to date while it is on the page. */
export class GameLists extends HTMLElement {
  #timer = 0;
  #oldOnesOpen = false;

  connectedCallback() {
    this.#timer = setInterval(() => this.refresh(), LOOK_AGAIN_MS);
    this.#entitle();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #entitle() {
    if (this.isConnected) document.title = this.querySelector(".mine") ? "Your move · Starshell" : "Starshell";
  }

  async refresh() {
    const names = seatNames().filter((name) => !held(name)?.passed || seatNames(gameOf(name))[0] === name);
    /** @type {[Row[], Vacancy[]]} */
    const [rows, vacancies] = await Promise.all([Promise.all(names.map(lookAt)), call("vacancies").catch(() => [])]);
    refill(this, [rows, vacancies], () => this.#lists(rows, vacancies));
    this.#entitle();
  }

  /**
   * @param {Row[]} rows
   * @param {Vacancy[]} vacancies
   */
  #lists(rows, vacancies) {
    const live = rows.filter(({ closed }) => !closed).sort((a, b) => Number(!!b.mine) - Number(!!a.mine));
    const old = rows.filter(({ closed }) => closed);
    const ontoggle = (/** @type {ToggleEvent} */ { newState }) => {
      this.#oldOnesOpen = newState === "open";
    };
    return [
      rows.length > 0 && html("h2", {}, "Your games"),
      this.#list(live),
      old.length > 0 &&
        html(
          "details",
          { open: this.#oldOnesOpen, ontoggle },
          html("summary", {}, counted(old.length, "earlier game")),
          this.#list(old),
        ),
      vacancies.length > 0 && html("h2", {}, "Seats to take"),
      html("ul", { class: "games" }, ...vacancies.map(vacancy)),
    ];
  }

  /** @param {Row[]} rows */
  #list(rows) {
    const drop = (/** @type {string} */ name) => {
      for (const each of [name, ...seatNames(name)]) forget(each);
      return this.refresh();
    };
    const items = rows.map(({ name, title, state, detail, mine, closed }) =>
      html(
        "li",
        { class: mine && "mine" },
        html("a", { href: `#/game/${name}` }, html("b", {}, title), html("small", {}, detail), html("span", {}, state)),
        closed && weighty("Forget", "This browser will no longer open that game.", () => drop(name)),
      ),
    );
    return html("ul", { class: "games" }, ...items);
  }
}

customElements.define("starshell-games", GameLists);

/** @param {Vacancy} vacancy */
function vacancy({ title, side_name, players, invitation }) {
  const words = [
    html("b", {}, `${title}: ${side_name}`),
    html("small", {}, players.length > 0 && `Against ${listed(players)}`),
  ];
  return html("li", {}, html("a", { href: `#/join/${invitation}` }, ...words, html("span", {}, "Join")));
}
