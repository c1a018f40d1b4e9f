// What can be dragged on the map, and what dragging it changes.

/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Feature } from "./types" */
import { ahead, bearing, distance } from "../chart/geometry.js";
import { outlineOf, squared } from "./ground.js";

/** @typedef {{ at: Point, kind: string, drag: (point: Point) => void }} Grip */

/** Pixels: from a unit to the knob that turns it, and between corners that become one. */
const [KNOB, MERGING] = [38, 8];

/**
 * Each drag is one step to undo.
 * @type {(desk: Desk, feature: Feature) => (points: Point[]) => void}
 */
function reshaper({ manuscript }, { is, path }) {
  const run = {};
  return (points) => manuscript.write(path, is === "point" ? points[0] : points, { run });
}

/**
 * @param {Desk} desk
 * @param {Feature} feature
 * @param {Point} by In the scenario's coordinates.
 */
export function shift(desk, feature, [east, north], put = reshaper(desk, feature)) {
  const tidy = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;
  put(feature.points.map(([x, y]) => [tidy(x + east), tidy(y + north)]));
}

/** @type {(desk: Desk, feature: Feature, from: Point) => (to: Point) => void} Moves the whole of it. */
export function carry(desk, feature, from) {
  const [{ nearest }, put] = [desk.ground, reshaper(desk, feature)];
  if (feature.is === "point") return (to) => put([nearest(to)]);
  return (to) => shift(desk, feature, [nearest(to)[0] - nearest(from)[0], nearest(to)[1] - nearest(from)[1]], put);
}

/**
 * @param {Desk} desk
 * @param {Feature} feature
 * @param {Point} centre Where it is drawn.
 * @param {number} pixel
 * @returns {Grip[]}
 */
export function gripsOf(desk, feature, centre, pixel) {
  const [{ nearest, onTable }, { is, points, unit }, put] = [desk.ground, feature, reshaper(desk, feature)];
  if (is === "point") {
    const turns = unit?.turns;
    if (!turns) return [];
    /** @type {(to: Point) => void} */
    const drag = (to) => desk.manuscript.write(turns, (Math.round(bearing(centre, to) / 5) * 5) % 360, { run: put });
    return [{ at: ahead(centre, unit.heading, KNOB * pixel), kind: "turn", drag }];
  }
  if (is !== "outline") {
    return outlineOf(points).map((corner, place, corners) => ({
      at: onTable(corner),
      kind: "corner",
      drag: (to) => put(squared([corners[(place + 2) % 4], nearest(to)])),
    }));
  }
  /** A corner that is dropped on its neighbour goes. @type {(place: number, gone: number, to: Point) => void} */
  const bend = (place, gone, to) => {
    const others = points.toSpliced(place, gone);
    const neighbours = [others.at(place - 1), others[place % others.length]];
    const isMerged = others.length > 2 && neighbours.some((corner) => corner && distance(corner, to) < MERGING * pixel);
    put(isMerged ? others : others.toSpliced(place, 0, nearest(to)));
  };
  return points.flatMap((corner, place) => {
    const next = points[(place + 1) % points.length];
    /** @type {Grip[]} */
    const grips = [
      { at: corner, kind: "corner", drag: (to) => bend(place, 1, to) },
      {
        at: [(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2],
        kind: "between",
        drag: (to) => bend(place + 1, 0, to),
      },
    ];
    return grips.slice(0, distance(corner, next) > KNOB * pixel ? 2 : 1);
  });
}
