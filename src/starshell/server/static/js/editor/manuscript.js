// A scenario that is being written. Every change can be undone, and is in this browser's storage at once.

/** @import { Data, Fault, Kept, Path, Rulebook, Work } from "./types" */
import { call, explain } from "../api.js";
import { Latest } from "../latest.js";
import { discard, keptSteps, keptWork } from "./drawer.js";
import { keyFor, schemaAt } from "./schema.js";
import { overlay, same, valueAt, withValue } from "./values.js";

const [CHECK_AFTER_MS, RETRY_MS, STEPS, STEPS_OVER_A_RELOAD] = [150, 2000, 500, 30];

/** It fires `change`, whose detail says whether it was typed, and `checked` when its faults are known. */
export class Manuscript extends EventTarget {
  /** @type {Fault[]} */
  faults = [];
  /** Whether `faults` are those of the data as it stands. */
  isChecked = false;
  /** Why it is not checked, or not kept, if something is amiss. */
  trouble = { checking: "", keeping: "" };
  /** @type {Data[]} */
  past = [];
  /** @type {Data[]} */
  future = [];
  /** Changes in one run, such as a drag or a typed word, are undone together. @type {unknown} */
  #run;
  #checking = new Latest();

  /**
   * @param {string} id Its place in the address and in storage.
   * @param {Kept} work
   * @param {Rulebook} rulebook
   */
  constructor(id, work, rulebook) {
    super();
    this.id = id;
    this.work = work;
    this.rulebook = rulebook;
    const steps = keptSteps(id).get();
    if (steps && same(steps.data, work.data)) [this.past, this.future] = [steps.past, steps.future];
  }

  get data() {
    return this.work.data;
  }

  get schema() {
    return this.rulebook.schema;
  }

  /** @returns {Work | undefined} */
  get club() {
    return valueAt(this.rulebook.clubs, [this.data.club]);
  }

  /** The rules that its own house rules are laid over. */
  get book() {
    return overlay(this.rulebook.printed, this.club?.data.house);
  }

  /** The rules in force. */
  get tables() {
    return overlay(this.book, this.data.house);
  }

  /** @returns {Work} As the server takes it. */
  get body() {
    const { data, text, version } = this.work;
    return { data, text, version };
  }

  /** @param {Path} path Under `house` lie all the rules in force, changed or not. */
  read(path) {
    return path[0] === "house" ? valueAt(this.tables, path.slice(1)) : valueAt(this.data, path);
  }

  /**
   * @param {Path} path
   * @param {Data} value `undefined` takes it out, or under `house` puts the book's value back.
   * @param {{ run?: unknown, typed?: boolean }} how
   */
  write(path, value, { run, typed = false } = {}) {
    const data = path[0] === "house" ? this.#withHouseRule(path, value) : this.#withValue(path, value);
    if (same(data, this.data)) return;
    if (run === undefined || run !== this.#run) this.past = [...this.past, this.data].slice(-STEPS);
    [this.#run, this.future] = [run, []];
    this.#become({ data, unsaved: true }, typed);
  }

  /**
   * Something starts at a point or in a zone, so giving it one takes the other away.
   * @param {Path} path
   * @param {Data} value
   */
  #withValue(path, value) {
    const [owner, is] = [path.slice(0, -1), schemaAt(this.schema, path)["x-is"]];
    const rival =
      (is === "point" || is === "start") && keyFor(schemaAt(this.schema, owner), is === "point" ? "start" : "point");
    const data = withValue(this.data, path, value);
    return rival && value !== undefined ? withValue(data, [...owner, rival], undefined) : data;
  }

  /**
   * A house rule replaces a list whole, and one that says what the book says is no house rule.
   * @param {Path} path
   * @param {Data} value
   */
  #withHouseRule(path, value) {
    const depth = path.findIndex((key) => typeof key === "number");
    const rule = depth < 0 ? path : path.slice(0, depth);
    const whole = withValue(this.read(rule), path.slice(rule.length), value);
    return withValue(this.data, rule, same(whole, valueAt(this.book, rule.slice(1))) ? undefined : whole);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {Data[]} from
   * @param {Data[]} to
   */
  #step(from, to) {
    if (from.length === 0) return;
    to.push(this.data);
    this.#run = undefined;
    this.#become({ data: from.pop(), unsaved: true });
  }

  /**
   * @param {Pick<Kept, "name" | "text" | "version">} file As the shelf now has it.
   * @param {Data} data What was sent, which may have been changed since.
   */
  savedAs(file, data) {
    discard(this.id);
    this.id = file.name;
    this.#become({ ...file, unsaved: data !== this.data });
  }

  /** Takes up what another tab has done to it. */
  catchUp() {
    const work = keptWork(this.id).get();
    if (!work || same(work, this.work)) return;
    this.past.push(this.data);
    this.#become(work);
  }

  /** Called as the page is left. */
  close() {
    this.#checking.drop();
    const [past, future] = [this.past, this.future].map((steps) => steps.slice(-STEPS_OVER_A_RELOAD));
    try {
      keptSteps(this.id).set({ data: this.data, past, future });
    } catch {
      // Storage is full. Only the steps to undo are lost.
    }
  }

  /** @param {Partial<Kept>} changes */
  #become(changes, typed = false) {
    this.work = { ...this.work, ...changes };
    try {
      keptWork(this.id).set(this.work);
      this.trouble.keeping = "";
    } catch {
      this.trouble.keeping = "This browser has no room to keep your work, so save it before you leave.";
    }
    this.check();
    this.dispatchEvent(new CustomEvent("change", { detail: typed }));
  }

  check(after = CHECK_AFTER_MS) {
    this.isChecked = false;
    this.#checking.ask(
      after,
      () => call("editor/checks", { body: { data: this.data } }),
      (faults) => {
        [this.faults, this.isChecked, this.trouble.checking] = [faults, true, ""];
        this.dispatchEvent(new Event("checked"));
      },
      (error) => {
        this.trouble.checking = explain(error);
        this.check(RETRY_MS);
        this.dispatchEvent(new Event("checked"));
      },
    );
  }
}
