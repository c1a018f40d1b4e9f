// A page's address is what follows the #. A scenario is named after its file, so a part may hold any character.

/** @type {(...parts: (string | number)[]) => string} */
export const addressOf = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** @type {(address: string) => string[]} */
export const partsOf = (address) => address.split("/").slice(1).map(decodeURIComponent);
