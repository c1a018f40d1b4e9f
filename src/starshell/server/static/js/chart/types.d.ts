// What a side is shown. The structs of the same names in core/scene.py are the authority.

import type { Mark, Point, Values, Working } from "../types";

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
    | "mine"
    | "squad"
    | "gun"
    | "commander"
    | "vehicle"
    | "installation"
    | "flare";
  badges?: string[];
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
  style?: string;
  outline?: Point[];
  more_outlines?: Point[][];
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
  backdrop?: "sea" | "night" | "day";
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
