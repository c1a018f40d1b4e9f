import { request } from "../api.js";
import { html } from "../dom.js";

/**
 * The record, or before the end an export of what this seat has been shown.
 * @param {string} token
 */
export async function download(token) {
  const href = URL.createObjectURL(await (await request("debrief/file", { token })).blob());
  html("a", { href, download: "starshell-game.json" }).click();
  URL.revokeObjectURL(href);
}
