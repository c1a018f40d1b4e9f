// #/editor is where one chooses what to work on, and #/editor/NAME is the editor itself.

/** @import { Kept } from "./types" */
import { addressOf } from "../address.js";
import { call, Problem } from "../api.js";
import { action, troubleLine, weighty } from "../controls.js";
import { fill, html, link } from "../dom.js";
import { discard, keptIds, keptWork, lender } from "./drawer.js";
import { picker, shelve } from "./files.js";
import { Manuscript } from "./manuscript.js";
import { blank } from "./schema.js";
import { EditorScreen } from "./screen.js";
import { worded } from "./values.js";

/** No file's name begins with this, so it marks work that is only in this browser. */
const UNFILED = "_";
const DRAFT = "draft-";

/** @param {string[]} path What follows the page's name in the address. */
export async function page([id]) {
  if (!id) return startPage();
  const source = lender(id).get();
  if (source && keptWork(source).get()) {
    location.replace(addressOf("editor", source));
    return null;
  }
  let work = keptWork(id).get();
  if (!work && id.startsWith(UNFILED))
    throw new Problem("That scenario is not in this browser, or has been saved under a name.");
  if (!work?.unsaved) {
    const file = await call(`editor/files/${encodeURIComponent(id)}`);
    // One that was only lent to the lab, from another browser, has no name yet.
    const name = file.version ? id : id.startsWith(DRAFT) ? "" : `my-${id}`;
    work = /** @type {Kept} */ ({ ...file, name, unsaved: false });
  }
  return new EditorScreen(new Manuscript(id, work, await call(`editor/rulebooks/${work.data.rules}`)));
}

/** @param {Omit<Kept, "unsaved">} work */
function begin(work) {
  const id = UNFILED + Date.now().toString(36);
  keptWork(id).set({ ...work, unsaved: true });
  location.assign(addressOf("editor", id));
}

/** @param {string} rules */
async function beginBlank(rules) {
  const { schema, printed } = await call(`editor/rulebooks/${rules}`);
  begin({ data: blank(schema, printed), text: "", version: null, name: "" });
}

function unsavedWork() {
  const items = keptIds().flatMap((id) => {
    const { unsaved, data } = keptWork(id).get() ?? {};
    const drop = () => {
      discard(id);
      item.remove();
    };
    /** @type {HTMLElement} */
    const item = html(
      "li",
      {},
      link(String(data?.title || "Untitled"), addressOf("editor", id)),
      html("small", {}, ` ${data?.rules} `),
      weighty("Discard", `Your unsaved work on ${data?.title} will be gone.`, drop, { class: "small" }),
    );
    return unsaved ? [item] : [];
  });
  return (
    items.length > 0 &&
    html("section", {}, html("h2", {}, "Your unsaved work"), html("ul", { class: "files" }, ...items))
  );
}

async function startPage() {
  /** @type {Record<"rulesets" | "scenarios", Record<string, string>>} */
  const { rulesets, scenarios } = await call("editor/contents");
  const [trouble, news] = [troubleLine(), html("div", { role: "status" })];
  const upload = picker("Upload a scenario", trouble, (name, work) => {
    fill(news);
    if (work.data.sides || !work.data.house || work.data.title) return begin({ ...work, name });
    const words = `That is a club’s file. It is on the shelf now, as ${name}.`;
    return shelve(trouble, `${name}.club`, work, () => fill(news, html("p", {}, words)));
  });
  const blanks = Object.entries(rulesets).map(([rules, title]) =>
    html(
      "section",
      { class: "tile scenario" },
      html("h3", {}, worded(rules)),
      html("p", {}, title),
      action("Start blank", () => beginBlank(rules), { "aria-label": `Start a blank ${rules} scenario` }),
    ),
  );
  const links = Object.entries(scenarios).map(([name, title]) =>
    html("li", {}, link(title, addressOf("editor", name)), html("small", {}, ` ${name}`)),
  );
  return html(
    "main",
    { class: "page editors" },
    html(
      "header",
      { class: "hero" },
      html("h1", {}, "Scenario editor"),
      html("p", {}, "Draw the table, pick the forces and try a house rule. Then play it, or see whether it is fair."),
      upload,
      trouble,
      news,
      html("p", {}, link("Back to the games", "#/")),
    ),
    unsavedWork(),
    html("h2", {}, "From nothing"),
    html("div", { class: "scenarios" }, ...blanks),
    html("h2", {}, "From a scenario"),
    html("ul", { class: "files" }, ...links),
  );
}
