// The house rules: every table of the book, and a search of them.

/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Path } from "./types" */
import { button, fill, html } from "../dom.js";
import { clubFile } from "./club.js";
import { entries, entry } from "./form.js";
import { isNamedRows, rowName } from "./schema.js";
import { leaves, plain, same, valueAt, worded } from "./values.js";

const MOST_FOUND = 60;

/** @param {Desk} desk */
export function housePage(desk) {
  const search = html("input", {
    type: "search",
    "aria-label": "Search the rules",
    placeholder: "Search: torpedo, half moon, 4.3 …",
    value: desk.query,
  });
  const found = html("div");
  const show = () => fill(found, ...(desk.query.trim() ? matches(desk) : everything(desk)));
  search.oninput = () => {
    desk.query = search.value;
    show();
  };
  show();
  return [clubFile(desk), html("div", { class: "adder", "data-path": '["house"]' }, search), found];
}

/** @type {(desk: Desk) => Child[]} */
function everything(desk) {
  const count = html("p", { class: "aside" });
  const showChanged = () => {
    desk.query = "changed";
    desk.choose([]);
  };
  desk.live(() => {
    const changes = changed(desk).length;
    fill(
      count,
      changes
        ? button(`Show the ${changes} changed`, showChanged, { class: "small" })
        : "Every player is shown what you change here.",
    );
  });
  /** @type {(heading: string, help: string, areRows: boolean) => Child} */
  const part = (heading, help, areRows) => {
    const tables = entries(desk, ["house"], (_, schema) => isNamedRows(schema) === areRows);
    return tables.length > 0 && html("fieldset", {}, html("legend", {}, heading), html("small", {}, help), ...tables);
  };
  return [
    count,
    part("Forces and weapons", "To make a new one, open one like it and copy it.", true),
    part("Rules", "In the order of the rulebook.", false),
  ];
}

/** @type {(desk: Desk) => Path[]} Each value that differs from the book's. A new class or gun counts as one. */
function changed({ manuscript: { data, book } }) {
  const rules = leaves(data.house ?? {}, []).map((rule) =>
    valueAt(book, rule.slice(0, 2)) === undefined ? rule.slice(0, 2) : rule,
  );
  return rules.filter((rule, place) => !same(rule, rules[place - 1]));
}

/** @type {(desk: Desk) => Child[]} The values whose keys, names, notes or clause hold every word of the query. */
function matches(desk) {
  const { tables, data, rulebook } = desk.manuscript;
  /** @type {(rule: Path) => string} */
  const labelOf = (rule) =>
    rule.map((key, depth) => (depth === 1 ? rowName(tables[rule[0]], String(key)) : worded(key))).join(" · ");
  /** @type {(rule: Path) => string} */
  const about = (rule) => {
    const notes = rule.map((_, depth) => rulebook.notes[rule.slice(0, depth + 1).join(".")] ?? "");
    const state = valueAt(data.house, rule) === undefined ? "" : "changed";
    return plain([...rule, labelOf(rule), ...notes, rulebook.entries[rule.join(".")]?.clause, state].join(" "));
  };
  const wanted = plain(desk.query).split("-");
  const rules = leaves(tables, []).filter((rule) => wanted.every((word) => about(rule).includes(word)));
  const more =
    rules.length > MOST_FOUND ? `And ${rules.length - MOST_FOUND} more. Add a word to narrow the search.` : "";
  return [
    html(
      "div",
      { class: "found" },
      ...rules.slice(0, MOST_FOUND).map((rule) => entry(desk, ["house", ...rule], labelOf(rule))),
    ),
    html("p", { class: "aside" }, rules.length ? more : "Nothing in the rules has those words."),
  ];
}
