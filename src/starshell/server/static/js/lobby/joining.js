// Taking a seat.

/** @import { Child } from "../dom.js" */
/** @import { Offer } from "../types" */
import { call, Seat } from "../api.js";
import { form } from "../controls.js";
import { field, html, link } from "../dom.js";
import { held, keep, keepPlayerName, playerName, seatNames } from "../pocket.js";
import { listed, TABLE, UMPIRE } from "../words.js";

/**
 * Pockets a ticket's tokens, and goes to its game.
 * @param {{ token: string, other?: string }} ticket
 */
export async function sitDown({ token, other }, { replace = false } = {}) {
  let name = "";
  for (const each of other ? [other, token] : [token]) {
    const { game, seat, side } = await new Seat(each).seating();
    name = `${game}/${seat}`;
    keep(name, { token: each, side, opened: Date.now(), ...(other && { passed: true }) });
  }
  location[replace ? "replace" : "assign"](`#/game/${other ? name.split("/")[0] : name}`);
}

/**
 * @param {string} heading
 * @param {Child[]} body
 */
export function notice(heading, ...body) {
  const home = html("p", {}, link("All games and scenarios", "#/"));
  return html("main", { class: "page" }, html("header", { class: "hero" }, html("h1", {}, heading), ...body, home));
}

export function nameField() {
  /** @type {HTMLInputElement} */
  const box = html("input", {
    value: playerName(),
    maxlength: 30,
    placeholder: "Optional",
    autocomplete: "nickname",
    oninput: () => keepPlayerName(box.value),
  });
  return field("Your name", box);
}

/**
 * Opening the link claims nothing. Only the button does.
 * @param {string} invitation
 */
export async function invitationPage(invitation) {
  /** @type {Offer} */
  const offer = await call("invitations/look", { body: { invitation } });
  const isAnother = (/** @type {string} */ name) => name !== `${offer.game}/${offer.seat}`;
  const others = seatNames(offer.game).filter((name) => isAnother(name) && held(name)?.side !== TABLE);
  const claim = async () =>
    sitDown(await call("invitations/claim", { body: { invitation, player: playerName() } }), { replace: true });
  const role = offer.side === UMPIRE ? "umpire, and will see everything" : `command: ${offer.side_name}`;
  const beside = offer.team_mates.length ? `, with ${listed(offer.team_mates)}` : "";
  const taking = form({ label: "Take this seat", act: claim, kind: "primary", look: "narrow" }, nameField());
  return notice(
    offer.title,
    html("p", {}, `You are invited to ${role}${beside}. The seat can be taken only once.`),
    offer.held_by && html("p", {}, `It has been reissued. ${offer.held_by} held it before.`),
    others.length
      ? html(
          "details",
          {},
          html("summary", {}, "You have a seat in this game already, so pass this link on. Or take this one too"),
          taking,
        )
      : taking,
  );
}
