import { explain, Problem } from "./api.js";
import { fill, html } from "./dom.js";
import { GameScreen } from "./game.js";
import { invitationPage, lobbyPage, notice, sitDown } from "./lobby.js";
import { held } from "./pocket.js";

/** @param {string} hash */
async function pageFor(hash) {
  const [, route, ...rest] = decodeURI(hash).split("/");
  const name = rest.join("/");
  if (route === "join") return invitationPage(name);
  if (route === "seat") return sitDown(name, { replace: true }).then(() => null);
  if (route === "rulings") return (await import("./rulings/page.js")).page(rest);
  if (route === "editor") return (await import("./editor/page.js")).page(rest);
  if (route === "lab") return (await import("./lab/page.js")).page(rest);
  if (route !== "game") return lobbyPage();
  const seat = held(name);
  if (!seat) throw new Problem("This browser holds no seat in that game. Ask its player for an invitation.");
  return new GameScreen(name, seat.token);
}

async function route() {
  const { hash } = location;
  const page = await pageFor(hash).catch((error) => notice("That did not work", html("p", {}, explain(error))));
  if (page && hash === location.hash) {
    document.title = "Starshell";
    fill(document.body, page);
  }
}

addEventListener("hashchange", route);
route();
