/** @import { Seat } from "../api.js" */
/** @import { View } from "../types" */
import { button, html } from "../dom.js";
import { rulingTable } from "./working.js";

/** @param {Seat} seat */
async function download(seat) {
  const href = URL.createObjectURL(await seat.record());
  html("a", { href, download: "starshell-game.json" }).click();
  URL.revokeObjectURL(href);
}

/**
 * How a game ended, with the seed and the record that were secret until now.
 * @param {View} view
 * @param {NonNullable<View["result"]>} result
 * @param {Seat} seat
 */
export function verdict({ side, seed }, { winner, reason, scores }, seat) {
  const outcome = winner === null ? "A draw" : winner === side ? "Victory" : "Defeat";
  const again = html("a", { href: "#/" }, "Play again");
  return [
    html("h2", { class: "verdict" }, outcome),
    html("p", {}, reason),
    ...Object.values(scores).map(rulingTable),
    html(
      "p",
      { class: "aside" },
      "The seed was ",
      html("code", {}, seed),
      ". To check every roll, download the record and run ",
      html("code", {}, "starshell verify"),
      " on it.",
    ),
    html(
      "p",
      { class: "after" },
      button("Download the record", () => download(seat)),
      again,
    ),
  ];
}
