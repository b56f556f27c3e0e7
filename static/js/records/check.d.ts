// Made from webapp/web/records/check.py by tests/record_types.py.

export type FileText = {
  text: string;
  kind: "maze" | "config" | null;
};

export type CheckResult = {
  valid: boolean;
  verdict: string;
  width: number;
  height: number;
  loops: number;
  dead_ends: number;
  path: string;
  causes: Array<{ kind: string; message: string; }>;
  faults: Array<{ kind: string; message: string; detail: string; cells: Array<[number, number]>; span: { line: number; column: number; length: number; } | null; count: number; }>;
  rules: Array<{ kind: string; title: string; state: "passed" | "failed" | "not judged"; }>;
  warnings: Array<string>;
  params: Record<string, string>;
  rows: Array<string>;
  row_lines: Array<number>;
  entry: [number, number] | null;
  exit: [number, number] | null;
  svg: string;
  shading: import("./packing.js").Packed;
  stored_route: import("./packing.js").Packed;
  loop: import("./packing.js").Packed;
  search: import("./search.js").PackedSearch | null;
};
