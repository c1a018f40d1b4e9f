// The controls for what lies on the map: a point, a zone, an outline, or the hexes themselves.

/** @import { Child } from "../dom.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Data } from "./types" */
import { hexShapes } from "../chart/shapes.js";
import { button, html, svg } from "../dom.js";
import { chooser, number, part, rows, smallButton } from "./controls.js";
import { Hexes } from "./ground.js";
import { ZONES } from "./schema.js";
import { outlineTool, paintTool, pointTool, zoneTool } from "./tools.js";
import { itemsOf, worded } from "./values.js";

/** @type {(slot: Slot) => Child[] | undefined} None, if it is not on the map. */
export function placeControls(slot) {
  const is = slot.schema["x-is"] ?? "";
  if (is === "hex-map") return hexMap(slot);
  return is === "point" || is === "outline" || ZONES.includes(is) ? place(slot) : undefined;
}

/** @type {(slot: Slot) => Child[]} */
function coordinates(slot) {
  const { ground } = slot.desk;
  if (!(ground instanceof Hexes)) return ["east", "north"].map((axis, key) => number(part(slot, key, axis)));
  return ["column", "row"].map((axis, key) => {
    const half = part(slot, key, axis);
    return chooser(half, ground.choices(key, slot.desk.manuscript.read(half.path)));
  });
}

/** @type {(slot: Slot) => Child[]} It is drawn on the map, or typed. */
function place(slot) {
  const { desk, schema, path, label } = slot;
  const [is, value] = [schema["x-is"], desk.manuscript.read(path)];
  /** @param {Data} drawn */
  const put = (drawn) => {
    desk.take(null);
    desk.manuscript.write(path, drawn);
    desk.choose(path);
  };
  const isPoint = is === "point";
  const tool = () =>
    isPoint ? pointTool(desk, "Tap where it goes.", put) : (is === "outline" ? outlineTool : zoneTool)(desk, put);
  const [verb, again] = isPoint ? ["Place", "Move"] : ["Draw", "Draw again"];
  const what = label.toLowerCase();
  const draw = smallButton(value ? again : `${verb} on the map`, `${verb} ${what}`, () => desk.take(tool()));
  if (value === undefined) return [draw, smallButton("Type it", `Type ${what}`, () => put(middle(desk, isPoint)))];
  if (isPoint) return [...coordinates(slot), draw];
  return is === "outline" ? [draw, outlineCorners(slot)] : [zoneCorners(slot), draw];
}

/** @param {Slot} slot */
function zoneCorners(slot) {
  const corners = ["from", "to"].map((name, key) =>
    html("div", { class: "row" }, key > 0 && html("small", {}, name), ...coordinates(part(slot, key, name))),
  );
  return html("div", { class: "rows corners" }, ...corners);
}

/** @param {Slot} slot */
function outlineCorners(slot) {
  const { desk, path } = slot;
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) => {
    desk.chosen = newState === "open" ? [...path, 0] : path;
  };
  return html(
    "details",
    { class: "corners", open: desk.chosen.length > path.length, ontoggle },
    html("summary", {}, `${itemsOf(desk.manuscript.read(path)).length} corners`),
    rows(slot, coordinates),
  );
}

/** @type {(desk: Desk, isPoint: boolean) => Data} Something to start typing from. */
export function middle({ ground: { size, nearest } }, isPoint) {
  const [low, centre, high] = [0.4, 0.5, 0.6].map((share) => nearest([size[0] * share, size[1] * share]));
  return isPoint ? centre : [low, high];
}

/** @type {(slot: Slot) => Child[]} */
function hexMap({ desk, schema, path }) {
  const hexes = new Hexes(desk.manuscript.read(path), schema);
  const most = schema["x-largest"] ?? 1;
  const sizes = Object.entries({ columns: hexes.columns, rows: hexes.rows.length });
  /** @type {Record<string, number>} */
  const wanted = {};
  const fields = sizes.map(([key, value]) => {
    const field = html("input", { type: "number", min: 1, max: most, required: true, value });
    // From the map as it was, so that typing 2 on the way to 24 wipes nothing.
    field.oninput = () => {
      wanted[key] = field.validity.valid ? field.valueAsNumber : value;
      desk.manuscript.write(path, hexes.written(wanted), { run: field, typed: true });
    };
    return html("label", { class: "row" }, worded(key), field);
  });
  const paints = Object.entries(hexes.legend).map(([sign, kind]) => {
    const paint = button(worded(kind), () => desk.take(paintTool(desk, path, sign, kind)), {
      "aria-label": `Paint ${kind}`,
    });
    paint.prepend(svg("svg", { viewBox: "-.5 -.6 1 1.2" }, ...hexShapes({ [kind]: [[0, 0]] })));
    return paint;
  });
  return [...fields, html("div", { class: "paints" }, ...paints)];
}
