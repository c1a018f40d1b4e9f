// What a ruleset's schema says about the value at some place.

/** @import { Data, Path, Schema } from "./types" */
import { keysOf, valueAt, worded } from "./values.js";

export const ZONES = ["zone", "start", "goal"];

/** @type {(schema: Schema) => string[]} */
export const needs = (schema) => schema.required ?? schema["x-needs"] ?? [];

/** @type {(schema: Schema, key: string | number) => Schema | undefined} */
export const inside = (schema, key) =>
  (typeof key === "number"
    ? (schema.prefixItems?.[key] ?? schema.items)
    : (valueAt(schema.properties, [key]) ?? schema.additionalProperties)) || undefined;

/** @type {(schema: Schema, path: Path) => Schema} */
export const schemaAt = (schema, path) => path.reduce((outer, key) => inside(outer, key) ?? {}, schema);

/** @type {(schema: Schema, test: (inner: Schema, key: string) => unknown) => string | undefined} */
export const keyWhere = ({ properties = {} }, test) =>
  Object.keys(properties).find((key) => test(properties[key], key));

/** @type {(schema: Schema, is: Schema["x-is"]) => string | undefined} */
export const keyFor = (schema, is) => keyWhere(schema, (inner) => inner["x-is"] === is);

/** @type {(schema: Schema) => string | undefined} The choice that says what sort of thing it is: its class or kind. */
export const kindKey = (schema) =>
  keyWhere(schema, (inner, key) => needs(schema).includes(key) && (inner.enum || inner["x-named-in"]));

/** @type {(schema: Schema) => boolean} */
export const isDrawn = (schema) =>
  ["point", "outline", "table", "hex-map", ...ZONES].includes(schema["x-is"] ?? "") ||
  [schema.items, ...Object.values(schema.properties ?? {})].some((inner) => inner && isDrawn(inner));

/** @type {(schema: Schema) => boolean} Whether it is a table, such as the classes, that may be given new rows. */
export const isNamedRows = ({ propertyNames: names }) => !!names && !names.enum && !names["x-named-in"];

/** @type {(table: Data, key: string) => string} With its key too, if another row has the same name. */
export function rowName(table, key) {
  const name = table[key]?.name;
  if (name === undefined) return worded(key);
  return keysOf(table).some((other) => other !== key && table[other]?.name === name)
    ? `${name} (${key})`
    : String(name);
}

/**
 * Each value that it may have, with words for it, if there is a list of them.
 * @param {Schema} schema
 * @param {Data} tables The rules in force.
 * @returns {[string, string][] | undefined}
 */
export function choices(schema, tables) {
  if (!schema["x-named-in"]) return schema.enum?.map((value) => [value, worded(String(value))]);
  const table = valueAt(tables, [schema["x-named-in"]]);
  return keysOf(table).map((key) => [key, rowName(table, key)]);
}

/**
 * What a new one starts as.
 * @param {Schema} schema
 * @param {Data} tables
 * @returns {Data}
 */
export function fresh(schema, tables) {
  const given = schema.const ?? schema.examples?.[0] ?? schema.default ?? choices(schema, tables)?.[0]?.[0];
  if (given !== undefined) return given;
  if (schema.prefixItems) return schema.prefixItems.map((inner) => fresh(inner, tables));
  if (schema.type === "array") return [];
  if (schema.type === "string") return "";
  if (schema.type === "boolean") return false;
  if (schema.type !== "object") return schema.exclusiveMinimum === undefined ? Math.max(schema.minimum ?? 0, 0) : 1;
  const wanted = Object.entries(schema.properties ?? {}).filter(
    ([key, inner]) => needs(schema).includes(key) || inner.examples,
  );
  return Object.fromEntries(wanted.map(([key, inner]) => [key, fresh(inner, tables)]));
}

/**
 * A scenario with an empty table and sides that have nothing yet.
 * @param {Schema} schema
 * @param {Data} tables
 */
export function blank(schema, tables) {
  const { items = {}, minItems = 2 } = schemaAt(schema, ["sides"]);
  const sides = Array.from({ length: minItems }, (_, place) => {
    const id = ["blue", "red"][place] ?? `side-${place + 1}`;
    return { ...fresh(items, tables), id, name: worded(id) };
  });
  return { ...fresh(schema, tables), title: "New scenario", sides };
}

/**
 * What to call one item of a list.
 * @param {Schema} schema
 * @param {Data} item
 * @param {Data} tables
 */
export function titleOf(schema, item, tables) {
  const key = kindKey(schema) ?? "";
  const kind = choices(inside(schema, key) ?? {}, tables)?.find(([value]) => value === item?.[key])?.[1];
  return { name: String(item?.name ?? item?.place ?? ""), kind: kind ?? "" };
}
