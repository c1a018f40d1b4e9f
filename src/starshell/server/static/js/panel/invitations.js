/** @import { Seat } from "../api.js" */
import { fill, html, linkToCopy } from "../dom.js";
import { held, keep, linkTo } from "../pocket.js";

const LOOK_AGAIN_MS = 2000;

/**
 * Shows a link for each empty seat, until somebody takes it.
 * @param {HTMLElement} banner
 * @param {Seat} seat
 * @param {string} name
 */
export async function offerEmptySeats(banner, seat, name) {
  try {
    const { empty } = await seat.seating();
    if (empty.length !== banner.childElementCount) {
      const invitations = held(name)?.invitations ?? {};
      for (const side of empty) invitations[side] ??= (await seat.invite(side)).invitation;
      keep(name, { invitations });
      const words = "Send this link to your opponent. It seats one person, once.";
      const offers = empty.map((side) => linkToCopy("Invitation", linkTo("join", invitations[side])));
      fill(banner, ...offers.map((offer) => html("div", {}, html("p", {}, words), offer)));
    }
    if (empty.length === 0) return;
  } catch {
    // The header already says when the umpire cannot be reached.
  }
  if (!seat.left) setTimeout(offerEmptySeats, LOOK_AGAIN_MS, banner, seat, name);
}
