// What can be dragged on the chart to answer a prompt: a ghost to steer, a point to place, a heading to swing.

/** @import { Draft } from "../draft.js" */
/** @import { Heading, Path, Piece, Point, Spot } from "../types" */
import { svg } from "../dom.js";
import { ahead, bearing, between, plot, pointBow, steer } from "./geometry.js";
import { circle, hull, trace } from "./shapes.js";

/** @typedef {{ at: Point, reach: number, shape: SVGElement, drag: (to: Point) => void }} Handle */

/** In pixels. */
const [KNOB, FINGER, STALK] = [6, 18, 26];

/**
 * @param {Draft} draft
 * @param {Piece[]} pieces
 * @param {number} pixel
 * @returns {Handle[]}
 */
export function handlesOf(draft, pieces, pixel) {
  const { inputs, path } = draft;

  /**
   * A knob on a stalk.
   * @type {(from: Point, heading: number, length: number, drag: Handle["drag"]) => Handle}
   */
  function knob(from, heading, length, drag) {
    const at = ahead(from, heading, length);
    const shape = svg(
      "g",
      { class: "knob" },
      svg("polyline", { points: trace([from, at]) }),
      circle(at, KNOB * pixel, ""),
    );
    return { at, reach: FINGER * pixel, shape, drag };
  }

  /** @type {(input: Path, piece: Piece) => Handle[]} */
  function ghost(input, piece) {
    const { points, at, heading, course } = plot(input, draft.get(input));
    const shape = svg(
      "g",
      { class: "plan" },
      svg("polyline", { points: trace(points), class: "track course" }),
      ...points.slice(1, -1).map((stop) => circle(stop, 2.5 * pixel, "stop")),
      svg("g", { class: "ghost", transform: `translate(${at[0]} ${-at[1]}) rotate(${heading})` }, hull(piece)),
    );
    const reach = Math.max(piece.length / 2, FINGER * pixel);
    const body = { at, reach, shape, drag: (/** @type {Point} */ to) => draft.set({ [input.id]: steer(input, to) }) };
    if (course.turns.length === 0 || input.most_turn === 0) return [body];
    const swing = (/** @type {Point} */ to) => draft.set({ [input.id]: pointBow(input, course, to) });
    return [body, knob(at, heading, piece.length / 2 + STALK * pixel, swing)];
  }

  /** @type {(input: Spot) => Handle} */
  function ring(input) {
    const [[west, south], [east, north]] = input.corners;
    const at = draft.get(input);
    const drag = (/** @type {Point} */ [x, y]) =>
      draft.set({ [input.id]: [between(Math.round(x), west, east), between(Math.round(y), south, north)] });
    return { at, reach: FINGER * pixel, shape: circle(at, FINGER * pixel, "spot"), drag };
  }

  /** @type {(input: Heading, piece: Piece) => Handle} */
  function pointer(input, piece) {
    const from = path && path.unit === input.unit ? plot(path, draft.get(path)).at : piece.at;
    const length = piece.length / 2 + (path ? 3 : 1) * STALK * pixel;
    return knob(from, draft.get(input), length, (to) => draft.set({ [input.id]: Math.round(bearing(from, to)) }));
  }

  return inputs.flatMap((input) => {
    const piece = pieces.find(({ id }) => id === input.unit);
    if (input.kind === "point") return [ring(input)];
    if (input.kind === "path" && piece) return ghost(input, piece);
    return input.kind === "heading" && piece ? [pointer(input, piece)] : [];
  });
}
