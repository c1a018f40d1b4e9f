// The pages that come before a game: choosing one, and being invited to one.

/** @import { Child } from "./dom.js" */
/** @import { Listing, Offer } from "./types" */
import { call, explain, Seat } from "./api.js";
import { button, html } from "./dom.js";
import { held, keep, seatNames } from "./pocket.js";

/** @type {Record<string, string>} */
const BOTS = { captain: "The computer", random: "The computer, moving at random" };

/**
 * Pockets a seat's token, and goes to its game.
 * @param {string} token
 */
export async function sitDown(token, { replace = false } = {}) {
  const { game, side } = await new Seat(token).seating();
  keep(`${game}/${side}`, { token });
  location[replace ? "replace" : "assign"](`#/game/${game}/${side}`);
}

/**
 * A button that asks the server for a seat, and says so if it gets none.
 * @param {string} label
 * @param {string} path
 * @param {() => object} body
 */
function seatButton(label, path, body, kind = "primary") {
  const trouble = html("p", { class: "trouble", role: "alert" });
  const ask = async () => {
    start.disabled = true;
    try {
      await sitDown((await call(path, { body: body() })).token);
    } catch (error) {
      trouble.textContent = explain(error);
      start.disabled = false;
    }
  };
  const start = button(label, ask, { class: kind });
  return html("div", {}, start, trouble);
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 */
function menu(label, options) {
  const select = html("select", {}, ...options.map(([value, words]) => html("option", { value }, words)));
  return { select, field: html("label", { class: "field" }, html("span", {}, label), select) };
}

/** @param {Listing} listing */
function scenarioCard(listing) {
  const side = menu("Your side", Object.entries(listing.sides));
  const bots = listing.bots.map((bot) => /** @type {[string, string]} */ ([bot, BOTS[bot] ?? bot]));
  const opponent = menu("Against", [...bots.slice(0, 1), ["friend", "A friend, by link"], ...bots.slice(1)]);
  const game = () => ({ scenario: listing.name, side: side.select.value, opponent: opponent.select.value });
  return html(
    "section",
    { class: "scenario", "aria-label": listing.title },
    html("h3", {}, listing.title),
    html("p", {}, listing.summary),
    side.field,
    opponent.field,
    seatButton("Start", "games", game, ""),
  );
}

function gamesInHand() {
  const games = seatNames().map((name) => {
    const seat = held(name);
    return html("li", {}, html("a", { href: `#/game/${name}` }, seat?.title ?? name), seat?.over && " (finished)");
  });
  return games.length > 0 && html("section", {}, html("h2", {}, "Your games"), html("ul", {}, ...games));
}

export async function lobbyPage() {
  /** @type {Listing[]} */
  const listings = await call("scenarios");
  const lesson = listings.find((listing) => listing.teaches);
  const firstGame = () => ({ scenario: lesson?.name, side: Object.keys(lesson?.sides ?? {})[0] });
  return html(
    "main",
    { class: "page" },
    html(
      "header",
      { class: "hero" },
      html("h1", {}, "Starshell"),
      html("p", {}, "An umpire for night actions. It knows where everyone is, and tells you only what you can see."),
      lesson && seatButton(`Learn by playing: ${lesson.title}`, "games", firstGame),
    ),
    gamesInHand(),
    html("h2", {}, "Scenarios"),
    html("div", { class: "scenarios" }, ...listings.map(scenarioCard)),
  );
}

/**
 * @param {string} heading
 * @param {Child[]} body
 */
export function notice(heading, ...body) {
  const home = html("p", {}, html("a", { href: "#/" }, "All scenarios"));
  return html("main", { class: "page" }, html("header", { class: "hero" }, html("h1", {}, heading), ...body, home));
}

/**
 * Opening the link claims nothing. Only the button does.
 * @param {string} invitation
 */
export async function invitationPage(invitation) {
  /** @type {Offer} */
  const offer = await call("invitations/look", { body: { invitation } });
  if (seatNames().some((name) => name.startsWith(`${offer.game}/`))) {
    return notice(offer.title, html("p", {}, "You have a seat in this game already. Send this link to your opponent."));
  }
  return notice(
    offer.title,
    html("p", {}, `You are invited to command: ${offer.side_name}. The seat can be taken only once.`),
    seatButton("Take this seat", "invitations/claim", () => ({ invitation })),
  );
}
