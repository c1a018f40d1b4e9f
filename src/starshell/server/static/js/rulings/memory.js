// What the page remembers between rulings. Conditions are kept by name, so a ruleset's questions share them.

/** @import { Option, Value } from "./types" */
/** @typedef {{ question?: string, values: Record<string, Value> }} Kept */
/** @typedef {{ rules?: string, scenario?: string, working?: boolean, kept: Record<string, Kept> }} Memory */
import { stored } from "../storage.js";

const remembered = stored("rulings", /** @type {Memory} */ ({ kept: {} }));

export const memory = remembered.get();

export const save = () => remembered.set(memory);

/** @param {string} rules */
export function keptFor(rules) {
  memory.kept[rules] ??= { values: {} };
  return memory.kept[rules];
}

/**
 * Two questions may give one name to different things, and a scenario's own gun goes when the scenario does.
 * @param {Option} option
 * @param {Value | undefined} value
 */
export function suits({ kind, choices, required, default: usual }, value) {
  if (value === null) return choices.length === 0 || (!required && usual === null);
  if (choices.length) return choices.some(([each]) => each === value);
  return value !== undefined && (kind === "flag") === (typeof value === "boolean");
}
