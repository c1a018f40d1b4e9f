import { partsOf } from "./address.js";
import { explain, meetServer, Problem } from "./api.js";
import { fill, html } from "./dom.js";
import { GameScreen } from "./game.js";
import { clubPage } from "./lobby/club.js";
import { invitationPage, sitDown } from "./lobby/joining.js";
import { lobbyPage } from "./lobby/page.js";
import { held, hostKey, seatNames } from "./pocket.js";
import { Curtain, isCurtained } from "./screen/curtain.js";
import { signpost } from "./signpost.js";

/** @param {string[]} address A game, and perhaps a seat in it. */
function gamePage([game, seat]) {
  const name = seat ? `${game}/${seat}` : seatNames(game)[0];
  const found = held(name);
  if (!found) throw new Problem("This browser holds no seat in that game. Ask one of its players for an invitation.");
  return found.passed ? new Curtain(game) : new GameScreen(name, found.token);
}

/** @param {string} key */
async function becomeHost(key) {
  const before = hostKey.get();
  hostKey.set(encodeURIComponent(key));
  if ((await meetServer()).is_host) return location.replace("#/");
  hostKey.set(before);
  throw new Problem("That is not this server's key. Open the host's link that it printed when it started.");
}

/** @param {string} hash */
async function pageFor(hash) {
  const [route, ...rest] = partsOf(hash);
  const name = rest.join("/");
  await meetServer();
  // A seat's other pages all end with its name.
  if (isCurtained(rest.slice(-2).join("/"))) return gamePage(rest.slice(-2));
  if (route === "host") return becomeHost(name);
  if (route === "join") return invitationPage(name);
  if (route === "seat") return sitDown({ token: name }, { replace: true });
  if (route === "start") return clubPage(name);
  if (route === "game") return gamePage(rest);
  if (route === "rulings") return (await import("./rulings/page.js")).page(rest);
  if (route === "editor") return (await import("./editor/page.js")).page(rest);
  if (route === "debrief") return (await import("./debrief/page.js")).page(rest);
  if (route === "lab") return (await import("./lab/page.js")).page(rest);
  return lobbyPage();
}

async function route() {
  const { hash } = location;
  document.title = "Starshell";
  const page = await pageFor(hash).catch((error) => signpost("That did not work", html("p", {}, explain(error))));
  if (page && hash === location.hash) {
    fill(document.body, page);
    scrollTo(0, 0);
  }
}

addEventListener("hashchange", route);
route();
