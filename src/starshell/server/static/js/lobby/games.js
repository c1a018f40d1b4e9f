// The lobby's lists: this browser's games, the seats that anyone may take, and for the host, everyone's games.

/** @import { Hosted, Seating, Vacancy } from "../types" */
import { call, now, Problem, Seat } from "../api.js";
import { weighty } from "../controls.js";
import { fill, html } from "../dom.js";
import { linkTo, showLink } from "../links.js";
import { forget, held, keep, seatNames } from "../pocket.js";
import { counted, listed, sideName, span, whoseMove } from "../words.js";

const LOOK_AGAIN_MS = 5000;

/** @typedef {{ name: string, title: string, state: string, detail?: string, mine?: boolean, closed?: boolean }} Row */

/** @type {(name: string, seating: Seating) => Row} */
function rowFor(name, seating) {
  const { game, title, sides, side, turn, due, lines, over, your_move } = seating;
  const { passed, seen = lines } = held(name) ?? {};
  const when = turn ? `Turn ${turn}` : "Deploying";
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

/** @type {(name: string) => Promise<Row>} */
async function lookAt(name) {
  const { token = "", title = name, over } = held(name) ?? {};
  if (over) return { name, title, state: "Finished", closed: true };
  try {
    const row = rowFor(name, await new Seat(token).seating());
    keep(name, { title: row.title });
    return row;
  } catch (error) {
    const closed = error instanceof Problem && error.isLostSeat;
    return { name, title, state: closed ? "No longer your seat" : "Out of touch", closed };
  }
}

/** Keeps itself up to date while it is on the page. */
export class GameLists extends HTMLElement {
  #timer = 0;
  #shown = "";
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
    const names = seatNames().filter((name) => !held(name)?.passed || seatNames(name.split("/")[0])[0] === name);
    /** @type {[Row[], Vacancy[]]} */
    const [rows, vacancies] = await Promise.all([Promise.all(names.map(lookAt)), call("vacancies").catch(() => [])]);
    // Left alone while it is the same, or the keyboard would lose its place.
    if (this.#shown === JSON.stringify([rows, vacancies])) return;
    this.#shown = JSON.stringify([rows, vacancies]);
    const live = rows.filter(({ closed }) => !closed).sort((a, b) => Number(!!b.mine) - Number(!!a.mine));
    const old = rows.filter(({ closed }) => closed);
    const ontoggle = (/** @type {ToggleEvent} */ { newState }) => {
      this.#oldOnesOpen = newState === "open";
    };
    fill(
      this,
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
    );
    this.#entitle();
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

/**
 * @param {string} player
 * @param {() => Promise<{ invitation: string }>} ask
 */
export function reissueButton(player, ask) {
  const consequence = player
    ? `${player}'s devices will lose the seat, and a new invitation will be made. Everyone in the game is told.`
    : "Any invitation to this seat will stop working, and a new one will be made.";
  const reissue = async () =>
    showLink("The new invitation", "It seats one person, once.", linkTo("join", (await ask()).invitation));
  return weighty(player ? "Reissue" : "New link", consequence, reissue);
}

export function hostedGames() {
  const list = html("ul", { class: "hosted" });
  const ontoggle = async () => {
    /** @type {Hosted[]} */
    const games = await call("hosted");
    const items = games.map(({ game, title, seats }) => {
      const sitters = seats.map(({ seat, side_name, player }) => {
        const reissue = reissueButton(player, () => call("reissues", { body: { game, seat } }));
        return html("p", { class: "seat" }, html("span", {}, `${side_name}: ${player || "empty"}`), reissue);
      });
      return html("li", {}, html("b", {}, title), ...sitters);
    });
    fill(list, ...items, items.length === 0 && "No game has been started here.");
  };
  return html("details", { ontoggle }, html("summary", {}, "Someone has lost a seat"), list);
}
