// Every roll of a battle, the secret ones too.

/** @import { Battle, Cast } from "./types" */
import { figures, html } from "../dom.js";
import { clauseTag, shownDice } from "../panel/working.js";

const HOW = { told: "", secret: "in secret", "by hand": "real dice" };

/** @param {Cast} cast */
export function castRow({ clause, what, units, sides, count, faces, how }) {
  const words = `${units.join(" → ")}${units.length ? ": " : ""}${what}, ${count > 1 ? count : ""}d${sides} `;
  return html(
    "li",
    { class: "line" },
    html("span", {}, ...shownDice(sides, faces), ` ${words}`, HOW[how] && html("span", { class: "mark" }, HOW[how])),
    clauseTag(clause),
  );
}

/**
 * How each side's dice fell over the whole battle, beside what fair ones average.
 * @param {Battle} battle
 */
export function luck({ moments, sides }) {
  const casts = moments.flatMap(({ dice }) => dice ?? []);
  const rows = Object.entries(sides).flatMap(([side, name]) =>
    [6, 10, 100].flatMap((die) => {
      const thrown = casts.filter((cast) => cast.side === side && cast.sides === die);
      const count = thrown.reduce((sum, cast) => sum + cast.count, 0);
      const total = thrown.flatMap(({ faces }) => faces).reduce((sum, face) => sum + face, 0);
      const cells = [name, `${count} d${die}`, (total / count).toFixed(1), String((die + 1) / 2)];
      return count ? [cells] : [];
    }),
  );
  return (
    rows.length > 0 && html("div", { class: "luck" }, figures(["Whole battle", "Rolled", "Average", "Fair"], rows))
  );
}
