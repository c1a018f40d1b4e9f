// What is wrong with a scenario: in a list, and under each field.

/** @import { Manuscript } from "./manuscript.js" */
/** @import { Data, Fault, Path } from "./types" */
import { button, html, refill } from "../dom.js";
import { nearestTo } from "./form.js";
import { valueAt, worded } from "./values.js";

/** @type {(data: Data, path: Path) => string} In the author's own names, where things have them. */
function placeOf(data, path) {
  const nameAt = (/** @type {number} */ end) =>
    typeof path[end] === "number" && valueAt(data, [...path.slice(0, end + 1), "name"]);
  const names = path.flatMap((key, depth) => (nameAt(depth + 1) ? [] : [String(nameAt(depth) || worded(key))]));
  return names.length ? `${names.join(" · ")}: ` : "";
}

/**
 * @param {HTMLElement} list
 * @param {Manuscript} manuscript
 * @param {(fault: Fault) => void} goTo
 */
export function listFaults(list, { data, faults, isChecked, trouble }, goTo) {
  const amiss = trouble.keeping || trouble.checking;
  const lines = faults.map(({ path, cause }) => placeOf(data, path) + cause);
  const state = !faults.length && (isChecked ? "Fit to play." : "Checking…");
  list.ariaBusy = String(!isChecked);
  refill(list, [amiss, state, faults, lines], () => {
    if (amiss || state) return [html("p", { class: !!amiss && "trouble" }, amiss || state)];
    const items = faults.map((fault, place) =>
      html(
        "li",
        {},
        button(lines[place], () => goTo(fault)),
      ),
    );
    return [html("ul", {}, ...items)];
  });
}

/**
 * Writes each fault under the field that it is nearest to.
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 */
export function markFaults(form, faults) {
  for (const old of form.querySelectorAll(".fault")) old.remove();
  for (const { path, cause } of faults) {
    const holder = nearestTo(form, path);
    const note = html("p", { class: "fault" }, cause);
    if (holder?.matches("details:not([open])")) holder.firstElementChild?.append(note);
    else if (holder?.matches("details, fieldset")) holder.firstElementChild?.after(note);
    else holder?.append(note);
  }
}
