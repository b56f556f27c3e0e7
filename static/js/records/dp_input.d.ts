// Made from webapp/web/records/dp_input.py by tests/record_types.py.

export type GridRecord = {
  shape: "grid";
  name: string | null;
  cells: import("./packing.js").Packed;
  faces: Record<string, [string, "" | "obstacle" | "old"]>;
  centred: boolean;
  toggles: boolean;
};

export type Strip = {
  name: string;
  kind: "number" | "text" | "array" | "grid";
  slot: string;
  items: Array<string>;
  axis: 0 | 1;
};

export type StripsRecord = {
  shape: "strips";
  strips: Array<Strip>;
  row_labels: Array<string>;
  column_labels: Array<string> | null;
};
