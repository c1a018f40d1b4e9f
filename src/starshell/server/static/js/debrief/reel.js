// One audience's chart at any moment of a battle, with the tracks that led to it.

/** @import { Piece, Point, Scene, Track } from "../types" */
/** @import { Battle } from "./types" */

/**
 * @param {Battle} battle
 * @param {string} audience
 * @param {number} now
 * @returns {Scene}
 */
export function sceneAt({ moments, parts }, audience, now) {
  const sight = moments.slice(0, now + 1).findLast(({ shown }) => shown[audience])?.shown[audience];
  const fields = Object.entries(sight?.scene ?? {});
  return /** @type {any} */ (
    Object.fromEntries(fields.map(([name, at]) => [name, Array.isArray(at) ? at.map((n) => parts[n]) : parts[at]]))
  );
}

/** @type {(a: Point, b: Point | undefined) => boolean} */
const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/**
 * Where each piece has been shown so far. A track breaks where its piece was out of sight.
 * @param {Battle} battle
 * @param {string} audience
 * @param {number} now
 */
export function tracksTo({ moments, parts }, audience, now) {
  /** @type {{ own: boolean, torpedo: boolean, points: Point[] }[]} */
  const tracks = [];
  /** @type {Map<string, Point[]>} */
  const open = new Map();
  for (const { turn, shown, rewound } of moments.slice(0, now + 1)) {
    const sight = shown[audience];
    // Deploying is not a move.
    if (!sight || !turn) continue;
    /** @type {(name: string) => any[]} */
    const all = (name) => [sight.scene[name]].flat().map((part) => parts[part]);
    const wakes = /** @type {Track[]} */ (all("tracks")).filter(({ kind }) => kind === "wake");
    for (const { id, at, own, shape, state } of /** @type {Piece[]} */ (all("pieces"))) {
      const points = open.get(id) ?? [];
      if (state === "faded") open.delete(id);
      if (state === "faded" || same(at, points.at(-1))) continue;
      if (!points.length) tracks.push({ own, torpedo: shape === "torpedo", points });
      open.set(id, points);
      const back = rewound ? points.findLastIndex((each) => same(at, each)) : -1;
      if (back >= 0) points.length = back + 1;
      else points.push(...(wakes.find((wake) => same(at, wake.points.at(-1)))?.points ?? [at]));
    }
  }
  return tracks.filter(({ points }) => points.length > 1);
}
