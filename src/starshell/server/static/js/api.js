/** @import { Order, Preview, Seating, View } from "./types" */
import { hostKey } from "./pocket.js";

const RETRY_MS = 1000;

/** The server said no, and why. Anything else that is thrown means that it could not be reached. */
export class Problem extends Error {}

/** @param {unknown} error */
export const explain = (error) => (error instanceof Problem ? error.message : "The umpire cannot be reached.");

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/**
 * A GET, or with a body a POST. It carries the host's key, if this browser has been given it.
 * @param {string} path
 * @param {{ body?: object, token?: string, signal?: AbortSignal }} options
 */
export async function request(path, { body, token, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (hostKey()) headers.set("Starshell-Key", hostKey());
  if (body) headers.set("Content-Type", "application/json");
  const method = body ? "POST" : "GET";
  const response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal });
  if (response.ok) return response;
  const { error, clause } = await response.json();
  throw new Problem(clause ? `${error} (rule ${clause})` : error);
}

/**
 * @param {Parameters<typeof request>} args
 * @returns {Promise<any>}
 */
export const call = async (...args) => (await request(...args)).json();

/** One side's line to the umpire. */
export class Seat {
  #leaving = new AbortController();

  /** @param {string} token */
  constructor(token) {
    this.token = token;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  #request(path, body) {
    return request(`seat${path}`, { body, token: this.token, signal: this.#leaving.signal });
  }

  get left() {
    return this.#leaving.signal.aborted;
  }

  leave() {
    this.#leaving.abort();
  }

  /** @returns {Promise<Seating>} */
  async seating() {
    return (await this.#request("")).json();
  }

  /**
   * @param {string} side
   * @returns {Promise<{ invitation: string }>}
   */
  async invite(side) {
    return (await this.#request("/invitations", { side })).json();
  }

  /**
   * @param {Order} order
   * @returns {Promise<Preview>}
   */
  async preview(order) {
    return (await this.#request("/previews", order)).json();
  }

  async record() {
    return (await this.#request("/record")).blob();
  }

  /**
   * Sends an order until the umpire answers, since sending it twice does no harm. The new view comes by `watch`.
   * @param {Order} order
   * @param {number} since
   */
  async give(order, since) {
    while (!this.left) {
      try {
        await this.#request(`/orders?since=${since}`, order);
        return;
      } catch (error) {
        if (error instanceof Problem) throw error;
        await pause();
      }
    }
  }

  /**
   * Follows the game to its end, through any number of dropped connections.
   * @param {(view: View) => void} show
   * @param {(connected: boolean) => void} report
   */
  async watch(show, report) {
    let since = 0;
    while (!this.left) {
      // EventSource cannot send the token in a header, so the stream is read here.
      const lines = await this.#request(`/stream?since=${since}`).then(linesOf, () => []);
      for await (const line of lines) {
        if (!line.startsWith("data: {")) continue;
        /** @type {View} */
        const view = JSON.parse(line.slice("data: ".length));
        since = view.log_start + view.log.length;
        report(true);
        show(view);
        if (view.result) return;
      }
      report(false);
      await pause();
    }
  }
}

/**
 * Ends when the response does, or the connection drops.
 * @param {Response} response
 */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
