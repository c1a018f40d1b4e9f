// The scene's parts as SVG. The table's y runs up the screen and SVG's down it, so y changes sign here.

/** @import { Area, Piece, Point, Scene, Track } from "../types" */
import { svg } from "../dom.js";
import { measure } from "../measure.js";
import { paints } from "./paints.js";

/** @type {(x: number, y: number) => string} A head, and a rifle. */
const man = (x, y) => `M${x} ${y - 0.12}a.12.12 0 1 0 .01 0zm.04-.24h.05v.3h-.05z`;

/** Each is drawn bow up in a box one unit each way: the hull, and then what stands on it. */
const OUTLINES = {
  boat: [
    "M0-.5C.35-.36.5-.15.5.1L.42.5H-.42L-.5.1C-.5-.15-.35-.36 0-.5Z",
    "M-.24-.1h.48v.24h-.48zM-.12.28h.24v.08h-.24z",
  ],
  ship: [
    "M0-.5C.3-.4.5-.25.5 0V.3Q.45.5 0 .5Q-.45.5-.5.3V0C-.5-.25-.3-.4 0-.5Z",
    "M-.14-.3h.28v.07h-.28zM-.3-.14h.6v.2h-.6zM-.18.1h.36v.08h-.36zM-.14.3h.28v.07h-.28z",
  ],
  merchant: [
    "M0-.5Q.5-.42.5-.28V.38Q.45.5 0 .5Q-.45.5-.5.38V-.28Q-.5-.42 0-.5Z",
    "M-.26-.32h.52v.13h-.52zM-.26-.14h.52v.13h-.52zM-.36.05h.72v.14h-.72zM-.26.25h.52v.13h-.52z",
  ],
  submarine: ["M0-.5Q.5-.42.5-.2V.15L.12.42L.4.5H-.4L-.12.42L-.5.15V-.2Q-.5-.42 0-.5Z", "M-.18-.2h.36v.2h-.36z"],
  hovercraft: [
    "M0-.5Q.5-.5.5-.15V.5H-.5V-.15Q-.5-.5 0-.5Z",
    "M-.2-.25h.4v.35h-.4zM-.38.27h.28v.14h-.28zM.1.27h.28v.14h-.28z",
  ],
  suit: ["M0-.45L.22-.2H.5V.25H.28L.2.45H-.2L-.28.25H-.5V-.2H-.22Z", "M-.13-.15h.26v.26h-.26z"],
  aircraft: ["M0-.5L.08-.2L.5 0V.1L.07.05L.05.35L.2.45V.5H-.2V.45L-.05.35L-.07.05L-.5.1V0L-.08-.2Z", ""],
  mine: [
    "M0-.5L.12-.28L.35-.35L.28-.12L.5 0L.28.12L.35.35L.12.28L0 .5L-.12.28L-.35.35L-.28.12L-.5 0L-.28-.12L-.35-.35L-.12-.28Z",
    "",
  ],
  squad: ["M-.5-.5h1v1h-1z", [-0.28, 0, 0.28].map((x) => man(x, x ? 0.14 : -0.06)).join("")],
  gun: ["M-.5-.5h1v1h-1z", `M-.05-.62h.1v.6l.27.36-.08.06-.24-.3-.24.3-.08-.06.27-.36z`],
  commander: ["M0-.5A.5.5 0 1 1-.01-.5Z", "M0-.34L.09-.11L.33-.1L.14.05L.2.28L0 .15L-.2.28L-.14.05L-.33-.1L-.09-.11Z"],
  vehicle: ["M-.38-.5h.76l.12.1v.9h-1v-.9z", "M-.05-.6h.1v.45h.2v.45h-.5v-.45h.2z"],
  installation: ["M-.5-.5h1v1h-1z", "M-.32-.34h.64L.12.1V.3h-.24V.1Z"],
  flare: ["M0-.5L.09-.09L.5 0L.09.09L0 .5L-.09.09L-.5 0L-.09-.09Z", ""],
  marker: ["M0-.5L.5.5L0 .22L-.5.5Z", ""],
  torpedo: ["M0-.5L.5-.3V.5H-.5V-.3Z", ""],
};

/** @type {(points: Point[]) => string} */
export const trace = (points) => points.map(([x, y]) => `${x},${-y}`).join(" ");

/** @type {(at: Point, radius: number, kind: string) => SVGCircleElement} */
export const circle = ([x, y], r, kind) => svg("circle", { cx: x, cy: -y, r, class: kind });

/** @type {(at: Point, words: string, kind: string) => SVGTextElement} */
export const caption = ([x, y], words, kind) => svg("text", { x, y: -y, class: kind }, words);

/** @param {Piece} piece */
export function hull({ shape, length, beam }) {
  const [sides, works] = OUTLINES[shape];
  const parts = [svg("path", { d: sides, class: "hull" }), svg("path", { d: works, class: "works" })];
  return svg("g", { transform: `scale(${beam} ${length})` }, ...parts);
}

const HEX = "l.5 .2887v.5773l-.5 .2887l-.5-.2887v-.5773z";

/** @param {Record<string, Point[]>} [hexes] */
export const hexShapes = (hexes = {}) =>
  Object.entries(hexes).map(([kind, centres]) =>
    svg("path", { d: centres.map(([x, y]) => `M${x} ${-y - 0.5773}${HEX}`).join(""), class: `hexes is-${kind}` }),
  );

/** @param {Area} area */
export function areaShape({ kind, style, outline = [], more_outlines, centre, radius = 0 }) {
  const look = style ? `${kind} is-${style}` : kind;
  if (centre) return circle(centre, radius, look);
  if (!more_outlines) return svg("polygon", { points: trace(outline), class: look });
  return svg("path", { d: [outline, ...more_outlines].map((ring) => `M${trace(ring)}z`).join(""), class: look });
}

/** @param {Area} area */
export function areaCaption({ kind, outline = [], centre, radius = 0, label }) {
  if (!label) return null;
  if (centre) return caption([centre[0], centre[1] + radius], label, `caption of-${kind}`);
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const y = kind === "land" || kind === "ground" ? (Math.min(...ys) + Math.max(...ys)) / 2 : Math.max(...ys);
  return caption([(Math.min(...xs) + Math.max(...xs)) / 2, y], label, `caption of-${kind}`);
}

/** @param {Track} track */
export function trackShape({ kind, points }) {
  // A line of no length with round caps is a dot that keeps its size at any zoom.
  if (kind === "rungs")
    return svg("path", { d: points.map(([x, y]) => `M${x} ${-y}h0`).join(""), class: "track rungs" });
  return svg("polyline", { points: trace(points), class: `track ${kind}` });
}

/**
 * The table, ruled into squares with the distances written along two edges.
 * @param {Scene} scene
 */
export function tableTop({ width, depth, ruled, backdrop = "sea" }) {
  const step = [1, 2, 6, 10, 12, 30, 40, 60, 120].find((each) => Math.max(width, depth) / each <= 12) ?? width / 10;
  /** @type {(extent: number) => number[]} */
  const marks = (extent) => Array.from({ length: ruled ? Math.ceil(extent / step) - 1 : 0 }, (_, n) => (n + 1) * step);
  const lines = [...marks(width).map((x) => `M${x} 0V${-depth}`), ...marks(depth).map((y) => `M0 ${-y}H${width}`)];
  return [
    paints(),
    svg("clipPath", { id: "edge" }, svg("rect", { y: -depth, width, height: depth })),
    svg("rect", { y: -depth, width, height: depth, class: backdrop === "sea" ? "sea" : "earth" }),
    svg("path", { d: lines.join(""), class: "grid" }),
    ...marks(width).map((x, n) => caption([x, 0], `${x * measure.factor}${n ? "" : ` ${measure.name}`}`, "scale east")),
    ...marks(depth).map((y) => caption([0, y], `${y * measure.factor}`, "scale north")),
  ];
}

/**
 * Night over dry land, with a hole for each light that is burning or planned.
 * @param {Scene} scene
 * @param {Area[]} planned
 */
export function darkness({ width, depth, areas }, planned) {
  const table = { y: -depth, width, height: depth };
  const lights = [...areas, ...planned].filter(({ kind }) => ["light", "glare", "beam"].includes(kind));
  return [
    svg("mask", { id: "lights" }, svg("rect", table), ...lights.map(areaShape)),
    svg("rect", { ...table, class: "darkness", mask: "url(#lights)" }),
  ];
}

/**
 * A shot or a burst, which fades by itself.
 * @param {Point[]} points
 */
export function flash(points) {
  const parts = [svg("polyline", { points: trace(points) }), ...points.map((at) => circle(at, 0, "burst"))];
  /** @type {SVGGElement} */
  const shown = svg("g", { class: "flash", onanimationend: () => shown.remove() }, ...parts);
  return shown;
}
