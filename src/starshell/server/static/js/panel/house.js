// What a game's house rules change, and from what.

import { html } from "../dom.js";

/** @typedef {{ key: string, value: unknown, was: unknown, clause?: string, new?: string }} HouseRule */

/** @type {(value: unknown, between?: string) => string} */
export function inWords(value, between = ", ") {
  if (Array.isArray(value)) return value.map((item) => inWords(item, " ")).join(between) || "none";
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}

/** @type {(key: string) => string} */
const spaced = (key) => key.replace(/(?<!\d)\.|\.(?!\d)/g, " · ").replaceAll("_", " ");

/** @param {HouseRule[]} rules A new class or gun is one item, which opens to show its values. */
export function houseRules(rules) {
  const changed = rules
    .filter((rule) => !rule.new)
    .map(({ key, value, was, clause }) =>
      html(
        "li",
        {},
        `${spaced(key)}: `,
        html("b", {}, inWords(value)),
        was !== null && `, in place of ${inWords(was)}`,
        !!clause && html("small", {}, ` (${clause})`),
      ),
    );
  const added = [...new Set(rules.flatMap((rule) => rule.new || []))].map((row) => {
    const values = rules
      .filter((rule) => rule.new === row)
      .map(({ key, value }) => [key.slice(row.length + 1), inWords(value)]);
    const [table, ...name] = row.split(".");
    const title = html("b", {}, values.find(([key]) => key === "name")?.[1] ?? name.join("."));
    const lines = values
      .filter(([key]) => key !== "name")
      .map(([key, value]) => html("li", {}, `${spaced(key)}: ${value}`));
    return html(
      "li",
      {},
      html("details", {}, html("summary", {}, `New among the ${spaced(table)}: `, title), html("ul", {}, ...lines)),
    );
  });
  return html("ul", {}, ...changed, ...added);
}
