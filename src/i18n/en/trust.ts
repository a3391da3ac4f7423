export const trust = {
  trust: {
    name: "Name",
    table: "Table",
    value: "Value",
    inShort: "In short",
    columns: "Columns",
    purpose: "What it is for",
    kind: "What it is",
    when: "When it is stored",
    kept: "How long",
  },
};
