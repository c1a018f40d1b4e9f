// What the server sends. The Python structs of the same names are the authority.

export type Point = [number, number];
export type Mark = "published" | "reported" | "reading" | "house";

export interface Term {
  value: number;
  words: string;
  clause: string;
  mark: Mark;
}
export interface Ruling {
  kind: "ruling";
  title: string;
  terms: Term[];
}
export interface Throw {
  kind: "throw";
  title: string;
  sides: number;
  faces: number[];
  mark: Mark | null;
}
export type Working = (Ruling | Throw)[];
export interface Report {
  turn: number;
  text: string;
  clause?: string;
  tone?: string;
  working?: Working;
  flash?: Point[];
}

export interface Course {
  gait: string;
  turns: number[];
}
export type Value = string | number | Point | Course;
export type Values = Record<string, Value>;
export interface Order {
  prompt: string;
  values: Values;
}
export interface Option {
  id: string;
  label: string;
  barred?: string;
  clause?: string;
}
export interface Gait extends Option {
  legs: number;
  pivot: boolean;
}
interface Asked {
  id: string;
  label: string;
  clause: string;
  unit?: string;
  group?: string;
  when?: Record<string, string[]>;
}
export interface Choice extends Asked {
  kind: "choice" | "piece" | "place";
  places?: Record<string, [at: Point, cost: number]>;
  options: Option[];
  default: string;
  by_tap?: boolean;
}
export interface Amount extends Asked {
  kind: "number";
  least: number;
  most: number;
  step?: number;
  is_distance?: boolean;
  default: number;
}
export interface Spot extends Asked {
  kind: "point";
  corners: [Point, Point];
  default: Point;
}
export interface Heading extends Asked {
  kind: "heading";
  default: number;
}
export interface Path extends Asked {
  kind: "path";
  start: Point;
  heading: number;
  leg: number;
  gaits: Gait[];
  most_turn: number;
  default: Course;
}
export interface Arc extends Asked {
  kind: "arc";
  start: Point;
  heading: number;
  per_knot: number;
  least: number;
  most: number;
  most_turn: number;
  default: [knots: number, turn: number];
}
export type Input = Choice | Amount | Spot | Heading | Path | Arc;
export interface Prompt {
  id: string;
  title: string;
  verb: string;
  hint: string;
  inputs: Input[];
}

export interface Piece {
  id: string;
  label: string;
  shape:
    | "boat"
    | "ship"
    | "merchant"
    | "marker"
    | "torpedo"
    | "submarine"
    | "hovercraft"
    | "suit"
    | "aircraft"
    | "mine";
  level?: "air" | "undersea" | "deep";
  own: boolean;
  at: Point;
  heading: number;
  length: number;
  beam: number;
  state: string;
  burning?: boolean;
  moved?: [x: number, y: number, heading: number][];
}
export interface Area {
  kind: string;
  outline?: Point[];
  centre?: Point;
  radius?: number;
  label?: string;
}
export interface Track {
  kind: string;
  points: Point[];
}
export interface Fact {
  label: string;
  text: string;
  mark?: Mark;
  working?: Working;
  alarm?: boolean;
}
export interface Card {
  piece: string;
  title: string;
  subtitle: string;
  own: boolean;
  note?: string;
  gauges?: { label: string; value: number; full: number; mark: Mark }[];
  facts?: Fact[];
  systems?: [name: string, works: boolean][];
}
export interface Drawing {
  hexes?: Record<string, Point[]>;
  areas: Area[];
  tracks: Track[];
  pieces: Piece[];
}
export interface Scene extends Drawing {
  width: number;
  depth: number;
  measure: string;
  other_measure: [name: string, factor: number] | null;
  ruled: boolean;
  focus: [Point, Point] | null;
  moment: number;
  status: Fact[];
  briefing: string;
  objectives: string[];
  cards: Card[];
}
export interface Forecast {
  text: string;
  clause: string;
  chance?: number;
  working?: Working;
  warning?: boolean;
  unit?: string;
}
export interface Shortcut {
  label: string;
  values: Values;
  sends?: boolean;
  unit?: string;
}
export interface Grip {
  input: string;
  origin: Point;
  heading: number;
  radius?: number;
  scale?: number;
  offset?: number;
  piece?: string;
}
export interface Preview extends Drawing {
  grips: Grip[];
  forecasts: Forecast[];
  shortcuts: Shortcut[];
}

export interface View {
  title: string;
  side: string;
  sides: Record<string, string>;
  house_rules: { key: string; value: unknown; was: unknown }[];
  seed_hash: string;
  seed: string | null;
  turn: number;
  waiting_for: string[];
  scene: Scene;
  prompt: Prompt | null;
  result: { winner: string | null; reason: string; scores: Record<string, Ruling> } | null;
  log: Report[];
  log_start: number;
}
export interface Listing {
  name: string;
  title: string;
  summary: string;
  teaches: boolean;
  sides: Record<string, string>;
  bots: string[];
}
export interface Seating {
  game: string;
  side: string;
  bots: Record<string, string>;
  empty: string[];
}
export interface Offer {
  game: string;
  title: string;
  side: string;
  side_name: string;
}
