// What this browser holds: its seats, and perhaps the host's key.
// A token stays out of the address bar, which people copy and send.

import { stored, storedUnder } from "./storage.js";

/**
 * @typedef {object} Held
 * @property {string} token
 * @property {string} [side]
 * @property {string} [title]
 * @property {boolean} [over]
 * @property {boolean} [passed] It is one of two on a device that is passed between the sides.
 * @property {number} [opened] When it was last on the screen.
 * @property {number} [seen] How many lines of its log have been on the screen.
 * @property {number} [read] And how many of its messages.
 * @property {boolean} [briefed]
 */

export const hostKey = stored("host-key", "");
export const playerName = stored("player", "");

/** @param {string} name The game and the seat: `game/seat`. */
const seat = (name) => stored(`seat.${name}`, /** @type {Held | null} */ (null));

/** @param {string} name */
export const held = (name) => seat(name).get();

/**
 * @param {string} name
 * @param {Partial<Held>} changes
 */
export function keep(name, changes) {
  const { token, ...rest } = { ...held(name), ...changes };
  if (token) seat(name).set({ token, ...rest });
}

/** @param {string} name */
export const forget = (name) => seat(name).clear();

/** The seats in one game or in all, the last opened first. */
export function seatNames(game = "") {
  return storedUnder("seat.")
    .filter((name) => name.startsWith(game && `${game}/`))
    .sort((a, b) => (held(b)?.opened ?? 0) - (held(a)?.opened ?? 0));
}

/** @param {string} name A seat's, or a game's, which stands for its seat that was last opened. */
export const tokenFor = (name) => (held(name) ?? held(seatNames(name)[0]))?.token;
