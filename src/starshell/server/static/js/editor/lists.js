// Adding to a list of units, terrain, objectives or anything else.

/** @import { Point } from "../types" */
/** @import { Slot } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Data, Path, Schema } from "./types" */
import { bearing } from "../chart/geometry.js";
import { button, html, menu } from "../dom.js";
import { outlineOf } from "./ground.js";
import { middle } from "./places.js";
import { choices, fresh, keyFor, kindKey, needs, schemaAt } from "./schema.js";
import { outlineTool, pointTool } from "./tools.js";
import { itemsOf, plain, same, valueAt, worded } from "./values.js";

/** @type {(stem: string, others: Data[]) => string} The first of `Vosper 1`, `Vosper 2` and so on that is free. */
function freeName(stem, others) {
  const taken = others.map((other) => plain(String(other?.name)));
  let number = 1;
  while (taken.includes(plain(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

/** @type {(desk: Desk, path: Path) => Data[]} Those in that list, and in the same list of any other side. */
export const fellows = ({ manuscript }, path) =>
  path[0] === "sides"
    ? itemsOf(manuscript.data.sides).flatMap((side) => itemsOf(valueAt(side, path.slice(2))))
    : itemsOf(manuscript.read(path));

/** @type {(desk: Desk, at: Point) => number} North, east, south or west: whichever is most toward the middle. */
const inward = (desk, at) => (Math.round(bearing(at, middle(desk, true)) / 90) * 90) % 360;

/** @type {(desk: Desk) => number} Far enough for two things to be told apart. */
const aside = ({ ground }) => Math.ceil(ground.size[0] / 30 / ground.step) * ground.step;

/** @type {(desk: Desk, others: Data[], at: string) => Point} */
function freeSpot(desk, others, at) {
  const spot = middle(desk, true);
  while (others.some((other) => same(other?.[at], spot))) spot[0] += aside(desk);
  return spot;
}

/** @type {(desk: Desk, schema: Schema, item: Data, others: Data[]) => Data} A copy, a little to one side. */
export function duplicate(desk, schema, item, others) {
  const copy = structuredClone(item);
  const [at = "", outline = ""] = [keyFor(schema, "point"), keyFor(schema, "outline")];
  for (const point of [copy[at], ...itemsOf(copy[outline])]) if (Array.isArray(point)) point[0] += aside(desk);
  if (copy.name) copy.name = freeName(String(copy.name).replace(/ \d+$/, ""), [...others, { name: `${copy.name} 1` }]);
  return copy;
}

/** @param {Slot} slot */
export function adder({ desk, schema: { items = {}, maxItems = Infinity }, path, label }) {
  const { manuscript, adding } = desk;
  const [key, at, outline] = [kindKey(items), keyFor(items, "point"), keyFor(items, "outline")];
  const turns = keyFor(items, "heading");
  const options = (key && choices(schemaAt(items, [key]), manuscript.tables)) || [];
  const kinds = menu(options, { "aria-label": `Kind to add to ${label.toLowerCase()}` }, adding.get(String(path)));
  kinds.onchange = () => {
    adding.set(String(path), kinds.value);
    // The new kind may be drawn another way.
    if (outline) desk.take(null);
  };

  /** @param {string} kind Its key is shorter than its name, unless it was made from the name. */
  const stemOf = (kind) => options.find(([each, name]) => each === kind && plain(name) === kind)?.[1] ?? worded(kind);

  /** @param {Data} more */
  function add(more, { opens = true } = {}) {
    const others = itemsOf(manuscript.read(path));
    const item = {
      ...fresh(items, manuscript.tables),
      ...(key && { [key]: adding.get(String(path)) ?? kinds.value }),
      ...more,
    };
    if (needs(items).includes("name")) item.name = freeName(key ? stemOf(item[key]) : label, fellows(desk, path));
    if (at && item[at] && turns && turns in item) item[turns] = inward(desk, item[at]);
    manuscript.write([...path, others.length], item);
    if (opens) desk.choose([...path, others.length], { show: true });
    if (others.length + 1 >= maxItems) desk.take(null);
  }

  const place = (/** @type {string} */ at) =>
    pointTool(desk, "Tap where each one goes.", (point) => add({ [at]: point }, { opens: false }));
  const typed = () => ({
    ...(outline && { [outline]: outlineOf(middle(desk, false)) }),
    // With no zone that it could start in, it needs a point.
    ...(at && !keyFor(items, "start") && { [at]: freeSpot(desk, fellows(desk, path), at) }),
  });
  const width = () => schemaAt(items, [key ?? ""])["x-strips"]?.[kinds.value];
  const what = label.toLowerCase();
  return html(
    "div",
    { class: "adder" },
    key && kinds,
    outline &&
      button("Draw", () => desk.take(outlineTool(desk, (drawn) => add({ [outline]: drawn }), width())), {
        "aria-label": `Draw ${what}`,
      }),
    at && button("Place", () => desk.take(place(at)), { "aria-label": `Place ${what}` }),
    button("Add", () => add(typed()), { "aria-label": `Add to ${what}` }),
  );
}
