// Plain data, and paths into it. Nothing here changes what it is given, so undoing is keeping the old value.

/** @import { Data, Path } from "./types" */

/** @type {(value: Data) => boolean} */
export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: Data) => Data[]} */
export const itemsOf = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: Data) => string[]} */
export const keysOf = (value) => (isTable(value) ? Object.keys(value) : []);

/** @type {(a: Data, b: Data) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(path: Path, start: Path) => boolean} */
export const within = (path, start) => start.every((key, depth) => key === path[depth]);

/** @type {(data: Data, path: Path) => Data} */
export const valueAt = (data, path) =>
  path.reduce((value, key) => (Object.hasOwn(value ?? {}, key) ? value[key] : undefined), data);

/**
 * `undefined` takes the value out, and with it any table that is left empty, unless a list holds that table.
 * @param {Data} data
 * @param {Path} path
 * @param {Data} value
 * @returns {Data}
 */
export function withValue(data, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === "number") return itemsOf(data).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  const table = { ...(isTable(data) && data), [key]: inner };
  if (inner === undefined || (value === undefined && same(inner, {}))) delete table[key];
  return table;
}

/**
 * House rules laid over the book, table by table.
 * @param {Data} base
 * @param {Data} changes
 * @returns {Data}
 */
export function overlay(base, changes) {
  if (!isTable(base) || !isTable(changes)) return changes ?? base;
  const laid = Object.entries(changes).map(([key, value]) => [key, overlay(valueAt(base, [key]), value)]);
  return { ...base, ...Object.fromEntries(laid) };
}

/**
 * The path to each value that is not a table.
 * @param {Data} value
 * @param {Path} path
 * @returns {Path[]}
 */
export const leaves = (value, path) =>
  isTable(value) ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key])) : [path];

/** @type {(name: string) => string} The one spelling of a name, as on the server. */
export const plain = (name) =>
  name
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

/** @type {(key: string | number) => string} */
export const worded = (key) =>
  typeof key === "number" ? String(key + 1) : key.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
