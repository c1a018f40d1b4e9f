// What this browser holds: its seats, and perhaps the host's key. A token stays out of the address bar, which people copy and send.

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

const PREFIX = "starshell.seat.";

/** @param {string} key */
const slot = (key) => ({
  get: () => localStorage.getItem(key) ?? "",
  set: (/** @type {string} */ value) => localStorage.setItem(key, value),
});

export const { get: hostKey, set: keepHostKey } = slot("starshell.host-key");
export const { get: playerName, set: keepPlayerName } = slot("starshell.player");

/**
 * @param {string} name The game and the seat: `game/seat`.
 * @returns {Held | null}
 */
export const held = (name) => JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");

/**
 * @param {string} name
 * @param {Partial<Held>} changes
 */
export function keep(name, changes) {
  const seat = { ...held(name), ...changes };
  if (seat.token) localStorage.setItem(PREFIX + name, JSON.stringify(seat));
}

/** @param {string} name */
export const forget = (name) => localStorage.removeItem(PREFIX + name);

/** The seats in one game or in all, the last opened first. */
export function seatNames(game = "") {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + (game && `${game}/`)))
    .map((key) => key.slice(PREFIX.length))
    .sort((a, b) => (held(b)?.opened ?? 0) - (held(a)?.opened ?? 0));
}

/** @param {string} name A seat's, or a game's, which stands for its seat that was last opened. */
export const tokenFor = (name) => (held(name) ?? held(seatNames(name)[0]))?.token;
