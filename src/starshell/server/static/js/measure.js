// Distances in the measure that the player prefers, where a game has two.

/** @import { Scene } from "./types" */
import { stored } from "./storage.js";

const prefersOther = stored("other-measure", false);

export const measure = { name: "", factor: 1, written: "" };

/** @param {Scene} scene */
export function measureFor(scene) {
  const [name, factor] = (prefersOther.get() && scene.other_measure) || [scene.measure, 1];
  Object.assign(measure, { name, factor, written: scene.measure });
}

export const switchMeasure = () => prefersOther.set(!prefersOther.get());

/** @param {string} text The umpire writes a distance as a number and the scene's measure, with no space. */
export function measured(text) {
  const { name, factor, written } = measure;
  if (factor === 1) return text;
  // A stranger's record may give anything as its measure.
  const distances = new RegExp(`(\\d+(?:\\.\\d+)?)${written.replace(/\W/g, "\\$&")}`, "g");
  return text.replace(distances, (_, number) => `${Math.round(number * factor).toLocaleString("en")} ${name}`);
}
