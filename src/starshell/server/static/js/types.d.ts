// What the server sends. The Python structs of the same names are the authority.

import type { Scene } from "./chart/types";

export type * from "./chart/types";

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
export interface DiceInput extends Asked {
  kind: "dice";
  count: number;
  sides: number;
  total?: boolean;
  need?: Working;
  default: string | number;
}
export type Input = Choice | Amount | Spot | Heading | Path | Arc | DiceInput;
export interface Prompt {
  id: string;
  title: string;
  verb: string;
  hint: string;
  inputs: Input[];
}

export interface Arrangements {
  real_dice: boolean;
  models: { width: number; depth: number; measure: "cm" | "in" } | null;
  umpire: boolean;
}
export interface Model {
  piece: string;
  side: string;
  name: string;
  square: string;
  edges: [length: number, edge: string][];
  heading: number;
  level?: string;
  markers?: string[];
}
export interface Instruction {
  do: "put" | "move" | "swap" | "mark" | "take";
  model: Model;
  note?: string;
}
export interface Batch {
  number: number;
  turn: number;
  instructions: Instruction[];
}
export interface View {
  title: string;
  rules: string;
  arrangements: Arrangements;
  can_take_back: boolean;
  take_back_asked_by: string | null;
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
  layout?: { scale: string; models: Model[]; batches: Batch[] } | null;
}

export interface Neighbour {
  id: string;
  side: string;
  player: string;
  taken: boolean;
  issue: number;
  may_invite: boolean;
  may_reissue: boolean;
  units: string[];
  awaited: boolean;
}
export interface Seating {
  game: string;
  seat: string;
  side: string;
  title: string;
  sides: Record<string, string>;
  turn: number;
  waiting_for: string[];
  over: boolean;
  lines: number;
  your_move: boolean;
  due: number | null;
  senior: boolean;
  seats: Neighbour[];
  bots: Record<string, string>;
  one_device: boolean;
  deadline: number | null;
  webhook: string;
}
export interface Message {
  sender: string;
  side: string;
  text: string;
  to?: string;
}
export interface Update {
  view: View;
  seating: Seating;
  messages: Message[];
}

export interface Server {
  address: string;
  is_host: boolean;
  webhooks: string[];
  rulebooks: string[];
}
export interface Listing {
  name: string;
  rules: string;
  rules_title: string;
  title: string;
  summary: string;
  teaches: boolean;
  sides: Record<string, string>;
  bots: string[];
  house_rules: number;
}
export interface Offer {
  game: string;
  title: string;
  seat: string;
  side: string;
  side_name: string;
  team_mates: string[];
  held_by: string;
}
export interface Vacancy {
  title: string;
  side_name: string;
  players: string[];
  invitation: string;
}
export interface Hosted {
  game: string;
  title: string;
  seats: { seat: string; side_name: string; player: string }[];
}
