// Starting a game: in one press from its card, or with every arrangement on a page of its own.

/** @import { Child } from "../dom.js" */
/** @import { Listing } from "../types" */
import { call, server } from "../api.js";
import { form } from "../controls.js";
import { field, html, link, menu } from "../dom.js";
import { playerName } from "../pocket.js";
import { counted, span, TABLE, UMPIRE } from "../words.js";
import { nameField, notice, sitDown } from "./joining.js";

/** @type {Record<string, string>} */
const BOTS = { captain: "The computer", random: "The computer, moving at random" };
const DEADLINES = [60, 120, 300, 900, 3600, 8 * 3600, 86400, 3 * 86400, 7 * 86400];
const CLUB_TABLE = "starshell.club-table";

/** @param {object} game */
export const start = async (game) => sitDown(await call("games", { body: { player: playerName(), ...game } }));

/** @param {Listing} listing */
function opponents({ bots }) {
  const [first, ...others] = bots.map((bot) => /** @type {[string, string]} */ ([bot, BOTS[bot] ?? bot]));
  return menu([first, ["friend", "A friend, by link or code"], ["same-device", "A friend, on this device"], ...others]);
}

/** @param {Listing} listing */
function heading({ title, summary, house_rules }) {
  const changed = house_rules > 0 && html("span", { class: "mark house" }, counted(house_rules, "house rule"));
  return [html("h3", {}, title, " ", changed), html("p", {}, summary)];
}

/** @param {Listing} listing */
export function scenarioCard(listing) {
  const [side, opponent] = [menu(Object.entries(listing.sides)), opponents(listing)];
  const act = () => start({ scenario: listing.name, side: side.value, opponent: opponent.value });
  const name = encodeURI(listing.name);
  return html(
    "section",
    { class: "scenario", "aria-label": listing.title },
    ...heading(listing),
    server.is_host && form({ label: "Start", act }, field("Your side", side), field("Against", opponent)),
    server.is_host &&
      html(
        "nav",
        {},
        link("Club game…", `#/start/${name}`, { title: "Models, real dice, an umpire, a deadline" }),
        link("Print", `#/rulings/sheets/${name}`, { title: "Cards and reference sheet" }),
        link("Edit", `#/editor/${name}`),
        link("Simulate", `#/lab/${name}`),
      ),
  );
}

/**
 * @param {string} label
 * @param {string} meaning
 */
function tick(label, meaning) {
  const box = html("input", { type: "checkbox" });
  return { box, row: html("label", { class: "tick" }, box, html("span", {}, label, html("small", {}, meaning))) };
}

function clubTable() {
  const last = JSON.parse(localStorage.getItem(CLUB_TABLE) ?? "null") ?? { width: 180, depth: 120, measure: "cm" };
  const [width, depth] = ["width", "depth"].map((way) =>
    html("input", {
      type: "number",
      min: 1,
      step: "any",
      required: true,
      value: last[way],
      "aria-label": `Table's ${way}`,
    }),
  );
  /** @type {[string, string][]} */
  const measures = [
    ["cm", "cm"],
    ["in", "inches"],
  ];
  const measure = menu(measures, { "aria-label": "Measured in" }, last.measure);
  const read = () => {
    const table = { width: width.valueAsNumber, depth: depth.valueAsNumber, measure: measure.value };
    localStorage.setItem(CLUB_TABLE, JSON.stringify(table));
    return table;
  };
  return {
    read,
    row: html("fieldset", { class: "field" }, html("span", {}, "Your table"), width, "×", depth, measure),
  };
}

/** @type {(legend: string, ...rows: Child[]) => HTMLElement} */
const group = (legend, ...rows) => html("fieldset", {}, html("legend", {}, legend), ...rows);

/** @param {string} name */
export async function startPage(name) {
  /** @type {Listing} */
  const listing = await call(`scenarios/${encodeURIComponent(name)}`);
  if (!server.is_host) return notice(listing.title, html("p", {}, "Only the host can start a game on this server."));
  const side = menu([
    ...Object.entries(listing.sides),
    [TABLE, "None: this is the table screen"],
    [UMPIRE, "None: I am the umpire"],
  ]);
  const opponent = opponents(listing);
  const against = field("Against", opponent);
  const models = tick(
    "Models on a table",
    "A unit goes on the table when it is sighted, so its owner learns that it has been.",
  );
  const dice = tick("Real dice", "Players roll and tap in the open rolls. Secret ones stay with the computer.");
  const umpire = tick(
    "An umpire's seat",
    "Whoever takes it sees everything and may correct it. Everyone is told who that is.",
  );
  const open = tick("List the empty seats in the lobby", "Anyone who can reach this server may then take one.");
  const table = clubTable();
  const deadline = menu([
    ["", "None"],
    ...DEADLINES.map((each) => /** @type {[string, string]} */ ([String(each), span(each)])),
  ]);

  const plays = () => side.value in listing.sides;
  const tidy = () => {
    against.hidden = !plays();
    open.row.hidden = !server.address || (plays() && opponent.value !== "friend");
    table.row.hidden = !models.box.checked;
    table.row.disabled = table.row.hidden;
    umpire.box.disabled = side.value === UMPIRE;
    umpire.box.checked ||= umpire.box.disabled;
  };
  const act = () =>
    start({
      scenario: listing.name,
      side: side.value,
      opponent: plays() ? opponent.value : "friend",
      arrangements: {
        real_dice: dice.box.checked,
        models: models.box.checked ? table.read() : null,
        umpire: umpire.box.checked,
      },
      deadline: Number(deadline.value) || null,
      listed: open.box.checked && !open.row.hidden,
    });
  tidy();
  return html(
    "main",
    { class: "page start", onchange: tidy },
    html("p", {}, link("Starshell", "#/", { class: "home" })),
    html(
      "section",
      { class: "scenario", "aria-label": listing.title },
      ...heading(listing),
      form(
        { label: "Start", act, kind: "primary" },
        group(
          "Players",
          field("Your side", side),
          against,
          nameField(),
          umpire.row,
          open.row,
          html("p", { class: "aside" }, "To share a side, add team-mates on the Players tab once you are seated."),
        ),
        group("At a table", models.row, table.row, dice.row),
        group(
          "Apart",
          field("Deadline", deadline),
          html("p", { class: "aside" }, "If a side takes longer over a go, the computer makes that move for it."),
        ),
      ),
    ),
  );
}
