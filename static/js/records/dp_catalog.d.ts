// Made from webapp/web/records/dp_catalog.py by tests/record_types.py.

export type Entry = {
  title: string;
  fields: Record<string, "number" | "text" | "array" | "grid">;
  examples: Record<string, Array<[string, Record<string, string>]>>;
  layouts: Array<string>;
  views: Array<string>;
};
