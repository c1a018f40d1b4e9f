import type { Fact } from "../chart/types";
import type { Mark, Ruling } from "../types";

export type Value = string | number | boolean | null;

export interface Book {
  rules: string;
  title: string;
  scenarios: Record<string, string>;
}
export interface Option {
  name: string;
  label: string;
  kind: "flag" | "whole" | "number" | "name";
  about: string;
  required: boolean;
  default: Value;
  example: Value;
  unit: string;
  unit_flag: string;
  step: number;
  measured: boolean;
  least: number | null;
  most: number | null;
  choices: [value: string | number, words: string][];
}
export interface Form {
  name: string;
  label: string;
  about: string;
  options: Option[];
}
export interface Change {
  what: string;
  clause: string;
  was: string | null;
  now: string;
}
export interface Forms {
  questions: Form[];
  house_rules: Change[];
  conditions: Record<string, Value>;
}
export interface Chance {
  name: string;
  share: number;
  exactly: string;
}
export interface Answer {
  call: { figure: string; words: string } | null;
  outcomes: Chance[];
  working: Ruling[];
  faults: { path: string[]; cause: string }[];
}

export interface Cell {
  text: string;
  mark?: Mark;
  changed?: boolean;
  ticked?: boolean;
}
export interface Grid {
  columns: string[];
  rows: Cell[][];
}
export interface Block {
  heading: string;
  clause: string;
  mark: Mark;
  note: string;
  grids: Grid[];
  wide: boolean;
}
export interface Boxes {
  label: string;
  count: number;
  ticked: number;
  each: number;
  mark: Mark | null;
}
export interface PrintedCard {
  title: string;
  subtitle: string;
  note: string;
  tracks: Boxes[];
  facts: Fact[];
  systems: Cell[];
  grids: Grid[];
  mark: Mark | null;
  wide: boolean;
}
export interface Force {
  name: string;
  turn: number | null;
  briefing: string;
  objectives: string[];
  cards: PrintedCard[];
}
export interface Sheets {
  title: string;
  rules: string;
  measures: string;
  house_rules: Change[];
  chapters: { title: string; blocks: Block[] }[];
  sides: Record<string, string>;
  force: Force | null;
}
