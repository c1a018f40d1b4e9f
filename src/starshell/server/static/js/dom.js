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

/**
 * A link to be passed on, and a button that copies it.
 * @param {string} label
 * @param {string} link
 */
export function linkToCopy(label, link) {
  /** @type {HTMLInputElement} */
  const field = html("input", { readonly: true, value: link, "aria-label": label, onfocus: () => field.select() });
  const copy = button("Copy", async () => {
    field.select();
    // The clipboard is there only on HTTPS and localhost. Elsewhere the link is at least selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(link);
    copy.textContent = "Copied";
  });
  return html("div", { class: "link" }, field, copy);
}
