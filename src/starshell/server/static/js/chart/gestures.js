// Mouse, pen, fingers and keys, as taps, drags, pans and zooms.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "../types" */
import { distance } from "./geometry.js";

export const ZOOM = 1.4;
/** In pixels. */
const [TAP_SLOP, STEP] = [6, 80];

/** @type {Record<string, (camera: Camera) => void>} */
const KEYS = {
  ArrowLeft: (camera) => camera.pan([-STEP, 0]),
  ArrowRight: (camera) => camera.pan([STEP, 0]),
  ArrowUp: (camera) => camera.pan([0, STEP]),
  ArrowDown: (camera) => camera.pan([0, -STEP]),
  "+": (camera) => camera.zoom(ZOOM),
  "=": (camera) => camera.zoom(ZOOM),
  "-": (camera) => camera.zoom(1 / ZOOM),
};

/** @type {(camera: Camera, event: KeyboardEvent) => void} Unless the key means something where it was pressed. */
export function steerByKey(camera, event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isTaken = target instanceof Element && target.closest("input, select, dialog, [role^=tab]");
  if (isTaken || ctrlKey || metaKey || altKey || !KEYS[key]) return;
  event.preventDefault();
  KEYS[key](camera);
}

/**
 * @param {Camera} camera
 * @param {object} chart
 * @param {(point: Point) => ((point: Point) => void) | undefined} chart.grab What dragging from here does, if not pan.
 * @param {(point: Point) => void} chart.tap
 */
export function listen(camera, { grab, tap }) {
  const { screen } = camera;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{ from: Point, held: Point, drag?: (point: Point) => void, moved: boolean } | null} */
  let press = null;

  /** @type {(event: MouseEvent) => Point} */
  const place = (event) => [event.clientX, event.clientY];

  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    screen.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    const held = camera.onTable(place(event));
    press = fingers.size === 1 ? { from: place(event), held, drag: grab(held), moved: false } : null;
  });

  screen.addEventListener("pointermove", (event) => {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    const now = place(event);
    fingers.set(event.pointerId, now);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other) {
      camera.zoom(distance(now, other) / (distance(was, other) || 1), other);
    } else if (press && (press.moved || distance(now, press.from) > TAP_SLOP)) {
      press.moved = true;
      if (press.drag) press.drag(camera.onTable(now));
      else camera.hold(press.held, now);
    }
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    screen.addEventListener(ending, (event) => {
      fingers.delete(event.pointerId);
      if (ending === "pointerup" && press && !press.moved) tap(press.held);
      press = null;
    });
  }

  screen.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / 500), place(event));
  });
}
