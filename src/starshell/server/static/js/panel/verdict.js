/** @import { Seat } from "../api.js" */
/** @import { View } from "../types" */
import { download } from "../debrief/download.js";
import { button, html, link } from "../dom.js";
import { capital } from "../words.js";
import { rulingTable } from "./working.js";

/**
 * How a game ended, with the seed and the record that were secret until now.
 * @param {View} view
 * @param {NonNullable<View["result"]>} result
 * @param {Seat} seat
 * @param {string} game
 */
export function verdict({ side, sides, seed }, { winner, reason, scores }, seat, game) {
  const ours = winner === side ? "Victory" : "Defeat";
  const outcome = winner === null ? "A draw" : side in sides ? ours : `Victory to ${sides[winner]}`;
  const again = link("Play again", "#/");
  return [
    html("h2", { class: "verdict" }, outcome),
    html("p", {}, capital(reason)),
    link("See what really happened", `#/debrief/${game}`, { class: "to-debrief primary" }),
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
      button("Download the record", () => download(seat.token)),
      again,
    ),
  ];
}
