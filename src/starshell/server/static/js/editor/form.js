// A form for any part of a scenario, made from its schema.

/** @import { Child } from "../dom.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Data, Path, Schema } from "./types" */
import { fill, html } from "../dom.js";
import { controls, PROSE, smallButton } from "./controls.js";
import { adder, duplicate, fellows } from "./lists.js";
import { placeControls } from "./places.js";
import { copier, provenance } from "./rules.js";
import { choices, fresh, inside, isNamedRows, kindKey, needs, rowName, schemaAt, titleOf } from "./schema.js";
import { isTable, itemsOf, keysOf, valueAt, within, worded } from "./values.js";

/** @type {(schema: Schema, value: Data) => boolean} Whether its controls could show it. */
function fits({ type, prefixItems, items }, value) {
  if (value === undefined || !type) return true;
  if (prefixItems)
    return itemsOf(value).length === prefixItems.length && prefixItems.every((inner, n) => fits(inner, value[n]));
  if (type === "array") return Array.isArray(value) && value.every((item) => fits(items ?? {}, item));
  return type === "object" ? isTable(value) : typeof value === type.replace("integer", "number");
}

/**
 * The entries of one table.
 * @param {Desk} desk
 * @param {Path} path
 * @param {(key: string, schema: Schema) => boolean} wanted
 * @returns {Child[]}
 */
export function entries(desk, path, wanted = () => true) {
  const { manuscript } = desk;
  const schema = schemaAt(manuscript.schema, path);
  const known =
    choices(schema.propertyNames ?? {}, manuscript.tables)?.map(([key]) => key) ?? keysOf(schema.properties);
  const given = manuscript.read(path);
  /** @param {string} key One that means nothing for this kind is shown only so that it can be taken out. */
  const applies = (key) =>
    given?.[key] !== undefined ||
    (inside(schema, key)?.["x-only-for"]?.includes(given?.[kindKey(schema) ?? ""]) ?? true);
  const keys = [...new Set([...known, ...keysOf(given)])].filter(
    (key) => applies(key) && wanted(key, inside(schema, key) ?? {}),
  );
  /** @param {string} key Its name comes first, then what is short, and its lists last. */
  const rank = (key) => (key === "name" ? 0 : inside(schema, key)?.items?.properties ? 2 : 1);
  return keys.sort((a, b) => rank(a) - rank(b)).map((key) => entry(desk, [...path, key]));
}

/**
 * @param {Desk} desk
 * @param {Path} path
 * @returns {Child}
 */
export function entry(desk, path, label = worded(path.at(-1) ?? "")) {
  const { manuscript } = desk;
  const [outer, key] = [schemaAt(manuscript.schema, path.slice(0, -1)), String(path.at(-1))];
  const [schema, value] = [inside(outer, key), manuscript.read(path)];
  /** @type {Slot} */
  const slot = { desk, schema: schema ?? {}, path, label, needed: needs(outer).includes(key) };
  const isStray = !schema || outer.propertyNames?.enum?.includes(key) === false || !fits(schema, value);
  if (isStray) return line(slot, [html("code", {}, JSON.stringify(value).slice(0, 200)), remover(slot)]);
  if (schema.const !== undefined && value === schema.const) return null;
  if (schema.const !== undefined)
    return line(slot, [
      smallButton(`Set it to ${schema.const}`, `Set ${label}`, () => manuscript.write(path, schema.const)),
    ]);
  if (schema.items?.properties) return list(slot);
  if (schema.type === "object") return table(slot);
  const canGo = path[0] !== "house" && !slot.needed && value !== undefined && schema.type === "array";
  return line(slot, [...(placeControls(slot) ?? controls(slot)), canGo && remover(slot)]);
}

/** @param {Slot} slot */
const remover = ({ desk, path, label }) =>
  smallButton("×", `Remove ${label.toLowerCase()}`, () => desk.manuscript.write(path, undefined));

/** @type {(slot: Slot) => Child} */
function help({ desk, schema, path }) {
  const note =
    schema.description ?? (path[0] === "house" && valueAt(desk.manuscript.rulebook.notes, [path.slice(1).join(".")]));
  return note && html("small", {}, note);
}

/** @type {(slot: Slot, inputs: Child[]) => HTMLElement} */
export function line(slot, inputs) {
  const { desk, path, label, schema } = slot;
  const isWide = (schema.maxLength ?? 0) > PROSE || (!!schema.items?.prefixItems && !schema["x-is"]);
  return html(
    "div",
    { class: isWide ? "entry wide" : "entry", "data-path": JSON.stringify(path) },
    html("span", {}, label),
    html("div", { class: "inputs" }, ...inputs),
    help(slot),
    path[0] === "house" && provenance(desk, path, label),
  );
}

/** @type {(slot: Slot, ...body: Child[]) => HTMLElement} */
function group(slot, ...body) {
  const { path, label } = slot;
  return html("fieldset", { "data-path": JSON.stringify(path) }, html("legend", {}, label), help(slot), ...body);
}

/**
 * One that is open only while it, or something in it, is chosen.
 * @param {Desk} desk
 * @param {Path} path
 * @param {() => [string, string]} title Its name, and a word or two more.
 * @param {() => Child[]} body
 */
function fold(desk, path, title, body) {
  const open = within(desk.chosen, path);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    desk.choose(open ? path.slice(0, -1) : path, { show: !open });
  };
  const summary = html("summary", { onclick });
  desk.live(() => {
    const [name, more] = title();
    fill(summary, html("b", {}, name), html("small", {}, more));
  });
  return html("details", { class: "item", open, "data-path": JSON.stringify(path) }, summary, ...(open ? body() : []));
}

/** @param {Slot} slot */
function table(slot) {
  const { desk, schema, path, label, needed } = slot;
  const { manuscript } = desk;
  const isOptional = !needed && needs(schema).length > 0;
  if (isOptional && manuscript.read(path) === undefined) {
    return line(slot, [
      smallButton("Add", `Add ${label.toLowerCase()}`, () => manuscript.write(path, fresh(schema, manuscript.tables))),
    ]);
  }
  const isPrinted = path[0] === "house" && valueAt(manuscript.book, path.slice(1)) !== undefined;
  const remove =
    isOptional &&
    !isPrinted &&
    smallButton("Remove", `Remove ${label.toLowerCase()}`, () => manuscript.write(path, undefined));
  const isRow = isNamedRows(schemaAt(manuscript.schema, path.slice(0, -1)));
  if (path[0] !== "house" || (path.length > 2 && !isRow)) return group(slot, ...entries(desk, path), remove);
  /** @type {() => [string, string]} */
  const title = () => {
    const state = valueAt(manuscript.data, path) === undefined ? "" : isPrinted ? "changed" : "new";
    return [isRow ? rowName(manuscript.read(path.slice(0, -1)), String(path.at(-1))) : label, state];
  };
  return fold(desk, path, title, () => [help(slot), isRow && copier(desk, path), ...entries(desk, path), remove]);
}

/** @param {Slot} slot */
function list(slot) {
  const { desk, schema, path, label } = slot;
  const [{ manuscript }, { items = {}, maxItems = Infinity }] = [desk, schema];
  const values = itemsOf(manuscript.read(path));
  const folds = values.map((value, place) => {
    const item = [...path, place];
    /** @type {() => [string, string]} */
    const title = () => {
      const { name, kind } = titleOf(items, manuscript.read(item), manuscript.tables);
      return name ? [name, kind] : [kind || `${label} ${place + 1}`, ""];
    };
    /** @type {(others: Data[], chosen: Path) => void} */
    const become = (others, chosen) => {
      manuscript.write(path, others.length || slot.needed ? others : undefined);
      desk.choose(chosen);
    };
    const others = values.toSpliced(place, 1);
    const actions = () => [
      place > 0 &&
        smallButton("Move up", "", () => become(others.toSpliced(place - 1, 0, value), [...path, place - 1])),
      values.length < maxItems &&
        smallButton("Copy", "", () =>
          become([...values, duplicate(desk, items, value, fellows(desk, path))], [...path, values.length]),
        ),
      smallButton("Remove", "", () => become(others, path)),
    ];
    return fold(desk, item, title, () => [...entries(desk, item), html("div", { class: "actions" }, ...actions())]);
  });
  return group(slot, values.length < maxItems && adder(slot), ...folds);
}

/** @type {(holder: Element) => Path} */
export const pathOf = (holder) => JSON.parse(holder.getAttribute("data-path") ?? "");

/** @type {(form: HTMLElement, path: Path) => Element | undefined} */
export const nearestTo = (form, path) =>
  [...form.querySelectorAll("[data-path]")].findLast((each) => within(path, pathOf(each)));
