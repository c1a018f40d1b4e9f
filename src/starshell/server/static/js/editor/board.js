/** @import { Piece } from "../chart/types" */
/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Grip } from "./grips.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Feature, Path } from "./types" */
import { Camera } from "../chart/camera.js";
import { ahead, distance, nearest } from "../chart/geometry.js";
import { ARROWS, listen, zoomButtons } from "../chart/gestures.js";
import { Pieces } from "../chart/pieces.js";
import { caption, circle, trace } from "../chart/shapes.js";
import { button, fill, html, svg } from "../dom.js";
import { featuresOf } from "./features.js";
import { carry, gripsOf, shift } from "./grips.js";
import { centreOf, squared } from "./ground.js";
import { same, within } from "./values.js";

/** Pixels: how near a tap must be, a piece's length, and how far a follower is drawn behind its leader. */
const [NEAR, PIECE, ASTERN] = [16, 24, 34];
/** Pixels across a table that has room for the name of every zone and piece of terrain. */
const ROOMY = 500;
const SLIM = ["boat", "ship", "merchant", "submarine"];

/** @typedef {{ feature: Feature, at: Point, shape?: SVGElement, span: number }} Drawn */

/** The editor's map. */
export class Board extends HTMLElement {
  #models = new Pieces();
  #layers = { table: svg("g"), areas: svg("g"), pieces: this.#models.layer, marks: svg("g") };
  #screen = svg("svg", { role: "img", "aria-label": "The map", tabindex: 0 }, ...Object.values(this.#layers));
  #camera = new Camera(this.#screen, () => this.#redraw());
  #banner = html("div", { class: "in-hand", role: "status" });
  #resizing = new ResizeObserver(() => (this.#camera.steered ? this.#camera.look() : this.#camera.showAll()));
  /** @type {Drawn[]} */
  #drawn = [];
  /** @type {Grip[]} */
  #grips = [];
  /** @type {Ground | undefined} */
  #laid;

  /** @param {Desk} desk */
  constructor(desk) {
    super();
    this.desk = desk;
    this.className = "chart";
    listen(this.#camera, { grab: (point) => this.#grab(point), tap: (point) => this.#tap(point) });
    this.#screen.addEventListener("pointerup", () => desk.tool?.release?.());
    for (const event of ["pointerup", "pointermove"])
      this.#screen.addEventListener(event, () => desk.tool?.sketch && this.#redraw());
    this.#screen.addEventListener("keydown", (event) => this.#key(event));
    desk.addEventListener("tool", () => this.#showTool());
    desk.addEventListener("choose", () => this.#redraw());
    desk.manuscript.addEventListener("change", () => this.#lay());
    desk.manuscript.addEventListener("checked", () => this.#redraw());
  }

  connectedCallback() {
    fill(this, this.#screen, html("div", { class: "zooms" }, ...zoomButtons(this.#camera)), this.#banner);
    this.#lay();
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  #lay() {
    const { ground } = this.desk;
    if (!same(ground, this.#laid)) fill(this.#layers.table, ...ground.shapes());
    this.#laid = ground;
    const isResized = !same(this.#camera.table, ground.size);
    this.#camera.table = ground.size;
    if (isResized) this.#camera.showAll();
    else this.#redraw();
  }

  #showTool() {
    const { desk } = this;
    const done = () => (desk.tool?.finish ? desk.tool.finish() : desk.take(null));
    const parts = desk.tool && [
      html("span", {}, desk.tool.prompt),
      desk.tool.finish && button("Cancel", () => desk.take(null)),
      button(desk.tool.release && !desk.tool.finish ? "Cancel" : "Done", done),
    ];
    fill(this.#banner, ...(parts ?? []));
    this.#redraw();
  }

  /** @param {Feature} feature */
  #isChosen(feature) {
    return within(this.desk.chosen, wholeOf(feature));
  }

  /** @param {Feature} feature */
  #faultOf(feature) {
    return this.desk.manuscript.faults.find((fault) => within(fault.path, wholeOf(feature)));
  }

  #redraw() {
    const [{ desk }, { pixel }, { ground }] = [this, this.#camera, this.desk];
    /** @type {(feature: Feature) => Point} */
    const centre = ({ points, unit }) =>
      unit?.behind ? ahead(centre(unit.behind), unit.heading, -ASTERN * pixel) : centreOf(points.map(ground.onTable));
    this.#drawn = featuresOf(desk.manuscript, centreOf([[0, 0], ground.size])).map((feature) => ({
      feature,
      at: centre(feature),
      shape: this.#shapeOf(feature, ground),
      span: feature.points.length && distance(.../** @type {[Point, Point]} */ (squared(feature.points))),
    }));
    const chosen = desk.tool ? [] : this.#drawn.filter(({ feature }) => this.#isChosen(feature));
    this.#grips = chosen.flatMap(({ feature, at }) => gripsOf(desk, feature, at, pixel));
    const areas = this.#drawn.toSorted(
      (a, b) => Number(b.feature.is === "outline") - Number(a.feature.is === "outline"),
    );
    fill(this.#layers.areas, ...areas.map(({ shape }) => shape));
    const pieces = this.#drawn.flatMap(({ feature, at }) => (feature.unit ? pieceOf(feature, at, pixel) : []));
    this.#models.draw(
      pieces,
      chosen.map(({ feature }) => feature.owner.join(".")),
      pixel,
    );
    const sketch = desk.tool?.sketch ?? [];
    fill(
      this.#layers.marks,
      ...this.#drawn.flatMap((drawn) => this.#marksOf(drawn, ground, pixel)),
      ...this.#grips.map(({ at, kind }) => circle(at, (kind === "between" ? 4 : 6) * pixel, `grip ${kind}`)),
      sketch.length > 0 && svg(desk.tool?.isLine ? "polyline" : "polygon", { points: trace(sketch), class: "sketch" }),
      ...sketch.map((corner) => circle(corner, 3 * pixel, "grip")),
    );
  }

  /**
   * @param {Feature} feature
   * @param {Ground} ground
   */
  #shapeOf(feature, ground) {
    const { is, points, radius, kind } = feature;
    if (is === "point" && radius === undefined) return undefined;
    const shape =
      is === "outline"
        ? svg("polygon", { points: trace(points) })
        : is === "point"
          ? ground.around(points[0], radius ?? 0)
          : ground.zone(points);
    const looks = [is === "outline" ? `ground is-${kind}` : `area as-${is} ${sideOf(feature)}`];
    // Several units may each have the same zone, and its tint would add up.
    if (feature.owner.at(-2) === "units") looks.push("bare");
    if (this.#isChosen(feature)) looks.push("selected");
    if (this.#faultOf(feature)) looks.push("faulty");
    shape.setAttribute("class", looks.join(" "));
    return shape;
  }

  /**
   * Its name, and what is wrong with it.
   * @param {Drawn} drawn
   * @param {Ground} ground
   * @param {number} pixel
   */
  #marksOf({ feature, at }, ground, pixel) {
    const [{ is, unit, label, points }, fault] = [feature, this.#faultOf(feature)];
    const isZone = is !== "point" && is !== "outline";
    const edges = points.map((corner) => ground.onTable(corner)[1]);
    // A search area often shares its top edge with another zone, so its name goes at its foot.
    const top = !isZone ? at[1] : is === "zone" ? Math.min(...edges) + PIECE * pixel : Math.max(...edges);
    const look = is === "outline" ? "of-land" : is === "goal" ? "of-goal" : sideOf(feature);
    return [
      is === "point" && !unit && circle(at, 5 * pixel, `pin ${sideOf(feature)}`),
      !unit &&
        label !== "" &&
        (ground.size[0] > ROOMY * pixel || this.#isChosen(feature)) &&
        !(isZone && feature.owner.at(-2) === "units") &&
        caption([at[0], top], label, `caption ${look}`),
      fault && is === "point" && circle(at, PIECE * 0.8 * pixel, "alarm"),
      fault && caption([at[0], at[1] + PIECE * pixel], fault.cause.replace(/(?<=^.{44}).{2,}/, "…"), "alarm"),
    ];
  }

  /**
   * The nearest piece, or else the smallest shape that holds the point.
   * @param {Point} point
   */
  #under(point, among = this.#drawn) {
    const points = among.filter(({ feature }) => feature.is === "point");
    const near = nearest(points, point, () => NEAR * this.#camera.pixel);
    if (near) return near.feature;
    const holds = among.filter(
      ({ shape }) => shape instanceof SVGGeometryElement && shape.isPointInFill(new DOMPoint(point[0], -point[1])),
    );
    return holds.sort((a, b) => a.span - b.span)[0]?.feature;
  }

  /** @param {Point} point */
  #tap(point) {
    if (this.desk.tool) return this.desk.tool.tap(point);
    const feature = this.#under(point);
    this.desk.choose(feature?.path ?? [], { show: !!feature });
  }

  /**
   * A piece can be dragged at once. A shape must be chosen first, so that dragging over it pans the map.
   * @param {Point} point
   */
  #grab(point) {
    const { desk } = this;
    if (desk.tool) return desk.tool.grab?.(point);
    const grip = nearest(this.#grips, point, () => NEAR * this.#camera.pixel);
    if (grip) return grip.drag;
    const feature = this.#under(
      point,
      this.#drawn.filter(({ feature }) => feature.is === "point" || this.#isChosen(feature)),
    );
    if (!feature) return undefined;
    const move = carry(desk, feature, point);
    return (/** @type {Point} */ to) => {
      if (!this.#isChosen(feature)) desk.choose(feature.path, { show: true });
      move(to);
    };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { desk } = this;
    const feature =
      this.#drawn.find(({ feature }) => same(feature.path, desk.chosen))?.feature ??
      this.#drawn.find(({ feature }) => this.#isChosen(feature))?.feature;
    const arrow = ARROWS[event.key];
    if (event.key === "Enter") desk.tool?.finish?.();
    else if (feature && arrow && !feature.unit?.loose) {
      const step = desk.ground.step * (event.shiftKey ? 10 : 1);
      shift(desk, feature, [arrow[0] * step, arrow[1] * step]);
    } else if (feature && (event.key === "Delete" || event.key === "Backspace")) {
      desk.manuscript.write(
        feature.is === "point" || feature.is === "outline" ? wholeOf(feature) : feature.path,
        undefined,
      );
      desk.choose([]);
    } else return;
    event.preventDefault();
  }
}

/** @type {(feature: Feature) => Path} A unit's places go with it, but a side's own zones stand one by one. */
const wholeOf = ({ path, owner }) => (owner.length > (owner[0] === "sides" ? 2 : 0) ? owner : path);

/** @type {(feature: Feature) => string} */
const sideOf = ({ owner }) => (owner[0] !== "sides" ? "of-neither" : owner[1] === 0 ? "of-first" : "of-second");

/** @type {(feature: Feature, at: Point, pixel: number) => Piece} */
function pieceOf({ owner, label, unit }, at, pixel) {
  const { shape = "marker", heading = 0, loose } = unit ?? {};
  const [length, beam] = (SLIM.includes(shape) ? [1.15, 0.34] : [0.85, 0.85]).map((share) => share * PIECE * pixel);
  return {
    id: owner.join("."),
    label,
    shape,
    own: owner[1] === 0,
    at,
    heading,
    length,
    beam,
    state: loose ? "faded" : "ready",
  };
}

customElements.define("starshell-board", Board);
