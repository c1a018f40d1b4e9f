/** @import { Manuscript } from "./manuscript.js" */
/** @import { Path, Tool } from "./types" */
import { groundOf } from "./ground.js";

/** What the forms and the map share: the scenario, the part of it that is chosen, and the tool in hand. */
export class Desk extends EventTarget {
  /** @type {Path} */
  chosen = [];
  /** @type {Tool | null} */
  tool = null;
  /** What is being looked for among the rules. */
  query = "";
  /** The kind of thing that each list's Add button adds, by the list's path. @type {Map<string, string>} */
  adding = new Map();
  /** Typing leaves the form in place, and runs these to bring its words up to date. @type {(() => void)[]} */
  refreshers = [];

  /** @param {Manuscript} manuscript */
  constructor(manuscript) {
    super();
    this.manuscript = manuscript;
  }

  get ground() {
    return groundOf(this.manuscript);
  }

  /**
   * Fires `choose`, whose detail says whether the form should be turned to it.
   * @param {Path} path
   */
  choose(path, { show = false } = {}) {
    this.chosen = path;
    this.dispatchEvent(new CustomEvent("choose", { detail: show }));
  }

  /** @param {Tool | null} tool Fires `tool`. */
  take(tool) {
    this.tool = tool;
    this.dispatchEvent(new Event("tool"));
  }

  /** @param {() => void} refresh Run now, and whenever something is typed. */
  live(refresh) {
    this.refreshers.push(refresh);
    refresh();
  }
}
