/** @import { Order, Preview, Seating, Update, View } from "./types" */
import { Problem, request } from "./api.js";

const RETRY_MS = 1000;
/** The server says something every ten seconds, so a stream that is silent for longer has died unnoticed. */
const SILENCE_MS = 25_000;
/** How often a hidden tab looks in. */
const GLANCE_MS = 5000;

/** Ends early if the tab is shown or hidden. */
function pause(ms = RETRY_MS) {
  const over = new AbortController();
  return new Promise((resume) => {
    setTimeout(resume, ms);
    document.addEventListener("visibilitychange", resume, { signal: over.signal });
  }).then(() => over.abort());
}

/** Over plain HTTP a browser has six lines to a server for all its tabs, so a hidden one only looks in now and then. */
const mustLetGo = () => document.hidden && location.protocol === "http:";

/** One seat's line to the umpire. */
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
   * @param {string} path
   * @returns {Promise<any>}
   */
  async post(path, body = {}) {
    const response = await this.#request(path, body);
    return response.status === 204 ? null : response.json();
  }

  /**
   * @param {Order} order
   * @returns {Promise<Preview>}
   */
  preview(order) {
    return this.post("/previews", order);
  }

  /**
   * Sends an order until the umpire answers, since sending it twice does no harm.
   * @param {Order} order
   * @param {number} since
   * @returns {Promise<View | undefined>}
   */
  async give(order, since) {
    while (!this.left) {
      try {
        return await this.post(`/orders?since=${since}`, order);
      } catch (error) {
        if (error instanceof Problem) throw error;
        await pause();
      }
    }
  }

  /**
   * Follows the game through any number of dropped connections. It throws if the seat is lost.
   * @param {(update: Update) => void} show
   * @param {(connected: boolean) => void} report
   */
  async watch(show, report) {
    let [since, heard] = [0, 0];
    while (!this.left) {
      for await (const line of this.#stream(`seat/stream?since=${since}&heard=${heard}`)) {
        if (!line.startsWith("data: {") || this.left) continue;
        /** @type {Update} */
        const update = JSON.parse(line.slice("data: ".length));
        [since, heard] = [update.seating.lines, heard + update.messages.length];
        report(true);
        show(update);
        if (mustLetGo()) break;
      }
      if (!mustLetGo()) report(false);
      await pause(mustLetGo() ? GLANCE_MS : RETRY_MS);
    }
  }

  /**
   * EventSource cannot send the token in a header, so the stream is read here.
   * @param {string} path
   */
  async *#stream(path) {
    const dropped = new AbortController();
    const drop = () => dropped.abort();
    this.#leaving.signal.addEventListener("abort", drop, { signal: dropped.signal });
    addEventListener("offline", drop, { signal: dropped.signal });
    document.addEventListener("visibilitychange", () => mustLetGo() && drop(), { signal: dropped.signal });
    let silence = setTimeout(drop, SILENCE_MS);
    try {
      for await (const line of linesOf(await request(path, { token: this.token, signal: dropped.signal }))) {
        clearTimeout(silence);
        silence = setTimeout(drop, SILENCE_MS);
        yield line;
      }
    } catch (error) {
      if (error instanceof Problem && error.isLostSeat) throw error;
    } finally {
      clearTimeout(silence);
      drop();
    }
  }
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value } = await reader.read();
    if (value === undefined) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
