// Each kind of input as form controls, so that everything the chart can do, a keyboard can too.

/** @import { Draft } from "../draft.js" */
/** @import { Arc, Choice, Input, Option, Path, Point, Spot } from "../types" */
import { between, gaitOf, plot } from "../chart/geometry.js";
import { button, field, html, menu } from "../dom.js";
import { measure, measured } from "../measure.js";
import { diceField } from "./dice.js";

/** A choice that is no unit's, with more options than this or a longer name, is a list. */
const [MOST_BUTTONS, MOST_LETTERS] = [8, 20];

/** @type {(label: string, boxes: Node[]) => HTMLElement} Each box has a label of its own. */
const boxRow = (label, boxes) => html("div", { class: "field" }, html("span", {}, label), ...boxes);

/** @type {(input: Arc | Spot, draft: Draft, half: number) => (value: number) => void} The other half is read afresh. */
const setHalf = (input, draft, half) => (value) =>
  draft.set({ [input.id]: /** @type {Point} */ (draft.get(input).with(half, value)) });

/** @param {Option} option */
const whyNot = ({ barred, clause }) => barred && `${barred} (rule ${clause})`;

/**
 * @param {string} name
 * @param {number} value
 * @param {{ min: number, max: number, step?: number }} limits
 * @param {(value: number) => void} set
 */
function numberBox(name, value, { min, max, step }, set) {
  const onchange = () => {
    const typed = Number.isFinite(box.valueAsNumber) ? box.valueAsNumber : value;
    set(between(step ? Math.round(typed / step) * step : typed, min, max));
  };
  const shown = Math.round(value * 100) / 100;
  const box = html("input", { type: "number", name, value: shown, min, max, step: step ?? "any", onchange });
  return box;
}

/**
 * @template {Option} Offered
 * @param {Input} input
 * @param {Offered[]} options
 * @param {string} chosen
 * @param {(option: Offered) => void} choose
 */
function buttonRow(input, options, chosen, choose) {
  const buttons = options.map((option) =>
    button(option.label, () => choose(option), {
      name: `${input.id}=${option.id}`,
      disabled: !!option.barred,
      title: whyNot(option),
      "aria-pressed": String(option.id === chosen),
    }),
  );
  return html("div", { class: "choices", role: "group", "aria-label": input.label }, ...buttons);
}

/** @type {(input: Choice, draft: Draft) => HTMLElement | null} */
function choice(input, draft) {
  const chosen = draft.get(input);
  const choose = (/** @type {string} */ id) => draft.set({ [input.id]: id });
  const open = input.options.filter(({ barred }) => !barred);
  const isBrief =
    input.kind === "choice" && input.options.length <= 3 && input.options.every(({ label }) => label.length < 9);
  const hasLongNames = input.kind === "piece" && input.options.some(({ label }) => label.length > MOST_LETTERS);
  const fits = input.options.length <= MOST_BUTTONS && !hasLongNames;
  if ((!input.unit && fits) || (isBrief && open.length > 1 && !input.group))
    return buttonRow(input, input.options, chosen, ({ id }) => choose(id));
  // A plain choice stays, so that its barred options can say why.
  if (open.length < 2 && (input.kind !== "choice" || isBrief)) return null;
  /** @type {[string, string, boolean][]} */
  const options = input.options.map((option) => {
    const words = option.barred ? `${option.label}: ${whyNot(option)}` : option.label;
    return [option.id, measured(words), !!option.barred];
  });
  return field(input.label, menu(options, { name: input.id }, chosen, choose));
}

/** @type {(input: Path, draft: Draft) => HTMLElement} */
function path(input, draft) {
  const course = draft.get(input);
  const { pivot } = gaitOf(input, course);
  const limits = { min: -input.most_turn, max: input.most_turn };
  const turns = course.turns.map((turn, place) => {
    const set = (/** @type {number} */ degrees) =>
      draft.set({ [input.id]: { ...course, turns: draft.get(input).turns.with(place, degrees) } });
    const box = numberBox(`${input.id}.${place}`, turn, limits, set);
    box.ariaLabel = pivot && place === 0 ? "Turn here" : `Turn after leg ${place + Number(!pivot)}`;
    box.title = `${box.ariaLabel}, in degrees. Starboard is positive.`;
    return box;
  });
  return html(
    "div",
    {},
    buttonRow(input, input.gaits, course.gait, (gait) => draft.set({ [input.id]: plot(input, course, gait).course })),
    turns.length > 0 && boxRow("Turns, °", turns),
  );
}

/** @type {(input: Arc, draft: Draft) => HTMLElement} */
function arc(input, draft) {
  const [knots, turn] = draft.get(input);
  const boxes = [
    numberBox(`${input.id}.knots`, knots, { min: input.least, max: input.most }, setHalf(input, draft, 0)),
    numberBox(`${input.id}.turn`, turn, { min: -input.most_turn, max: input.most_turn }, setHalf(input, draft, 1)),
  ];
  [boxes[0].ariaLabel, boxes[1].ariaLabel] = ["Knots", "Turn"];
  return boxRow("Knots; turn, °", boxes);
}

/** @type {(input: Spot, draft: Draft) => HTMLElement} */
function spot(input, draft) {
  const at = draft.get(input);
  const boxes = ["east", "north"].map((way, axis) => {
    const ends = input.corners.map((corner) => corner[axis]);
    const set = setHalf(input, draft, axis);
    const box = numberBox(`${input.id}.${way}`, at[axis], { min: Math.min(...ends), max: Math.max(...ends) }, set);
    box.ariaLabel = `${input.label}, ${way}`;
    return box;
  });
  return boxRow(`${input.label} (E, N)`, boxes);
}

/**
 * Null where there is nothing to choose.
 * @param {Input} input
 * @param {Draft} draft
 */
export function fieldFor(input, draft) {
  if (input.kind === "dice") return diceField(input, draft);
  if (input.kind === "path") return path(input, draft);
  if (input.kind === "arc") return arc(input, draft);
  if (input.kind === "point") return spot(input, draft);
  if (input.kind !== "number" && input.kind !== "heading") return choice(input, draft);
  const { least = 0, most = 360, step, is_distance } = input.kind === "number" ? input : {};
  const factor = is_distance ? measure.factor : 1;
  const set = (/** @type {number} */ value) => draft.set({ [input.id]: between(value / factor, least, most) });
  const box = numberBox(input.id, draft.get(input) * factor, { min: least * factor, max: most * factor, step }, set);
  return field(is_distance ? `${input.label}, ${measure.name}` : input.label, box);
}
