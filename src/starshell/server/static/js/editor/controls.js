// The controls for a single value: a word, a number, a choice, or a short row of those.

/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Data, Path, Schema } from "./types" */
import { button, html, menu } from "../dom.js";
import { choices, fresh, keyFor, schemaAt } from "./schema.js";
import { itemsOf, plain, valueAt, worded } from "./values.js";

/** @typedef {{ desk: Desk, schema: Schema, path: Path, label: string, needed: boolean }} Slot */

/** Text that may be longer than this gets a box of several lines. */
export const PROSE = 200;

/** @type {(label: string, words: string, act: () => unknown) => HTMLElement} `words` name it in full, if need be. */
export const smallButton = (label, words, act) =>
  button(label, act, { class: "small", "aria-label": words || undefined, title: words || undefined });

/** @type {(slot: Slot, key: number, label?: string) => Slot} */
export const part = ({ desk, schema, path, label }, key, name = schemaAt(schema, [key]).title ?? String(key + 1)) => ({
  desk,
  schema: schemaAt(schema, [key]),
  path: [...path, key],
  label: `${label} ${name}`,
  needed: true,
});

/**
 * @param {Slot} slot
 * @returns {Child[]}
 */
export function controls(slot) {
  const { desk, schema } = slot;
  const [is, options] = [schema["x-is"], choices(schema, desk.manuscript.tables)];
  if (is === "leader") return [chooser(slot, leaders(slot))];
  if (is === "side") return [chooser(slot, sides(slot))];
  if (options) return [chooser(slot, options)];
  if (schema.type === "boolean") return [tick(slot)];
  if (schema.prefixItems) return schema.prefixItems.flatMap((_, key) => controls(part(slot, key)));
  if (schema.items?.enum && schema.minItems === undefined) return [ticks(slot, schema.items.enum)];
  if (schema.items) return [rows(slot)];
  return [schema.type === "string" ? text(slot) : number(slot)];
}

/** @param {Slot} slot */
function text({ desk: { manuscript }, schema, path, label, needed }) {
  const { maxLength = 0 } = schema;
  const field = html(maxLength > PROSE ? "textarea" : "input", {
    "aria-label": label,
    placeholder: schema.default,
    maxlength: maxLength || undefined,
  });
  field.value = String(manuscript.read(path) ?? "");
  let was = field.value;
  field.oninput = () => manuscript.write(path, field.value || (needed ? "" : undefined), { run: field, typed: true });
  field.onchange = () => {
    // Those who follow it keep doing so under its new name.
    const list = path.slice(0, -2);
    const follows = path.at(-1) === "name" && keyFor(schemaAt(manuscript.schema, path.slice(0, -1)), "leader");
    itemsOf(follows && manuscript.read(list)).forEach((unit, place) => {
      if (follows && was && field.value && plain(String(unit?.[follows])) === plain(was))
        manuscript.write([...list, place, follows], field.value, { run: field, typed: true });
    });
    was = field.value || was;
  };
  return field;
}

/** @param {Slot} slot */
export function number({ desk: { manuscript }, schema, path, label }) {
  const usual = (path[0] === "house" ? valueAt(manuscript.book, path.slice(1)) : undefined) ?? schema.default;
  const limits = { min: schema.minimum, max: schema.maximum, step: schema.type === "integer" ? 1 : "any" };
  const field = html("input", {
    type: "number",
    "aria-label": label,
    placeholder: usual,
    ...limits,
    value: manuscript.read(path),
  });
  field.oninput = () => {
    const value = field.value === "" ? undefined : field.valueAsNumber;
    // A place in a list cannot be left empty, so it keeps its last number.
    if (value !== undefined || typeof path.at(-1) === "string")
      manuscript.write(path, value, { run: field, typed: true });
  };
  return field;
}

/**
 * @param {Slot} slot
 * @param {[Data, string][]} options
 */
export function chooser({ desk: { manuscript }, schema, path, label, needed }, options) {
  const value = manuscript.read(path) ?? schema.default;
  const all = [...options];
  if (value === undefined || (!needed && schema.default === undefined)) all.unshift([undefined, "—"]);
  if (value !== undefined && !all.some(([each]) => each === value)) all.push([value, String(value)]);
  return menu(all, { "aria-label": label }, value, (chosen) => manuscript.write(path, chosen));
}

/** @type {(slot: Slot) => [string, string][]} */
const sides = ({ desk }) => itemsOf(desk.manuscript.data.sides).map((side) => [side?.id, String(side?.name)]);

/** @type {(slot: Slot) => [string, string][]} The names of those listed above it. */
function leaders({ desk: { manuscript }, path }) {
  const above = itemsOf(manuscript.read(path.slice(0, -2))).slice(0, Number(path.at(-2)));
  return above.map((unit) => [String(unit?.name), String(unit?.name)]);
}

/** @param {Slot} slot */
function tick({ desk: { manuscript }, schema, path, label }) {
  const checked = !!(manuscript.read(path) ?? schema.default);
  const inBook = path[0] === "house" && valueAt(manuscript.book, path.slice(1)) !== undefined;
  const onchange = () => manuscript.write(path, !checked === schema.default && !inBook ? undefined : !checked);
  return html("input", { type: "checkbox", "aria-label": label, checked, onchange });
}

/** @type {(slot: Slot, options: string[]) => HTMLElement} */
function ticks({ desk: { manuscript }, path, label }, options) {
  const chosen = itemsOf(manuscript.read(path));
  const boxes = [...new Set([...options, ...chosen])].map((option) => {
    const checked = chosen.includes(option);
    const onchange = () =>
      manuscript.write(path, checked ? chosen.filter((each) => each !== option) : [...chosen, option]);
    return html("label", {}, html("input", { type: "checkbox", checked, onchange }), worded(String(option)));
  });
  return html("div", { class: "ticks", role: "group", "aria-label": label }, ...boxes);
}

/** @type {(slot: Slot, row?: (slot: Slot) => Child[]) => HTMLElement} */
export function rows(slot, row = controls) {
  const { desk, schema, path, label } = slot;
  const { items = {}, minItems = 0, maxItems = Infinity } = schema;
  const values = itemsOf(desk.manuscript.read(path));
  const more = () => desk.manuscript.write(path, [...values, values.at(-1) ?? fresh(items, desk.manuscript.tables)]);
  const lines = values.map((_, key) => {
    const fewer = () => desk.manuscript.write([...path, key], undefined);
    return html(
      "div",
      { class: items.type === "array" ? "row whole" : "row" },
      ...row(part(slot, key)),
      values.length > minItems && smallButton("×", `Remove ${label} ${key + 1}`, fewer),
    );
  });
  const titles =
    (lines.length && items.prefixItems?.flatMap(({ title }) => (title ? html("small", {}, title) : []))) || [];
  return html(
    "div",
    { class: "rows" },
    titles.length > 0 && html("div", { class: "row whole columns" }, ...titles),
    ...lines,
    values.length < maxItems && smallButton("+", `Add to ${label}`, more),
  );
}
