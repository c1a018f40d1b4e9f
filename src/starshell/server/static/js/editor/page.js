// #/editor is where one chooses what to work on, and #/editor/NAME is the editor itself.

/** @import { Kept } from "./types" */
import { call, Problem } from "../api.js";
import { weighty } from "../controls.js";
import { button, html } from "../dom.js";
import { picker, shelver } from "./files.js";
import { forget, keep, kept, keptIds, lender, Manuscript } from "./manuscript.js";
import { blank } from "./schema.js";
import { EditorScreen } from "./screen.js";
import { words } from "./values.js";

/** No file's name begins with this, so it marks work that is only in this browser. */
const UNFILED = "_";
const DRAFT = "draft-";

/** @param {string[]} path What follows the page's name in the address. */
export async function page([id]) {
  if (!id) return startPage();
  const source = lender(id);
  if (source && kept(source)) {
    location.replace(`#/editor/${source}`);
    return null;
  }
  let work = kept(id);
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
  keep(id, { ...work, unsaved: true });
  location.assign(`#/editor/${id}`);
}

/** @param {string} rules */
async function beginBlank(rules) {
  const { schema, printed } = await call(`editor/rulebooks/${rules}`);
  begin({ data: blank(schema, printed), text: "", version: null, name: "" });
}

function unsavedWork() {
  const items = keptIds().flatMap((id) => {
    const { unsaved, data } = kept(id) ?? {};
    const discard = () => {
      forget(id);
      item.remove();
    };
    const link = html("a", { href: `#/editor/${id}` }, String(data?.title || "Untitled"));
    /** @type {HTMLElement} */
    const item = html(
      "li",
      {},
      link,
      html("small", {}, ` ${data?.rules} `),
      weighty("Discard", `Your unsaved work on ${data?.title} will be gone.`, discard, { class: "small" }),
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
  const { note, attempt, shelve } = shelver();
  const upload = picker("Upload a scenario", attempt, (name, work) => {
    if (work.data.sides || !work.data.house || work.data.title) return begin({ ...work, name });
    return shelve(`${name}.club`, work, () =>
      note.append(`That is a club’s file. It is on the shelf now, as ${name}.`),
    );
  });
  const blanks = Object.entries(rulesets).map(([rules, title]) =>
    html(
      "section",
      { class: "scenario" },
      html("h3", {}, words(rules)),
      html("p", {}, title),
      button("Start blank", () => attempt(() => beginBlank(rules)), {
        "aria-label": `Start a blank ${rules} scenario`,
      }),
    ),
  );
  const links = Object.entries(scenarios).map(([name, title]) =>
    html("li", {}, html("a", { href: `#/editor/${name}` }, title), html("small", {}, ` ${name}`)),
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
      note,
      html("p", {}, html("a", { href: "#/" }, "Back to the games")),
    ),
    unsavedWork(),
    html("h2", {}, "From nothing"),
    html("div", { class: "scenarios" }, ...blanks),
    html("h2", {}, "From a scenario"),
    html("ul", { class: "files" }, ...links),
  );
}
