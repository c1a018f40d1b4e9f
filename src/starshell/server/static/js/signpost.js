/** @import { Child } from "./dom.js" */
import { html, link } from "./dom.js";

export const wayHome = () => html("p", {}, link("All games and scenarios", "#/"));

/** @type {(heading: string, ...body: Child[]) => HTMLElement} A page that says one thing. */
export const signpost = (heading, ...body) =>
  html("main", { class: "page" }, html("header", { class: "hero" }, html("h1", {}, heading), ...body, wayHome()));
