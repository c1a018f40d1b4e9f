// For the host: everyone's games, so that a lost seat can be reissued.

/** @import { Hosted } from "../types" */
import { call } from "../api.js";
import { attempt, troubleLine } from "../controls.js";
import { fill, html } from "../dom.js";
import { reissueButton } from "../links.js";

/** @param {Hosted} hosted */
function hostedGame({ game, title, seats }) {
  const sitters = seats.map(({ seat, side_name, player }) => {
    const reissue = reissueButton(player, () => call("reissues", { body: { game, seat } }));
    return html("p", { class: "seat" }, html("span", {}, `${side_name}: ${player || "empty"}`), reissue);
  });
  return html("li", {}, html("b", {}, title), ...sitters);
}

export function hostedGames() {
  const [list, trouble] = [html("ul", { class: "hosted" }), troubleLine()];
  const look = async () => {
    /** @type {Hosted[]} */
    const games = await call("hosted");
    fill(list, ...games.map(hostedGame), games.length === 0 && "No game has been started here.");
  };
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) => newState === "open" && attempt(trouble, look);
  return html("details", { ontoggle }, html("summary", {}, "Someone has lost a seat"), trouble, list);
}
