// Made from webapp/web/records/dp_table.py by tests/record_types.py.

export type Neighbour = {
  name: string;
  down: number;
  right: number;
  stride: string;
};

export type Case = {
  tag: string;
  formula: string;
  sentence: string;
  roles: Array<"first" | "second" | "third">;
  winner: "first" | "second" | "third" | null;
  hint: string;
  slips: Array<[string, string]>;
  rolling: string;
};

export type Working = {
  case: number;
  offsets: Array<[number, number]>;
};

export type Stop = {
  place: [number, number];
  sentence: string;
  label: string;
  picks: Array<string>;
  spans_to: [number, number] | null;
};

export type TableRecord = {
  lengths: Array<number>;
  upward: boolean;
  leftward: boolean;
  values: import("./packing.js").Packed;
  infinity: number | null;
  cases: Array<Case>;
  workings: Array<Working>;
  working_numbers: import("./packing.js").Packed;
  stops: Array<Stop>;
  conclusion: string;
};
