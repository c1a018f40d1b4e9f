// An unsaved scenario, on its way from the editor to the lab. It stays in this tab.

const KEY = "starshell.lab.draft";

/** Its name in the address. No file on the shelf is listed by this one. */
export const DRAFT = "_draft";

/** @param {string} text A scenario, as TOML. */
export function simulateDraft(text) {
  sessionStorage.setItem(KEY, text);
  location.assign(`#/lab/${DRAFT}`);
}

export const draftText = () => sessionStorage.getItem(KEY);
