// Placing, drawing and painting. Each tool works by taps alone, and by dragging too.

/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Path, Tool } from "./types" */
import { ahead, bearing, distance, turnTo } from "../chart/geometry.js";
import { Hexes, outlineOf, squared } from "./ground.js";

/** As shares of the table's width: between the corners of a freehand line, and near enough to close an outline. */
const [STRIDE, CLOSING] = [1 / 50, 1 / 100];

/** @type {(desk: Desk, prompt: string, put: (at: Point) => void) => Tool} */
export const pointTool = (desk, prompt, put) => ({ prompt, tap: (point) => put(desk.ground.nearest(point)) });

/** @type {(desk: Desk, put: (corners: Point[]) => void) => Tool} */
export function zoneTool(desk, put) {
  /** @type {Point[]} */
  let corners = [];
  /** @type {Tool} */
  const tool = {
    prompt: "Drag across the zone, or tap two opposite corners.",
    tap(point) {
      stretch(corners[0] ?? desk.ground.nearest(point), point, corners.length > 0);
      tool.release?.();
    },
    grab: (from) => (to) => stretch(desk.ground.nearest(from), to, true),
    release() {
      if (corners.length < 2) return;
      desk.take(null);
      put(squared(corners));
    },
  };
  /** @type {(from: Point, to: Point, isWhole: boolean) => void} */
  function stretch(from, to, isWhole) {
    corners = isWhole ? [from, desk.ground.nearest(to)] : [from];
    tool.sketch = (isWhole ? outlineOf(corners) : corners).map(desk.ground.onTable);
  }
  return tool;
}

/** @type {(line: Point[], width: number) => Point[]} The outline of a strip along a line. */
function widened(line, width) {
  /** @type {(points: Point[]) => Point[]} */
  const leftEdge = (points) =>
    points.map((point, place) => {
      const [before, after] = [points[place - 1], points[place + 1]];
      const heading = before ? bearing(before, point) : bearing(point, after);
      const half = after ? turnTo(heading, bearing(point, after)) / 2 : 0;
      const [x, y] = ahead(point, heading + half - 90, width / 2 / Math.max(0.5, Math.cos((half * Math.PI) / 180)));
      return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
    });
  return [...leftEdge(line), ...leftEdge(line.toReversed())];
}

/**
 * @param {Desk} desk
 * @param {(outline: Point[]) => void} put
 * @param {number} [width] Given one, it is a line that is drawn, and the outline is made round it.
 * @returns {Tool}
 */
export function outlineTool(desk, put, width) {
  const { nearest, size } = desk.ground;
  /** @type {Point[]} */
  const sketch = [];
  let [isFreehand, isHome] = [false, false];
  /** @type {(point: Point, apart: number) => void} */
  const add = (point, apart) => {
    const [corner, last] = [nearest(point), sketch.at(-1)];
    // A hand that comes round to where it began goes on a little, and would cross its own line.
    isHome ||= sketch.length > 3 && distance(corner, sketch[0]) < apart;
    if (!isHome && (!last || distance(corner, last) > apart)) sketch.push(corner);
  };
  const isEnough = () => sketch.length > (width ? 1 : 2);
  const finish = () => {
    desk.take(null);
    if (isEnough()) put(width ? widened(sketch, width) : sketch);
  };
  return {
    prompt: `Tap each corner and then Done, or draw ${width ? "along" : "round"} it in one stroke.`,
    isLine: !!width,
    sketch,
    finish,
    tap: (point) => (sketch.length > 2 && distance(point, sketch[0]) < size[0] * CLOSING ? finish() : add(point, 0)),
    grab: (from) => (to) => {
      if (sketch.length === 0) isFreehand = true;
      add(sketch.length ? to : from, size[0] * STRIDE);
    },
    release() {
      if (isFreehand && isEnough()) finish();
      isFreehand = isHome = false;
    },
  };
}

/** @type {(desk: Desk, path: Path, sign: string, kind: string) => Tool} */
export function paintTool(desk, path, sign, kind) {
  /** @type {(from: Point, to: Point, run: object) => void} */
  const stroke = (from, to, run) => {
    const { ground, manuscript } = desk;
    if (!(ground instanceof Hexes)) return;
    // A quick stroke passes over hexes in which the pointer is never seen.
    const steps = Math.ceil(distance(from, to) * 3);
    for (let step = 0; step <= steps; step++) {
      const [x, y] = ground.nearest(ahead(from, bearing(from, to), Math.min(step / 3, distance(from, to))));
      if (ground.rows[y]?.[x]) ground.rows[y][x] = sign;
    }
    manuscript.write(path, ground.written(), { run });
  };
  return {
    prompt: `Tap or drag to paint: ${kind}.`,
    tap: (point) => stroke(point, point, point),
    grab(start) {
      let from = start;
      return (to) => {
        stroke(from, to, start);
        from = to;
      };
    },
  };
}
