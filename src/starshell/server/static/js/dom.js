// Builds elements. Text always goes in as text, so nothing that a user wrote can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, for the event that its name says: `onclick`.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** @type {(label: string, href: string, attributes?: Attributes) => HTMLAnchorElement} */
export const link = (label, href, attributes = {}) => html("a", { href, ...attributes }, label);

/** @type {(label: string, ...controls: Child[]) => HTMLElement} */
export const field = (label, ...controls) => html("label", { class: "field" }, html("span", {}, label), ...controls);

/**
 * @param {[value: string, words: string][]} options
 * @param {Attributes} attributes
 */
export function menu(options, attributes = {}, chosen = "") {
  const items = options.map(([value, words]) => html("option", { value, selected: value === chosen }, words));
  return html("select", attributes, ...items);
}
