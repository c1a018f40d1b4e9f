/** @import { Server } from "./types" */
import { hostKey } from "./pocket.js";

let skew = 0;

/** Seconds since 1970 by the server's clock, which is the one that deadlines keep. */
export const now = () => (Date.now() + skew) / 1000;

/** The answer was no, and this is why. Trying again will not help, as it may after any other error. */
export class Problem extends Error {
  /** @param {string} message */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }

  get isLostSeat() {
    return this.status === 401 || this.status === 410;
  }
}

/** @param {unknown} error */
export const explain = (error) => (error instanceof Error ? error.message : String(error));

/** @returns {never} */
function outOfTouch() {
  throw new Error("The umpire cannot be reached.");
}

/**
 * A GET, or with a body a POST. It carries the host's key, if this browser has been given it.
 * @param {string} path
 * @param {{ body?: object, token?: string, signal?: AbortSignal }} options
 */
export async function request(path, { body, token, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (hostKey.get()) headers.set("Starshell-Key", hostKey.get());
  if (body) headers.set("Content-Type", "application/json");
  const options = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body), signal };
  const response = await fetch(`api/${path}`, options).catch(outOfTouch);
  skew = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
  if (response.ok) return response;
  // What is not JSON is from a proxy, which has not reached the umpire either.
  const { error, clause } = await response.json().catch(outOfTouch);
  throw new Problem(clause ? `${error} (rule ${clause})` : error, response.status);
}

/**
 * @param {Parameters<typeof request>} args
 * @returns {Promise<any>}
 */
export const call = async (...args) => (await request(...args)).json();

/** @type {Server} What this server offers, and whether this browser is its host's. */
export const server = { address: "", is_host: false, webhooks: [], rulebooks: [] };

export const meetServer = async () => Object.assign(server, await call("server"));
