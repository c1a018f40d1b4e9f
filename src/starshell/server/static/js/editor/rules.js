// What a field has beside it when it is one of the rules: where its value comes from, and a way to copy its row.

/** @import { Desk } from "./desk.js" */
/** @import { Path } from "./types" */
import { button, fill, html } from "../dom.js";
import { inWords } from "../panel/house.js";
import { badge } from "../panel/working.js";
import { smallButton } from "./controls.js";
import { plain, valueAt } from "./values.js";

/**
 * Its clause and mark, and if it has been changed, from what.
 * @param {Desk} desk
 * @param {Path} path
 * @param {string} label
 */
export function provenance(desk, path, label) {
  const [{ manuscript }, rule] = [desk, path.slice(1)];
  const entry = valueAt(manuscript.rulebook.entries, [rule.join(".")]);
  const [printed, clubs] = [manuscript.rulebook.printed, manuscript.club?.data.house].map((rules) =>
    valueAt(rules, rule),
  );
  const note = html("small", { class: "provenance" });
  desk.live(() => {
    const isOurs = valueAt(manuscript.data, path) !== undefined;
    const isInBook = valueAt(manuscript.book, rule.slice(0, 2)) !== undefined;
    fill(
      note,
      printed !== undefined && (isOurs || clubs !== undefined) && `Printed: ${inWords(printed)} `,
      printed !== undefined && entry && html("span", {}, `(${entry.clause}) `, badge(entry.mark), " "),
      clubs !== undefined && `The club’s: ${inWords(clubs)} `,
      isOurs &&
        isInBook &&
        smallButton("Put back", `Put back ${label.toLowerCase()}`, () => manuscript.write(path, undefined)),
    );
    note.classList.toggle("changed", isOurs && isInBook);
  });
  return note;
}

/**
 * Makes a new class, gun or other row from this one.
 * @param {Desk} desk
 * @param {Path} path
 */
export function copier(desk, path) {
  const { manuscript } = desk;
  const name = html("input", { "aria-label": "Name of the copy", placeholder: "Name of the copy", maxlength: 60 });
  name.oninput = () => name.setCustomValidity("");
  const copy = () => {
    const [row, called] = [manuscript.read(path), name.value.trim()];
    const to = [...path.slice(0, -1), plain(called)];
    name.setCustomValidity(
      !called ? "Give it a name." : manuscript.read(to) ? "There is one of that name already." : "",
    );
    if (!name.reportValidity()) return;
    manuscript.write(to, "name" in row ? { ...row, name: called } : row);
    desk.choose(to, { show: true });
  };
  name.onkeydown = ({ key }) => void (key === "Enter" && copy());
  return html("div", { class: "adder" }, name, button("Copy as new", copy));
}
