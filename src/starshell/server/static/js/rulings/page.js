import { html } from "../dom.js";

/** @param {string[]} _path What follows the page's name in the address. */
export const page = async (_path) => html("main");
