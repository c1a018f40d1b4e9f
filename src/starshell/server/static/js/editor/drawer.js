// Where this browser keeps scenarios that are being written.

/** @import { Data, Kept } from "./types" */
import { stored, storedUnder } from "../storage.js";

/** @typedef {{ data: Data, past: Data[], future: Data[] }} Steps */

/** @param {string} id */
export const keptWork = (id) => stored(`editor.${id}`, /** @type {Kept | null} */ (null));

/** @param {string} id What can be undone and redone, which lasts only as long as the tab. */
export const keptSteps = (id) => stored(`editor.${id}`, /** @type {Steps | null} */ (null), sessionStorage);

/** @param {string} name What the server calls a draft that is played or simulated. This holds its id here. */
export const lender = (name) => stored(`lent.${name}`, "", sessionStorage);

export const keptIds = () => storedUnder("editor.");

/** @param {string} id */
export function discard(id) {
  keptWork(id).clear();
  keptSteps(id).clear();
}
