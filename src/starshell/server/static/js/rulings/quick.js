// The quick-ruling page. What changes with every ruling lies at the foot of a phone, under the thumb.

/** @import { Answer, Book, Form, Forms, Option, Value } from "./types" */
import { addressOf } from "../address.js";
import { call, explain } from "../api.js";
import { button, fill, html, link } from "../dom.js";
import { changeList, ruling, workingOf } from "./answer.js";
import { fieldFor } from "./fields.js";
import { keptFor, memory, save, suits } from "./memory.js";

export class QuickRulings {
  #rules = "";
  /** @type {string | undefined} */
  #scenario;
  /** @type {Forms} */
  #forms = { questions: [], house_rules: [], conditions: {} };
  /** @type {Map<Option, HTMLElement>} */
  #fields = new Map();
  #asking = false;
  #stale = false;

  #print = html("a", {}, "Print");
  #house = html("div");
  #conditions = html("section", { class: "conditions", "aria-label": "Conditions" });
  #answer = html("div", { class: "answer", role: "status" });
  #working = html("div", { class: "working" });
  #ticked = html("span", { class: "ticked" });
  #tape = html("div", { class: "tape" });
  #tabs = html("nav", { "aria-label": "Questions" });

  /** @param {Book[]} books */
  constructor(books) {
    this.books = books;
  }

  async open() {
    const book = this.books.find(({ rules }) => rules === memory.rules) ?? this.books[0];
    await this.#load(book.rules, memory.scenario && book.scenarios[memory.scenario] ? memory.scenario : undefined);
    /** @type {HTMLDetailsElement} */
    const working = html(
      "details",
      { open: memory.working ?? matchMedia("(width > 800px)").matches },
      html("summary", {}, "Working", this.#ticked),
      this.#working,
    );
    working.addEventListener("toggle", () => {
      memory.working = working.open;
      save();
    });
    const header = html("header", {}, link("Starshell", "#/", { class: "home" }), this.#bookMenu(), this.#print);
    return html(
      "main",
      { class: "quick", "aria-label": "Quick rulings" },
      html("div", { class: "setup" }, header, this.#house, this.#conditions),
      html("div", { class: "dock" }, this.#answer, working, this.#tape, this.#tabs),
    );
  }

  #bookMenu() {
    /** @type {(rules: string, scenario: string, words: string) => HTMLElement} */
    const entry = (rules, scenario, words) => {
      const selected = rules === this.#rules && scenario === (this.#scenario ?? "");
      return html("option", { value: `${rules}/${scenario}`, selected }, words);
    };
    const groups = this.books.map(({ rules, title, scenarios }) =>
      html(
        "optgroup",
        { label: title },
        entry(rules, "", `The ${rules} rules`),
        ...Object.entries(scenarios).map(([name, words]) => entry(rules, name, words)),
      ),
    );
    const onchange = async () => {
      const [rules, scenario] = menu.value.split("/");
      try {
        await this.#load(rules, scenario || undefined, () => menu.value === `${rules}/${scenario}`);
      } catch (error) {
        menu.value = `${this.#rules}/${this.#scenario ?? ""}`;
        this.#say(explain(error), "trouble");
      }
    };
    /** @type {HTMLSelectElement} */
    const menu = html("select", { "aria-label": "Rules or scenario", onchange }, ...groups);
    return menu;
  }

  /**
   * @param {string} rules
   * @param {string | undefined} scenario
   */
  async #load(rules, scenario, stillWanted = () => true) {
    /** @type {Forms} */
    const forms = await call(`rulings/forms?${new URLSearchParams(scenario ? { rules, scenario } : { rules })}`);
    if (!stillWanted()) return;
    // A scenario that has just been picked brings its own weather.
    if (scenario !== memory.scenario) for (const name in forms.conditions) delete keptFor(rules).values[name];
    [this.#forms, this.#rules, this.#scenario] = [forms, rules, scenario];
    Object.assign(memory, { rules, scenario });
    this.#print.href = scenario ? addressOf("rulings", "sheets", scenario) : addressOf("rulings", "reference", rules);
    const changes = forms.house_rules;
    const summary = html("summary", {}, `House rules in force: ${changes.length}`);
    fill(this.#house, changes.length > 0 && html("details", {}, summary, changeList(changes)));
    fill(this.#tabs, ...forms.questions.map(({ name, label }) => button(label, () => this.#turnTo(name), { name })));
    this.#turnTo(keptFor(rules).question);
  }

  /** @returns {Form | undefined} */
  get #form() {
    const { questions } = this.#forms;
    return questions.find(({ name }) => name === keptFor(this.#rules).question) ?? questions[0];
  }

  /** @param {string | undefined} question */
  #turnTo(question) {
    const kept = keptFor(this.#rules);
    kept.question = question;
    for (const tab of this.#tabs.querySelectorAll("button")) tab.ariaPressed = String(tab.name === this.#form?.name);
    /** @param {Option} option */
    const field = (option) =>
      fieldFor(option, this.#valueOf(option), (value) => {
        kept.values[option.name] = value;
        this.#changed();
      });
    this.#fields = new Map(this.#form?.options.map((option) => [option, field(option)]));
    /** @param {(option: Option) => boolean} wanted */
    const those = (wanted) => [...this.#fields].filter(([option]) => wanted(option)).map(([, each]) => each);
    const reset = () => {
      kept.values = {};
      this.#turnTo(question);
    };
    fill(this.#tape, ...those(({ measured }) => measured));
    fill(
      this.#conditions,
      html("p", {}, this.#form?.about),
      ...those(({ measured, kind }) => !measured && kind !== "flag"),
      html("div", { class: "flags" }, ...those(({ kind }) => kind === "flag")),
      button("Reset the conditions", reset),
    );
    this.#changed();
  }

  /**
   * @param {Option} option
   * @returns {Value}
   */
  #valueOf(option) {
    const given = [keptFor(this.#rules).values[option.name], this.#forms.conditions[option.name]];
    const usual = option.required && option.choices.length ? (option.example ?? option.choices[0][0]) : option.default;
    const value = given.find((each) => suits(option, each));
    return value === undefined ? usual : value;
  }

  /** One request at a time, however fast one types, and only the answer to the last is shown. */
  async #changed() {
    save();
    for (const [{ unit, unit_flag }, field] of this.#fields) {
      const label = field.querySelector(".unit");
      if (label) label.textContent = keptFor(this.#rules).values[unit_flag] ? unit_flag : unit;
    }
    // A box ticked for an earlier ruling may be scrolled out of sight.
    const ticked = [...this.#fields.keys()].filter((option) => this.#valueOf(option) === true);
    this.#ticked.textContent = ticked.map(({ label }) => ` · ${label}`).join("");
    this.#stale = true;
    if (this.#asking) return;
    this.#asking = true;
    this.#answer.ariaBusy = "true";
    while (this.#stale) {
      this.#stale = false;
      const show = await this.#ask().catch((error) => () => this.#say(explain(error), "trouble"));
      if (!this.#stale) show();
    }
    this.#asking = false;
    this.#answer.ariaBusy = "false";
  }

  async #ask() {
    const form = this.#form;
    if (!form) return () => this.#say("These rules have no questions to ask.");
    const wanted = form.options.filter((option) => option.required && this.#valueOf(option) === null);
    if (wanted.length)
      return () => this.#say(`Enter the ${wanted.map(({ label }) => label.toLowerCase()).join(" and the ")}.`);
    const given = form.options.map((option) => [option.name, this.#valueOf(option)]);
    const options = Object.fromEntries(given.filter(([, value]) => value !== null));
    const body = { rules: this.#rules, scenario: this.#scenario, question: form.name, options };
    /** @type {Answer} */
    const answer = await call("rulings", { body });
    return () => this.#show(answer, form);
  }

  /**
   * @param {Answer} answer
   * @param {Form} form
   */
  #show(answer, { options }) {
    const faults = answer.faults.map(({ path, cause }) => {
      const label = options.find(({ name }) => name === path[0])?.label;
      return label ? `${label}: ${cause}.` : `${cause}.`;
    });
    if (faults.length) return this.#say(faults.join(" "), "trouble");
    fill(this.#answer, ...ruling(answer));
    fill(this.#working, ...workingOf(answer));
  }

  /** @param {string} words */
  #say(words, kind = "wanted") {
    fill(this.#answer, html("p", { class: kind }, words));
    fill(this.#working);
  }
}
