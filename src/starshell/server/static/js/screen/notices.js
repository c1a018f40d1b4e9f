// What needs a player's attention besides his orders. Each notice has a name, and stands until it is taken down.

/** @import { Seat } from "../seat.js" */
/** @import { Child } from "../dom.js" */
/** @import { Report, Seating, Update } from "../types" */
import { action, closeButton } from "../controls.js";
import { button, html } from "../dom.js";
import { measured } from "../measure.js";
import { capital, counted, listed } from "../words.js";
import { invitation } from "./invitation.js";

const MOST_LINES = 6;
const TONES = ["harm", "contact", "news", "fire"];

export class Notices {
  element = html("div", { class: "notices" });
  /** @type {Map<string, { gist: string, element: HTMLElement }>} */
  #standing = new Map();

  /**
   * It is made again only when its gist changes, so that a finger or the keyboard does not lose its place.
   * @param {string} name
   * @param {string | false | null} gist
   * @param {() => Child[]} make
   */
  put(name, gist, make = () => []) {
    const old = this.#standing.get(name);
    if (old?.gist === gist) return;
    old?.element.remove();
    this.#standing.delete(name);
    if (!gist) return;
    const element = html("section", { class: `notice ${name.split(" ")[0]}`, role: "status" }, ...make());
    this.#standing.set(name, { gist, element });
    this.element.prepend(element);
  }

  /**
   * @param {Update} update
   * @param {Seat} seat
   * @param {(() => void) | false} pass
   */
  show({ view, seating }, seat, pass) {
    const { side, sides, result } = view;
    const asker = !result && view.take_back_asked_by;
    this.put("take-back", asker, () => takeBack(String(asker), seating, seat));
    this.put("computer", !result && side in seating.bots && String(seating.senior), () => [
      html("p", {}, "The computer has command of your side."),
      seating.senior && action("Take command again", () => seat.post("/handover", { computer: false })),
    ]);
    const next = asker === side ? Object.keys(sides).filter((each) => each !== side) : view.waiting_for;
    const isDone = pass && !result && (asker === side || !seating.your_move);
    this.put("pass", isDone && String(next), () => [
      html("p", {}, `Over to ${listed(next.map((each) => sides[each]))}.`),
      pass && button("Pass the device", pass, { class: "primary" }),
    ]);
    const empty = seating.seats.filter(({ may_invite }) => may_invite && !result);
    for (const name of this.#standing.keys()) {
      if (name.startsWith("invitation ") && !empty.some(({ id }) => name === `invitation ${id}`)) this.put(name, null);
    }
    for (const each of empty.reverse())
      this.put(`invitation ${each.id}`, String(each.issue), () => [invitation(each, seating, seat)]);
  }

  /**
   * @param {Report[]} missed
   * @param {() => void} openLog
   */
  summarise(missed, openLog) {
    const byTone = TONES.map((each) => missed.filter(({ tone = "news" }) => tone === each).reverse());
    const notable = missed.filter(({ tone = "news" }) => TONES.includes(tone));
    // The latest of each kind, then the one before, so that a run of hits does not crowd out a sighting.
    const chief = notable.flatMap((_, back) => byTone.flatMap((lines) => lines[back] ?? [])).slice(0, MOST_LINES);
    const [from, to] = [missed[0]?.turn, missed.at(-1)?.turn];
    const turns = from === to ? `turn ${to}` : `turns ${from} to ${to}`;
    const lines = notable
      .filter((line) => chief.includes(line))
      .map(({ text, tone }) => html("li", { class: tone }, measured(text)));
    const more = notable.length - lines.length;
    this.put("since", null);
    this.put("since", notable.length > 0 && turns, () => [
      html("h3", {}, "Since you last looked", !!to && html("small", {}, ` ${turns}`)),
      closeButton("Dismiss", () => this.put("since", null)),
      html("ul", {}, ...lines),
      more > 0 && button(`${counted(more, "more report")} in the log`, openLog, { class: "quiet" }),
    ]);
  }
}

/** @type {(asker: string, seating: Seating, seat: Seat) => Child[]} */
function takeBack(asker, { side, sides }, seat) {
  const answer = (/** @type {boolean} */ agree) => () => seat.post("/take-back/answer", { agree });
  if (asker === side)
    return [html("p", {}, "Your side has asked to take back its last order."), action("Withdraw", answer(false))];
  const plays = side in sides;
  const rest = plays ? " Whatever you have ordered since is undone too." : "";
  return [
    html("p", {}, `${capital(sides[asker])}: may we take back our last order?${rest}`),
    plays && action("Refuse", answer(false)),
    plays && action("Allow it", answer(true), { class: "primary" }),
  ];
}
