// The seats that this browser holds. A token stays out of the address bar, which people copy and send.

/** @typedef {{ token: string, title?: string, over?: boolean, invitations?: Record<string, string> }} Held */

const PREFIX = "starshell.seat.";
const HOST_KEY = "starshell.host-key";

export const hostKey = () => localStorage.getItem(HOST_KEY) ?? "";

/** @param {string} key */
export const keepHostKey = (key) => localStorage.setItem(HOST_KEY, key);

/**
 * @param {string} name The game and the side: `game/side`.
 * @returns {Held | null}
 */
export const held = (name) => JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");

/**
 * @param {string} name
 * @param {Partial<Held>} changes
 */
export function keep(name, changes) {
  localStorage.setItem(PREFIX + name, JSON.stringify({ ...held(name), ...changes }));
}

export function seatNames() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * A link into this page. What follows the # is never sent to a server, so no log or chat preview gets it.
 * @param {"seat" | "join"} route
 * @param {string} secret
 */
export const linkTo = (route, secret) => new URL(`#/${route}/${secret}`, location.href).href;
