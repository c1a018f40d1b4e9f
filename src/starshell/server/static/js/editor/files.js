// Files coming in and going out: uploads, downloads and the server's shelf.

/** @import { Manuscript } from "./manuscript.js" */
/** @import { Work } from "./types" */
import { call, explain, Problem } from "../api.js";
import { dialog } from "../controls.js";
import { button, field, fill, html } from "../dom.js";
import { plain } from "./values.js";

/** @typedef {(deed: () => unknown) => Promise<void>} Attempt */

const LARGEST_FILE = 256 * 1024;

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that has the server read a file of the user's.
 * @param {string} label
 * @param {Attempt} attempt
 * @param {(name: string, work: Work) => unknown} take
 */
export function picker(label, attempt, take) {
  const input = html("input", { type: "file", accept: ".toml,text/plain", hidden: true });
  input.onchange = () =>
    attempt(async () => {
      const [file] = input.files ?? [];
      // A byte more than the server takes is enough for it to say so.
      const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
      input.value = "";
      const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      const work = await call("editor/uploads", { body: { name: file.name, content } });
      await take(plain(file.name.replace(/(\.club)?\.toml.*$/i, "")), work);
    });
  return html(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Ways to do something on the server, and a note in which to say what went wrong. */
export function shelver() {
  const note = html("div", { class: "trouble", role: "alert" });

  /** @type {Attempt} */
  async function attempt(deed) {
    fill(note);
    try {
      await deed();
    } catch (error) {
      fill(note, explain(error));
    }
  }

  /**
   * Another file of that name is replaced only once the user has been told of it, and has said so.
   * @type {(name: string, work: Work, then: (file: any) => unknown) => Promise<void>}
   */
  const shelve = (name, work, then) =>
    attempt(async () => {
      if (!/^[^./\\]+(\.club)?$/.test(name)) throw new Problem("Give it a name, with no dots or slashes.");
      const path = `editor/files/${encodeURIComponent(name)}`;
      try {
        await then(await call(path, { body: work }));
      } catch (error) {
        if (!(error instanceof Problem) || error.status !== 409) throw error;
        const { version } = await call(`${path}/version`);
        const replace = button("Replace it", () => shelve(name, { ...work, version }, then), { class: "small" });
        fill(note, `${error.message} Choose another name, or: `, replace);
      }
    });

  return { note, attempt, shelve };
}

/** @param {Manuscript} manuscript */
export function offerToSave(manuscript) {
  const { note, attempt, shelve } = shelver();
  const titled = plain(String(manuscript.data.title ?? "").replace(/[^\p{L}\p{N}]+/gu, " ")).slice(0, 60);
  const name = html("input", { value: manuscript.work.name || titled, maxlength: 60 });
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [called, { body }] = [plain(name.value), manuscript];
    return shelve(called, { ...body, version: called === manuscript.work.name ? body.version : null }, (file) => {
      manuscript.savedAs(file, body.data);
      history.replaceState(null, "", `#/editor/${file.name}`);
      box.close();
    });
  };
  const fetchText = async () => {
    const { text } = await call("editor/texts", { body: manuscript.body });
    download(`${plain(name.value) || "scenario"}.toml`, text);
  };
  const { faults, data } = manuscript;
  const fate = faults.length
    ? "It has faults, so it can be downloaded but cannot go on the shelf yet."
    : "On the shelf, it is offered for every game that is started on this server.";
  const needs = `Elsewhere it needs ${data.club}.club.toml beside it, which is under House rules.`;
  const buttons = [
    button("Download", () => attempt(fetchText)),
    html("button", { class: "primary", disabled: faults.length > 0 }, "Put on the shelf"),
  ];
  const words = html("p", { class: "aside" }, fate, data.club && ` ${needs}`);
  /** @type {HTMLDialogElement} */
  const box = dialog(
    "Save",
    html(
      "form",
      { onsubmit: save, class: "editors" },
      field("File name", name),
      words,
      note,
      html("div", { class: "buttons" }, ...buttons),
    ),
  );
}
