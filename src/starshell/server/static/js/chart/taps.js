// What a tap on the chart means to a form in which one choice, such as an action, decides which inputs follow.

/** @import { Draft } from "../draft.js" */
/** @import { Choice, Input, Piece, Point, Spot } from "../types" */
import { between } from "./geometry.js";

/** @type {(input: Spot, point: Point, pixel: number) => Point} */
export function pointIn({ corners }, point, pixel) {
  // No finer than the player can see.
  const parts = pixel < 0.2 ? 10 : 1;
  const [x, y] = point.map((value, axis) =>
    between(Math.round(value * parts) / parts, corners[0][axis], corners[1][axis]),
  );
  return [x, y];
}

/**
 * The choice on the form that an input hangs on, and the option that would bring it in.
 * @param {Draft} draft
 * @param {Input} input
 */
function gateOf(draft, input) {
  const [[name, values] = ["", []]] = Object.entries(input.when ?? {});
  const choice = /** @type {Choice | undefined} */ (draft.shown.find((each) => each.id === name && each.unit));
  const option = choice?.options.find(({ id }) => values.includes(id));
  return choice && option && { choice, option };
}

/** @type {(draft: Draft) => Spot | undefined} */
const pointShown = (draft) =>
  /** @type {Spot | undefined} */ (draft.shown.findLast(({ kind, group }) => kind === "point" && !group));

/** @type {(draft: Draft) => Input[]} */
const waiting = (draft) => draft.prompt.inputs.filter(({ unit }) => unit && unit === draft.unit);

/**
 * Puts the form's point there, or else turns the form to the first point that it could ask for.
 * @type {(draft: Draft, point: Point, pixel: number) => void}
 */
export function tapGround(draft, point, pixel) {
  const shown = pointShown(draft);
  const input = shown ?? /** @type {Spot | undefined} */ (waiting(draft).find(({ kind }) => kind === "point"));
  const gate = input && !shown && gateOf(draft, input);
  if (shown) draft.set({ [shown.id]: pointIn(shown, point, pixel) });
  else if (input && gate && !gate.option.barred)
    draft.set({ [gate.choice.id]: gate.option.id, [input.id]: pointIn(input, point, pixel) });
}

/**
 * Turns the form to the first input that lists this enemy, unless the player has chosen to point at a place.
 * @type {(draft: Draft, piece: Piece) => string} Why it cannot, if it cannot.
 */
export function tapEnemy(draft, piece) {
  /** @type {(input: Input) => boolean} */
  const lists = (input) => input.kind === "piece" && input.options.some(({ id }) => id === piece.id);
  if (draft.shown.some(lists)) return "";
  const point = pointShown(draft);
  const chosen = point && gateOf(draft, point)?.choice;
  if (point && chosen && draft.get(chosen) !== chosen.default) {
    draft.set({ [point.id]: piece.at });
    return "";
  }
  const input = /** @type {Choice | undefined} */ (waiting(draft).find(lists));
  const gate = input && gateOf(draft, input);
  if (!input || !gate) return "";
  const target = input.options.find(({ id }) => id === piece.id);
  const { barred, clause } = target?.barred ? target : gate.option;
  if (barred) return `${gate.option.label} at ${target?.label}: ${barred} (rule ${clause}).`;
  draft.set({ [gate.choice.id]: gate.option.id });
  return "";
}
