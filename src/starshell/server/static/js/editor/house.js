// The house rules: every table of the book, a search of them, and the club's file.

/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Path, Work } from "./types" */
import { call, Problem } from "../api.js";
import { button, fill, html } from "../dom.js";
import { chooser } from "./controls.js";
import { download, picker, shelver } from "./files.js";
import { field, fields, line } from "./form.js";
import { isNamedRows, rowName, schemaAt } from "./schema.js";
import { keysOf, leaves, overlay, plain, same, valueAt, words } from "./values.js";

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
    const tables = fields(desk, ["house"], (_, schema) => isNamedRows(schema) === areRows);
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
    rule.map((key, depth) => (depth === 1 ? rowName(tables[rule[0]], String(key)) : words(key))).join(" · ");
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
      ...rules.slice(0, MOST_FOUND).map((rule) => field(desk, ["house", ...rule], labelOf(rule))),
    ),
    html("p", { class: "aside" }, rules.length ? more : "Nothing in the rules has those words."),
  ];
}

/** @param {Desk} desk */
function clubFile(desk) {
  const { manuscript } = desk;
  const { club, data, rulebook } = manuscript;
  const slot = { desk, schema: schemaAt(manuscript.schema, ["club"]), path: ["club"], label: "Club", needed: false };
  const name = html("input", {
    "aria-label": "Club’s name",
    placeholder: "Club’s name",
    value: data.club,
    maxlength: 60,
  });

  /** @type {(file: { name: string }, isMoved: boolean) => Promise<void>} */
  async function join(file, isMoved) {
    manuscript.rulebook = await call(`editor/rulebooks/${data.rules}`);
    const run = {};
    if (isMoved) manuscript.write(["house"], undefined, { run });
    manuscript.write(["club"], file.name.replace(/\.club$/, ""), { run });
    manuscript.check();
    desk.choose(["club"]);
  }

  const { note, shelve, attempt } = shelver();
  const move = () => {
    const called = plain(name.value);
    const house = overlay(club?.data.house ?? {}, manuscript.data.house);
    /** @type {Work} */
    const work = {
      data: { format: data.format, rules: data.rules, house },
      text: club?.text ?? "",
      version: (called === data.club && club?.version) || null,
    };
    return shelve(`${called}.club`, work, (file) => join(file, true));
  };
  const upload = picker("Upload a club’s file", attempt, (called, work) => {
    if (work.data.rules !== data.rules) throw new Problem(`That file is for ${work.data.rules}, not ${data.rules}.`);
    return shelve(`${called}.club`, work, (file) => join(file, false));
  });
  return html(
    "div",
    {},
    line(
      {
        ...slot,
        schema: { description: "House rules that several scenarios share. This one’s own are laid over them." },
      },
      [
        chooser(
          slot,
          keysOf(rulebook.clubs).map((each) => [each, words(each)]),
        ),
      ],
    ),
    html(
      "details",
      { class: "item" },
      html("summary", {}, html("b", {}, "Club files")),
      html(
        "p",
        { class: "aside" },
        "Moving this scenario’s house rules to a club’s file changes every scenario of that club.",
      ),
      html("div", { class: "adder" }, name, button("Move them there", move)),
      html(
        "div",
        { class: "actions" },
        upload,
        club &&
          button("Download the club’s file", () => download(`${data.club}.club.toml`, club.text), { class: "small" }),
      ),
      note,
    ),
  );
}
