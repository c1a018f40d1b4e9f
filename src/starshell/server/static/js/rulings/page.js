import { call, Problem } from "../api.js";
import { held } from "../pocket.js";
import { QuickRulings } from "./quick.js";
import { sheetsPage } from "./sheets.js";

/** @param {string[]} path What follows the page's name in the address. */
export async function page([what, ...rest]) {
  if (what === "game") return seatSheets(rest.join("/"));
  const [name = "", side] = rest;
  const query = new URLSearchParams(side ? { name, side } : { name });
  if (what === "reference") return sheetsPage(await call(`sheets/rules?${query}`));
  if (what === "sheets") return sheetsPage(await call(`sheets/scenario?${query}`), { scenario: name, side });
  return new QuickRulings(await call("rulings/books")).open();
}

/** @param {string} name */
async function seatSheets(name) {
  const seat = held(name);
  if (!seat) throw new Problem("This browser holds no seat in that game.");
  return sheetsPage(await call("seat/sheets", { token: seat.token }), { back: `#/game/${name}` });
}
