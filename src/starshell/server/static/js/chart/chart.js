/** @import { Draft } from "../draft.js" */
/** @import { Drawing, Piece, Point, Scene } from "../types" */
/** @import { Handle } from "./handles.js" */
import { button, fill, html, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { distance, steer, turnTo } from "./geometry.js";
import { listen } from "./gestures.js";
import { handlesOf } from "./handles.js";
import { areaCaption, areaShape, circle, flash, hull, tableTop, trackShape } from "./shapes.js";

/** Pixels: how near a tap must be to a piece, and the least that a piece should measure when a game opens. */
const [NEAR, LEGIBLE] = [16, 20];

/** @type {(id: string, colour: string, opacities: number[]) => SVGElement} */
function glow(id, colour, opacities) {
  const stops = [0, 0.35, 1].map((offset, n) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacities[n] }),
  );
  return svg("radialGradient", { id }, ...stops);
}

const glows = () => svg("defs", {}, glow("glow", "#ffe9a8", [0.6, 0.28, 0.12]), glow("fire", "#ff7a2e", [1, 0.6, 0]));

/** The chart that one plays on. It fires `pick` when a piece is tapped, with the piece's id or, for water, "". */
export class Chart extends HTMLElement {
  #layers = {
    table: svg("g"),
    sight: svg("g", { class: "seen", "clip-path": "url(#edge)" }),
    areas: svg("g", { "clip-path": "url(#edge)" }),
    preview: svg("g", { class: "preview", "clip-path": "url(#edge)" }),
    pieces: svg("g"),
    handles: svg("g"),
    flashes: svg("g"),
  };
  #screen = svg("svg", { role: "img", "aria-label": "The chart" }, glows(), ...Object.values(this.#layers));
  #camera = new Camera(this.#screen, () => this.#drawHandles());
  /** Kept from one scene to the next, so that they glide. @type {Map<string, { node: SVGGElement, heading: number }>} */
  #nodes = new Map();
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Handle[]} */
  #handles = [];
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Draft | null} */
  #draft = null;
  #resizing = new ResizeObserver(() => this.#camera.look());

  constructor() {
    super();
    listen(this.#camera, { grab: (point) => this.#handleAt(point)?.drag, tap: (point) => this.#tap(point) });
  }

  connectedCallback() {
    const camera = this.#camera;
    const zooms = [
      button("+", () => camera.zoom(1.4), { "aria-label": "Zoom in" }),
      button("−", () => camera.zoom(1 / 1.4), { "aria-label": "Zoom out" }),
      button("□", () => camera.showAll(), { "aria-label": "Show the whole table" }),
    ];
    fill(this, this.#screen, html("div", { class: "zooms" }, ...zooms));
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /**
   * @param {Scene} scene
   * @param {Draft | null} draft
   */
  show(scene, draft) {
    if (!this.#scene) this.#open(scene);
    [this.#scene, this.#draft] = [scene, draft];
    const areas = scene.areas.filter(({ kind }) => kind !== "sight");
    fill(this.#layers.sight, ...scene.areas.filter(({ kind }) => kind === "sight").map(areaShape));
    fill(this.#layers.areas, ...areas.map(areaShape), ...scene.tracks.map(trackShape), ...areas.map(areaCaption));
    this.preview(null);
  }

  /** @param {Scene} scene */
  #open(scene) {
    fill(this.#layers.table, ...tableTop(scene));
    this.#camera.table = [scene.width, scene.depth];
    this.#camera.showAll();
    const first = scene.pieces.find(({ own }) => own);
    if (first && first.length / this.#camera.pixel < LEGIBLE) this.#camera.look(first.at, first.length / LEGIBLE);
  }

  /** @param {Drawing | null} drawing What the draft would do. Its pieces stand in for the scene's. */
  preview(drawing) {
    const { areas = [], tracks = [], pieces = [] } = drawing ?? {};
    fill(this.#layers.preview, ...areas.map(areaShape), ...tracks.map(trackShape), ...areas.map(areaCaption));
    this.#pieces = (this.#scene?.pieces ?? []).map((piece) => pieces.find(({ id }) => id === piece.id) ?? piece);
    this.redraw();
  }

  redraw() {
    const chosen = Object.values(this.#draft?.order.values ?? {});
    for (const [id, { node }] of this.#nodes) {
      if (this.#pieces.some((piece) => piece.id === id)) continue;
      node.remove();
      this.#nodes.delete(id);
    }
    for (const piece of this.#pieces) this.#drawPiece(piece, chosen.includes(piece.id));
    this.#drawHandles();
  }

  /**
   * @param {Piece} piece
   * @param {boolean} chosen
   */
  #drawPiece(piece, chosen) {
    const { id, at, length, shape, state, own, burning } = piece;
    const drawn = this.#nodes.get(id) ?? { node: svg("g", { "data-piece": id }), heading: piece.heading };
    // Never the long way round.
    drawn.heading += turnTo(drawn.heading, piece.heading);
    this.#nodes.set(id, drawn);
    const { node } = drawn;
    node.setAttribute("class", `piece ${shape} ${state} ${own ? "own" : "enemy"}`);
    node.style.translate = `${at[0]}px ${-at[1]}px`;
    node.style.setProperty("--heading", `${drawn.heading}deg`);
    const below = (length / 2) * Math.abs(Math.cos((piece.heading * Math.PI) / 180)) + piece.beam / 2;
    fill(
      node,
      burning && circle([0, 0], length / 2, "fire"),
      chosen && circle([0, 0], length * 0.65, "chosen"),
      svg("g", { class: "model" }, hull(piece)),
      svg("text", { y: below, class: "name" }, piece.label),
    );
    if (!node.isConnected) this.#layers.pieces.append(node);
  }

  #drawHandles() {
    this.#handles = this.#draft ? handlesOf(this.#draft, this.#pieces, this.#camera.pixel) : [];
    fill(this.#layers.handles, ...this.#handles.map(({ shape }) => shape));
  }

  /** @param {Point} point */
  #handleAt(point) {
    return nearest(this.#handles, point, ({ reach }) => reach);
  }

  /** @param {Point} point */
  #tap(point) {
    const afloat = this.#pieces.filter(({ state, shape }) => state !== "sunk" && shape !== "torpedo");
    const piece = nearest(afloat, point, ({ length }) => Math.max(length / 2, NEAR * this.#camera.pixel));
    const path = this.#draft?.path;
    if (!piece && path) this.#draft?.set({ [path.id]: steer(path, point) });
    this.dispatchEvent(new CustomEvent("pick", { detail: piece?.id ?? "" }));
  }

  /** @param {string} [id] */
  bringIn(id) {
    const piece = this.#pieces.find((each) => each.id === id);
    if (piece) this.#camera.bringIn(piece.at);
  }

  /** @param {Point[]} points */
  flash(points) {
    this.#layers.flashes.append(flash(points));
  }
}

/**
 * @template {{ at: Point }} Thing
 * @param {Thing[]} things
 * @param {Point} point
 * @param {(thing: Thing) => number} reach
 * @returns {Thing | undefined}
 */
function nearest(things, point, reach) {
  const near = things.filter((thing) => distance(thing.at, point) <= reach(thing));
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

customElements.define("starshell-chart", Chart);
