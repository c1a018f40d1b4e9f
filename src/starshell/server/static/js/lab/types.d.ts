// What the lab's routes take and give. They mirror server/routes/lab.py and server/runs.py.

export interface Knob {
  key: string;
  value: unknown;
  choices: string[];
}

export interface Subject {
  title: string;
  sides: Record<string, string>;
  bots: string[];
  knobs: Knob[];
  most_games: number;
}

export interface Request {
  scenario: string;
  games: number;
  seed: number;
  bots: string[];
  house: string[];
  vary: string | null;
}

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

export interface Findings {
  heading: string;
  notes: string[];
  verdict: string[];
  tables: Table[];
}

export interface Progress {
  id: string;
  request: Request;
  title: string;
  state: "playing" | "drawing" | "done";
  played: number;
  asked: number;
  trouble: string;
  findings: Findings | null;
  examples: [value: string, seeds: Record<string, number>][];
  plots: string[];
}
