// Adding to a list of units, terrain, objectives or anything else.

/** @import { Slot } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Data, Schema } from "./types" */
import { button, html, menu } from "../dom.js";
import { middle } from "./controls.js";
import { outlineOf } from "./ground.js";
import { choices, fresh, keyFor, kindKey, needs, schemaAt } from "./schema.js";
import { outlineTool, pointTool } from "./tools.js";
import { listed, plain, words } from "./values.js";

/** @type {(stem: string, others: Data[]) => string} The first of `Vosper 1`, `Vosper 2` and so on that is free. */
function freeName(stem, others) {
  const taken = others.map((other) => plain(String(other?.name)));
  let number = 1;
  while (taken.includes(plain(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

/** @type {(desk: Desk, schema: Schema, item: Data, others: Data[]) => Data} A copy, a little to one side. */
export function duplicate({ ground }, schema, item, others) {
  const copy = structuredClone(item);
  const [at = "", outline = ""] = [keyFor(schema, "point"), keyFor(schema, "outline")];
  const aside = Math.ceil(ground.size[0] / 30 / ground.step) * ground.step;
  for (const point of [copy[at], ...listed(copy[outline])]) if (Array.isArray(point)) point[0] += aside;
  if (copy.name) copy.name = freeName(String(copy.name).replace(/ \d+$/, ""), [...others, { name: `${copy.name} 1` }]);
  return copy;
}

/** @param {Slot} slot */
export function adder({ desk, schema: { items = {}, maxItems = Infinity }, path, label }) {
  const { manuscript, adding } = desk;
  const [key, at, outline] = [kindKey(items), keyFor(items, "point"), keyFor(items, "outline")];
  const options = (key && choices(schemaAt(items, [key]), manuscript.tables)) || [];
  const kinds = menu(options, { "aria-label": `Kind to add to ${label.toLowerCase()}` }, adding.get(String(path)));
  kinds.onchange = () => {
    adding.set(String(path), kinds.value);
    // The new kind may be drawn another way.
    if (outline) desk.take(null);
  };

  /** @param {Data} more */
  function add(more, { opens = true } = {}) {
    const others = listed(manuscript.read(path));
    const item = {
      ...fresh(items, manuscript.tables),
      ...(key && { [key]: adding.get(String(path)) ?? kinds.value }),
      ...more,
    };
    if (needs(items).includes("name")) item.name = freeName(key ? words(item[key]) : label, others);
    manuscript.write([...path, others.length], item);
    if (opens) desk.choose([...path, others.length], { show: true });
    if (others.length + 1 >= maxItems) desk.take(null);
  }

  const place = (/** @type {string} */ at) =>
    pointTool(desk, "Tap where each one goes.", (point) => add({ [at]: point }, { opens: false }));
  const typed = () => ({
    ...(outline && { [outline]: outlineOf(middle(desk, false)) }),
    ...(at && needs(items).includes(at) && { [at]: middle(desk, true) }),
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
