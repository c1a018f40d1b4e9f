// Files coming in and going out: uploads, downloads and the server's shelf.

/** @import { Manuscript } from "./manuscript.js" */
/** @import { Work } from "./types" */
import { addressOf } from "../address.js";
import { call, Problem } from "../api.js";
import { attempt, dialog, troubleLine } from "../controls.js";
import { button, download, field, fill, html } from "../dom.js";
import { plain } from "./values.js";

const LARGEST_FILE = 256 * 1024;

/** @type {(name: string, text: string) => void} */
export const downloadToml = (name, text) => download(`${name}.toml`, new Blob([text], { type: "application/toml" }));

/**
 * A button that has the server read a file of the user's.
 * @param {string} label
 * @param {HTMLElement} trouble
 * @param {(name: string, work: Work) => unknown} take
 */
export function picker(label, trouble, take) {
  const input = html("input", { type: "file", accept: ".toml,text/plain", hidden: true });
  input.onchange = () =>
    attempt(trouble, async () => {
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

/**
 * Another file of that name is replaced only once the user has been told of it, and has said so.
 * @type {(trouble: HTMLElement, name: string, work: Work, then: (file: any) => unknown) => Promise<void>}
 */
export const shelve = (trouble, name, work, then) =>
  attempt(trouble, async () => {
    if (!/^[^./\\]+(\.club)?$/.test(name)) throw new Problem("Give it a name, with no dots or slashes.");
    const path = `editor/files/${encodeURIComponent(name)}`;
    try {
      await then(await call(path, { body: work }));
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 409) throw error;
      const { version } = await call(`${path}/version`);
      const replace = () => shelve(trouble, name, { ...work, version }, then);
      fill(trouble, `${error.message} Choose another name, or: `, button("Replace it", replace, { class: "small" }));
    }
  });

/** @param {Manuscript} manuscript */
export function offerToSave(manuscript) {
  const trouble = troubleLine();
  const titled = plain(String(manuscript.data.title ?? "").replace(/[^\p{L}\p{N}]+/gu, " ")).slice(0, 60);
  const name = html("input", { value: manuscript.work.name || titled, maxlength: 60 });
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [called, { body }] = [plain(name.value), manuscript];
    const version = called === manuscript.work.name ? body.version : null;
    return shelve(trouble, called, { ...body, version }, (file) => {
      manuscript.savedAs(file, body.data);
      history.replaceState(null, "", addressOf("editor", file.name));
      box.close();
    });
  };
  const fetchText = async () => {
    const { text } = await call("editor/texts", { body: manuscript.body });
    downloadToml(plain(name.value) || "scenario", text);
  };
  const { faults, data } = manuscript;
  const fate = faults.length
    ? "It has faults, so it can be downloaded but cannot go on the shelf yet."
    : "On the shelf, it is offered for every game that is started on this server.";
  const needs = `Elsewhere it needs ${data.club}.club.toml beside it, which is under House rules.`;
  const buttons = [
    button("Download", () => attempt(trouble, fetchText)),
    html("button", { class: "primary", disabled: faults.length > 0 }, "Put on the shelf"),
  ];
  const words = html("p", { class: "aside" }, fate, data.club && ` ${needs}`);
  /** @type {HTMLDialogElement} */
  const box = dialog(
    "Save",
    html(
      "form",
      { onsubmit: save },
      field("File name", name),
      words,
      trouble,
      html("div", { class: "buttons" }, ...buttons),
    ),
  );
}
