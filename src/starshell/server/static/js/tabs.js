import { button, fill, html } from "./dom.js";

/**
 * A row of tabs. Its buttons last from one showing to the next, so that a click or the keyboard is never lost.
 * @template {string | number} Id
 */
export class Tabs {
  element = html("nav", { role: "tablist", onkeydown: (event) => this.#press(event) });
  /** @type {Map<Id, HTMLButtonElement>} */
  #buttons = new Map();
  #turnTo;

  /** @param {(id: Id) => void} turnTo */
  constructor(turnTo) {
    this.#turnTo = turnTo;
  }

  /** @param {Id} id */
  tab(id) {
    const tab = this.#buttons.get(id) ?? button("", () => this.#turnTo(id), { role: "tab", name: id });
    this.#buttons.set(id, tab);
    return tab;
  }

  /**
   * @param {[id: Id, label: string][]} labels
   * @param {Id} chosen
   */
  show(labels, chosen) {
    const tabs = labels.map(([id, label]) => {
      const tab = this.tab(id);
      if (tab.textContent !== label) tab.textContent = label;
      tab.ariaSelected = String(id === chosen);
      return tab;
    });
    const { children } = this.element;
    if (children.length !== tabs.length || tabs.some((tab, place) => tab !== children[place]))
      fill(this.element, ...tabs);
  }

  /** @param {KeyboardEvent} event */
  #press({ key }) {
    const tabs = [...this.element.querySelectorAll("button")].filter((tab) => tab.offsetParent);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((tabs.findIndex((tab) => tab.matches(":focus")) + step) % tabs.length);
    if (!next) return;
    next.focus();
    next.click();
  }
}
