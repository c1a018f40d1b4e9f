// The club's file: house rules that several scenarios share.

/** @import { Desk } from "./desk.js" */
/** @import { Work } from "./types" */
import { call, Problem } from "../api.js";
import { troubleLine } from "../controls.js";
import { button, html } from "../dom.js";
import { chooser } from "./controls.js";
import { downloadToml, picker, shelve } from "./files.js";
import { line } from "./form.js";
import { schemaAt } from "./schema.js";
import { keysOf, overlay, plain, worded } from "./values.js";

/** @param {Desk} desk */
export function clubFile(desk) {
  const { manuscript } = desk;
  const { club, data, rulebook } = manuscript;
  const description = "House rules that several scenarios share. This one’s own are laid over them.";
  const schema = { ...schemaAt(manuscript.schema, ["club"]), description };
  /** @type {[string, string][]} */
  const clubs = keysOf(rulebook.clubs).map((each) => [each, worded(each)]);
  const slot = { desk, schema, path: ["club"], label: "Club", needed: false };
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

  const trouble = troubleLine();
  const move = () => {
    const called = plain(name.value);
    const house = overlay(club?.data.house ?? {}, manuscript.data.house);
    /** @type {Work} */
    const work = {
      data: { format: data.format, rules: data.rules, house },
      text: club?.text ?? "",
      version: (called === data.club && club?.version) || null,
    };
    return shelve(trouble, `${called}.club`, work, (file) => join(file, true));
  };
  const upload = picker("Upload a club’s file", trouble, (called, work) => {
    if (work.data.rules !== data.rules) throw new Problem(`That file is for ${work.data.rules}, not ${data.rules}.`);
    return shelve(trouble, `${called}.club`, work, (file) => join(file, false));
  });
  return html(
    "div",
    {},
    line(slot, [chooser(slot, clubs)]),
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
          button("Download the club’s file", () => downloadToml(`${data.club}.club`, club.text), { class: "small" }),
      ),
      trouble,
    ),
  );
}
