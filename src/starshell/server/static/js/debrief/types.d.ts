// What referee/debrief.py sends.

import type { Point, Report, View } from "../types";

export interface Cast {
  clause: string;
  what: string;
  units: string[];
  side: string;
  sides: number;
  count: number;
  faces: number[];
  how: "told" | "secret" | "by hand";
}
export interface Sight {
  scene: Record<string, number | number[]>;
  log: Report[];
}
export interface Moment {
  turn: number;
  shown: Record<string, Sight | undefined>;
  dice?: Cast[];
  rewound?: boolean;
}
export interface NearMiss {
  moment: number;
  text: string;
  between: [Point, Point];
}
export interface Battle {
  title: string;
  sides: Record<string, string>;
  audiences: string[];
  result: View["result"];
  parts: unknown[];
  moments: Moment[];
  near_misses: NearMiss[];
}
