// Distances in the measure that the player prefers, where a game has two.

/** @import { Scene } from "./types" */

const KEY = "starshell.other-measure";

export const measure = { name: "", factor: 1, written: "" };

/** @param {Scene} scene */
export function measureFor(scene) {
  const [name, factor] = (localStorage.getItem(KEY) && scene.other_measure) || [scene.measure, 1];
  Object.assign(measure, { name, factor, written: scene.measure });
}

export function switchMeasure() {
  localStorage.setItem(KEY, localStorage.getItem(KEY) ? "" : "yes");
  location.reload();
}

/** @param {string} text The umpire writes a distance as a number and the scene's measure, with no space. */
export function measured(text) {
  const { name, factor, written } = measure;
  if (factor === 1) return text;
  const distances = new RegExp(`(\\d+(?:\\.\\d+)?)${written}`, "g");
  return text.replace(distances, (_, number) => `${Math.round(number * factor).toLocaleString("en")} ${name}`);
}
