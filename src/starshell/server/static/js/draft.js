/** @import { Choice, Input, Order, Prompt, Value, Values } from "./types" */

/** An order in the making, which the chart and the form both edit. It fires `change`. */
export class Draft extends EventTarget {
  /** @type {Values} */
  #values = {};
  #focus = "";

  /**
   * @param {Prompt} prompt
   * @param {Draft | null} begun One to go on from.
   */
  constructor(prompt, begun = null) {
    super();
    this.prompt = prompt;
    if (begun) [this.#values, this.#focus] = [{ ...begun.#values }, begun.#focus];
  }

  /**
   * @template {Input} I
   * @param {I} input
   * @returns {I["default"]}
   */
  get(input) {
    return /** @type {I["default"]} */ (this.#values[input.id] ?? input.default);
  }

  /** @param {Values} values */
  set(values) {
    Object.assign(this.#values, values);
    this.#focus = this.prompt.inputs.find(({ id }) => id in values)?.unit ?? this.#focus;
    this.dispatchEvent(new Event("change"));
  }

  /** The inputs that apply, given the answers so far. */
  get inputs() {
    /** @type {Map<string, Value>} */
    const answers = new Map();
    return this.prompt.inputs.filter((input) => {
      const needs = Object.entries(input.when ?? {});
      const applies = needs.every(([earlier, values]) => values.some((value) => value === answers.get(earlier)));
      if (applies) answers.set(input.id, this.get(input));
      return applies;
    });
  }

  /** @returns {Order} */
  get order() {
    return { prompt: this.prompt.id, values: Object.fromEntries(this.inputs.map((each) => [each.id, this.get(each)])) };
  }

  get isRoll() {
    return this.prompt.inputs.some(({ kind }) => kind === "dice");
  }

  /** The units that it gives orders to. */
  get units() {
    return [...new Set(this.inputs.flatMap(({ unit }) => unit ?? []))];
  }

  /** The one that the form shows, and that a tap on the chart gives orders to. */
  get unit() {
    const { units } = this;
    return units.includes(this.#focus) ? this.#focus : units[0];
  }

  /** @param {string} unit */
  turnTo(unit) {
    this.#focus = unit;
    this.set({});
  }

  /** Goes on to another unit, whether the prompt has a form for each or a choice among them. */
  nextUnit(step = 1) {
    const [first] = this.inputs;
    const chooser = first?.kind === "piece" && !first.unit && first;
    const units = chooser ? chooser.options.flatMap(({ id, barred }) => (barred ? [] : id)) : this.units;
    const next = units.at((units.indexOf(chooser ? this.get(chooser) : this.unit) + step) % units.length);
    if (next) chooser ? this.set({ [chooser.id]: next }) : this.turnTo(next);
  }

  get shown() {
    const { unit } = this;
    return this.inputs.filter((input) => !input.unit || input.unit === unit);
  }

  /** That unit's move. */
  get move() {
    return this.shown.find((input) => input.kind === "path" || input.kind === "arc");
  }

  /**
   * Answers every input that this piece can answer. A second tap takes them back, where they can be declined.
   * @param {string} piece
   * @returns {string} Why the piece cannot be chosen, if it was offered and cannot.
   */
  tap(piece) {
    if (this.units.includes(piece)) {
      this.turnTo(piece);
      return "";
    }
    const choices = /** @type {Choice[]} */ (
      this.shown.filter((each) => each.kind === "piece" && each.by_tap !== false)
    );
    const offers = choices.flatMap((input) =>
      input.options.filter(({ id }) => id === piece).map((option) => ({ input, option })),
    );
    const open = offers.filter(({ option }) => !option.barred).map(({ input }) => input);
    if (open.length === 0) {
      const reasons = offers.map(({ input, option }) => `${input.label}: ${option.barred} (rule ${option.clause}).`);
      return offers.length ? `${offers[0].option.label}. ${reasons.join(" ")}` : "";
    }
    const undo = open.every((input) => this.get(input) === piece && input.options.some(({ id }) => id === "none"));
    this.set(Object.fromEntries(open.map((input) => [input.id, undo ? "none" : piece])));
    return "";
  }
}
