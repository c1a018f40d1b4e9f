// The structs of the same names in server/routes/editor.py, and the notes in core/hints.py, are the authority.

import type { Piece } from "../chart/types";
import type { Mark, Point } from "../types";

// biome-ignore lint/suspicious/noExplicitAny: a file that is being written may hold anything anywhere.
export type Data = any;
export type Path = (string | number)[];

export interface Schema {
  type?: string;
  const?: Data;
  enum?: string[];
  default?: Data;
  examples?: Data[];
  title?: string;
  description?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema;
  "x-needs"?: string[];
  "x-is"?:
    | "point"
    | "zone"
    | "start"
    | "goal"
    | "outline"
    | "heading"
    | "radius"
    | "leader"
    | "side"
    | "table"
    | "hex-map";
  "x-measure"?: string;
  "x-dry-land"?: boolean;
  "x-strips"?: Record<string, number>;
  "x-only-for"?: string[];
  "x-named-in"?: string;
  "x-shape"?: Piece["shape"];
  "x-shape-by"?: string;
  "x-shapes"?: Record<string, Piece["shape"]>;
  "x-legend"?: Record<string, string>;
  "x-largest"?: number;
  "x-columns"?: string[];
  "x-rows"?: string[];
}
export interface Fault {
  path: Path;
  cause: string;
}
export interface Work {
  data: Data;
  text: string;
  version: string | null;
}
export interface Kept extends Work {
  /** What it is called on the shelf, or was in its upload. */
  name: string;
  unsaved: boolean;
}
export interface Rulebook {
  schema: Schema;
  printed: Data;
  entries: Record<string, { clause: string; mark: Mark }>;
  notes: Record<string, string>;
  clubs: Record<string, Work>;
}
/** Something in a scenario that has a place on the map. */
export interface Feature {
  is: "point" | "zone" | "start" | "goal" | "outline";
  path: Path;
  /** The unit, objective or side that it belongs to. */
  owner: Path;
  /** In the scenario's own coordinates. */
  points: Point[];
  label: string;
  kind?: string;
  radius?: number;
  /** A loose one has no place of its own, and is shown in its zone or behind its leader. */
  unit?: { shape: Piece["shape"]; heading: number; turns?: Path; loose: boolean; behind?: Feature };
}
/** What the pointer does on the map, for a while, in place of choosing and moving things. */
export interface Tool {
  prompt: string;
  tap(point: Point): void;
  grab?(point: Point): (point: Point) => void;
  release?(): void;
  finish?(): void;
  /** What has been drawn so far, in the table's coordinates. */
  sketch?: Point[];
  isLine?: boolean;
}
