// Made from webapp/web/records/run_play.py by tests/record_types.py.

export type RunTable = {
  name: string;
  role: "input" | "yours" | "calls" | "right" | "your-answers" | "right-answers";
  rows: Array<string>;
  columns: Array<string>;
  goes_on: boolean;
};

export type RunAccess = {
  name: string;
  value: string | null;
  cells: Array<[number, number, number]>;
};

export type RunStep = {
  kind: "call" | "line" | "test" | "loop" | "return" | "crash";
  line: number;
  value: string;
  depth: number;
  calls: Array<string>;
  variables: Record<string, string>;
  assigned: Array<string>;
  reads: Array<RunAccess>;
  writes: Array<RunAccess>;
  changes: Array<[[number, number, number], string | null]>;
  echoes: Array<[number, number, number]>;
  printed: string;
};

export type RunSource = {
  name: string;
  cell: [number, number, number];
  is_unread: boolean;
};

export type RunBlame = {
  step: number;
  is_written: boolean;
  wrong: RunAccess;
  right: RunAccess;
  sources: Array<RunSource>;
};

export type RunTrap = {
  kind: string;
  message: string;
  step: number;
  line: number;
};

export type RunRecord = {
  tables: Array<RunTable>;
  fixed: Array<[[number, number, number], string]>;
  wrong_answers: Array<[number, number, number]>;
  steps: Array<RunStep>;
  is_cut: boolean;
  opening: number;
  blame: RunBlame | null;
  traps: Array<RunTrap>;
};
