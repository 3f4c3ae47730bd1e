import { readMeasure } from "@poshak/admin-contracts/measure-text";
import { expect, test } from "vitest";
import { readPastedTable } from "./read-pasted-table";

test.each([
  ["৩৮.৫", 38.5],
  ["38,5", 38.5],
  ['38½"', 38.5],
  ["38 1/4 inch", 38.25],
  ["22 – 24", { from: 22, to: 24 }],
  ["22 to 24 in", { from: 22, to: 24 }],
  ["38/40", "38/40"],
  ["96 cm", "96 cm"],
  ["24-22", "24-22"],
  ["-5", "-5"],
  ["Free", "Free"],
  [" - ", undefined],
])("in inches, %s is read as %j", (typed, measure) => {
  expect(readMeasure(typed, "in")).toEqual(measure);
});

const table = {
  unit: "cm",
  measurements: [
    {
      type: "Height",
      values: [
        { size: "2-3Y", value: { from: 92, to: 98 } },
        { size: "Free size", value: 110 },
      ],
    },
    { type: "Chest", values: [{ size: "2-3Y", value: 54.5 }] },
  ],
};

test.each([
  ["down", "Size\tHeight (cm)\tChest (cm)\r\n2-3Y\t92-98\t54.5\r\nFree size\t110\t\r\n"],
  ["across", "Frocks, in cm\n\t2-3Y\tFree size\nHeight\t92-98\t110\nChest\t54,5\t-"],
  ["with commas", 'Size,Height,"Chest"\n2-3Y,92-98cm,54.5 cm\nFree size,110cm'],
])("a table is read with its sizes %s", (_, text) => {
  expect(readPastedTable(text, "in")).toEqual(table);
});

test.each(["", "Chest", "Size\tChest"])("%j is no table", (text) => {
  expect(readPastedTable(text, "in")).toBeUndefined();
});
