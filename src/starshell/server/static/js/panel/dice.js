// Real dice, tapped in: each die's face in turn, or the digits of a total or of a large die.

/** @import { Draft } from "../draft.js" */
/** @import { DiceInput } from "../types" */
/** @import { Orders } from "./orders.js" */
import { button, html } from "../dom.js";
import { rulingTable } from "./working.js";

/** A die with more faces than this is typed in digits. */
const MOST_KEYS = 12;
const [SEED, REST] = ["seed", "rest"];

/** @type {WeakSet<Draft>} */
const givingTotal = new WeakSet();

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

/**
 * @param {DiceInput} input
 * @param {Draft} draft
 */
export function diceField(input, draft) {
  const { id, count, sides, total, need = [], label } = input;
  const value = /** @type {string | number} */ (draft.get(input));
  const given = value === SEED || value === REST ? [] : String(value).split(" ").map(Number);
  const asTotal = givingTotal.has(draft);
  const inDigits = asTotal || sides > MOST_KEYS;
  const [places, most] = asTotal ? [1, count * sides] : [count, sides];
  /** @param {number[]} numbers */
  const give = (numbers) => draft.set({ [id]: numbers.length ? (asTotal ? numbers[0] : numbers.join(" ")) : SEED });

  /** A digit lengthens the last number if it can. One tap too many starts again. @param {number} key */
  const press = (key) => {
    const longer = (given.at(-1) ?? Infinity) * 10 + key;
    if (inDigits && longer <= most) give(given.with(-1, longer));
    else if (key) give(given.length < places ? [...given, key] : [key]);
  };
  const rubOut = () => {
    const shorter = inDigits && Math.floor((given.at(-1) ?? 0) / 10);
    give(shorter ? given.with(-1, shorter) : given.slice(0, -1));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    if (key === "Backspace") rubOut();
    else if (/^\d$/.test(key) && (inDigits || (Number(key) || 10) <= sides)) press(Number(key) || (inDigits ? 0 : 10));
  };
  const switchWay = () => {
    givingTotal[asTotal ? "delete" : "add"](draft);
    give([]);
  };
  const leave = (/** @type {string} */ answer) => () => {
    const form = /** @type {Orders | null} */ (field.closest("starshell-orders"));
    draft.set({ [id]: answer });
    form?.go();
  };

  const slots = range(0, places - 1).map((n) =>
    html("span", { class: given[n] ? "die" : "die blank" }, `${given[n] ?? "?"}`),
  );
  const sum = given.length > 1 && ` = ${given.reduce((a, b) => a + b)}`;
  const keys = (inDigits ? [...range(1, 9), 0] : range(1, sides)).map((key) =>
    button(String(key), () => press(key), { name: `${id}=${key}` }),
  );
  const field = html(
    "div",
    { class: "dice", name: id, tabindex: -1, role: "group", "aria-label": label, onkeydown },
    html("p", {}, label),
    html("output", {}, ...slots, sum, button("⌫", rubOut, { name: `${id}.back`, "aria-label": "Rub out the last" })),
    html("div", { class: `keys of-${keys.length}` }, ...keys),
    html(
      "div",
      { class: "choices" },
      total && count > 1 && button(asTotal ? "Give each die" : "Give the total", switchWay, { name: `${id}.way` }),
      button("Roll it for me", leave(SEED)),
      button("…and the rest", leave(REST), { title: "Roll all of mine that are left in this move" }),
    ),
    ...need.map((each) => each.kind === "ruling" && rulingTable(each)),
  );
  // So that a keyboard can type the roll at once, and Enter send it.
  requestAnimationFrame(() => document.activeElement === document.body && field.focus({ preventScroll: true }));
  return field;
}
