import { describe, expect, test } from "vitest";
import { explain } from "../explain";
import { type ChartSource, readChart } from "./read-chart";
import type { Dimension } from "./read-heading";
import { readTyped } from "./read-typed";
import { sizeKey } from "./size-key";
import { type Body, suggestSize } from "./suggest-size";

/** Cells are separated by `|`, and an empty one is left out. */
function chart(
  sizes: string,
  columns: Record<string, string>,
  more = {},
  unit = "in",
): ChartSource {
  const measurements = Object.entries(columns).map(([type, cells]) => ({
    type,
    values: cells.split("|").flatMap((cell, index) => {
      const size = sizes.split("|")[index]!;
      const typed = Number(cell) || cell;
      if (!cell) return [];
      return unit === "cm"
        ? { size, inches: "converted", centimetres: typed }
        : { size, inches: typed };
    }),
  }));
  return { measurements, ...more };
}

const SML = "S|M|L";
const Length = "28|29|30";
const said = (measurementBasis: string) => ({ measurementBasis });
const CHARTS = {
  shirt: chart(SML, { Chest: "38|40|42", Length }),
  trousers: chart("30|32|34", { Waist: "30|32|34", Hip: "38|40|42", Length }),
  kurti: chart(SML, { Bust: "36|38|40", Hip: "40|42|44", Length }),
  ranges: chart(SML, { Chest: "35–37|38–40|40–42" }),
  "body, as stated": chart(SML, { Chest: "38|40|42", Length }, said("body")),
  "flat, as stated": chart(SML, { Chest: "19|20|21" }, said("flat")),
  "flat, by its heading": chart(SML, { "1/2 Chest": "19|20|21" }),
  "pit to pit": chart(SML, { "Pit to pit": "19|20|21" }),
  "both bases": chart(SML, { "Garment chest": "44|46|48", "To fit chest": "36|38|40" }),
  "a tailor's": chart(SML, { Body: "38|40|42", Long: Length }),
  Bangla: chart("৩৮|৪০|৪২", { "বুকের মাপ (ইঞ্চি)": "৪০|৪২|৪৪½", লম্বা: "৩৮|৪০|৪২" }),
  centimetres: chart(SML, { Chest: "96|102|108", Length: "70|72|74" }, {}, "cm"),
  "cm in a heading": chart(SML, { "Chest (cm)": "96|102|108", Length }),
  "out of order": chart("L|S|M", { Chest: "42|38|40", Length }),
  "words for one size": chart("S|M|Custom", { Chest: "38|40|Ask us", Length }),
  elastic: chart("S|M", { Waist: "26–30|30–34", Length: "37|38" }, said("garment")),
  ages: chart("2-3Y|3-4Y|6-7Y", { Length: "18|20|22" }),
  months: chart("0-3M|3-6 months|18M-2Y", { Length: "14|15|18" }),
  "Bangla ages": chart("২-৩ বছর|৪-৫ বছর", { লম্বা: "18|20" }),
  heights: chart("2-3Y|4-5Y", { Height: "92–98|104–110" }, {}, "cm"),
  "an age column": chart("20|22", { Age: "2–3|4–5", Chest: "24|26", Length: "20|22" }, {}),
};

describe("a suggestion", () => {
  test.each<[keyof typeof CHARTS, Body, string | undefined]>([
    ["shirt", { chest: 38 }, "fits M"],
    ["shirt", { chest: 37.5 }, "fits M"],
    ["shirt", { chest: 39 }, "between M L"],
    ["shirt", { chest: 40 }, "fits L"],
    ["shirt", { chest: 40.5 }, "over L"],
    ["shirt", { chest: 32 }, "fits S"],
    ["shirt", { chest: 31 }, "under S"],
    ["shirt", { waist: 32 }, undefined],
    ["trousers", { waist: 32 }, "fits 32"],
    ["trousers", { waist: 33 }, "between 32 34"],
    ["trousers", { waist: 30, hip: 40 }, "fits 34"],
    ["trousers", { waist: 30, hip: 43 }, "over 34"],
    ["kurti", { chest: 34, hip: 40 }, "fits M"],
    ["kurti", { hip: 38 }, undefined],
    ["ranges", { chest: 39 }, "fits M"],
    ["ranges", { chest: 37.5 }, "between S M"],
    ["ranges", { chest: 40 }, "between M L"],
    ["ranges", { chest: 42 }, "fits L"],
    ["ranges", { chest: 33 }, "under S"],
    ["body, as stated", { chest: 38 }, "fits S"],
    ["flat, as stated", { chest: 38 }, "fits M"],
    ["flat, by its heading", { chest: 38 }, "fits M"],
    ["pit to pit", { chest: 38 }, "fits M"],
    ["both bases", { chest: 38 }, "fits M"],
    ["a tailor's", { chest: 38 }, "fits M"],
    ["Bangla", { chest: 42.5 }, "fits ৪২"],
    ["centimetres", { chest: 38 }, "fits M"],
    ["cm in a heading", { chest: 38 }, "fits M"],
    ["out of order", { chest: 39 }, "between M L"],
    ["words for one size", { chest: 44 }, "over M"],
    ["elastic", { waist: 28 }, "fits S"],
    ["ages", { age: 2.5 }, "fits 2-3Y"],
    ["ages", { age: 3 }, "between 2-3Y 3-4Y"],
    ["ages", { age: 5 }, "between 3-4Y 6-7Y"],
    ["ages", { age: 1 }, "under 2-3Y"],
    ["ages", { age: 9 }, "over 6-7Y"],
    ["months", { age: 4 / 12 }, "fits 3-6 months"],
    ["months", { age: 1.75 }, "fits 18M-2Y"],
    ["Bangla ages", { age: 4 }, "fits ৪-৫ বছর"],
    ["heights", { height: 106 / 2.54, age: 2 }, "fits 4-5Y"],
    ["heights", { age: 2 }, "fits 2-3Y"],
    ["an age column", { age: 4 }, "fits 22"],
    ["an age column", { chest: 22 }, "fits 20"],
  ])("from the chart %s, for %o, is %s", (name, body, expected) => {
    const found = suggestSize(readChart(CHARTS[name])!, body);
    expect(found && [found.kind, found.smaller, found.size].filter(Boolean).join(" ")).toBe(
      expected,
    );
  });

  test("goes by the usual size only while there are no measurements", () => {
    const shirt = readChart(CHARTS.shirt)!;
    expect(suggestSize(shirt, {}, "S")).toMatchObject({ kind: "usual", size: "S" });
    expect(suggestSize(shirt, { chest: 40 }, "S")).toMatchObject({ kind: "fits", size: "L" });
  });

  test("says why in the shopper's unit and language, and where it will be loose", () => {
    const trousers = readChart(CHARTS.trousers)!;
    const found = suggestSize(trousers, { waist: 30, hip: 40 })!;
    expect(explain(found, trousers, "in", "en")).toEqual({
      rows: [
        [
          "Waist 30 in",
          "34 measures 34 in around. That leaves 4 in of room. It will be loose here.",
        ],
        ["Hip 40 in", "34 measures 42 in around. That leaves 2 in of room."],
      ],
      remarks: ["We take the chart's figures to be those of the garment itself."],
    });
    expect(explain(found, trousers, "cm", "bn").rows[0]![0]).toBe("কোমর ৭৬.২ সেমি");
  });
});

test.each<[string, ChartSource]>([
  ["one size", chart("One Size", { Chest: "44", Length: "40" })],
  ["lengths only", chart(SML, { Length })],
  ["figures that may be the body's or the garment's", chart(SML, { Chest: "38|40|42" })],
  ["a note on the body", { ...CHARTS.shirt, measurementNote: "These are body measurements." }],
  ["figures that may be half-widths or a child's", chart(SML, { Chest: "19|20|21", Length })],
  ["a child's half-widths", chart("20|22", { Chest: "12|13", Length: "18|20" })],
  ["centimetres typed as inches", chart(SML, { Chest: "96|102|108", Length })],
  ["a gap in the chest", chart(SML, { Bust: "36||40", Hip: "40|42|44", Length })],
  [
    "figures that disagree on the order",
    chart(SML, { Chest: "38|42|40", Hip: "38|40|46", Length }),
  ],
  ["the same figure for every size", chart(SML, { Chest: "40|40|40", Length })],
  [
    "other measurements",
    chart(SML, { "Waist to hem": "30|32|34", "Under bust": "30|32|34", Length }),
  ],
  ["only words", chart(SML, { Chest: "Slim|Regular|Roomy", Length })],
])("a chart with %s supports no suggestion", (_, source) => {
  expect(readChart(source)).toBeUndefined();
});

test("a child's chart is never asked about an adult", () => {
  const frock = chart(SML, { Chest: "22|24|26" }, said("garment"));
  const wearers = [frock, CHARTS.ages, CHARTS.shirt].map((one) => readChart(one)!.wearer);
  expect(wearers).toEqual(["child", "child", "adult"]);
});

test.each<[string, Dimension, "in" | "cm", number | undefined]>([
  [" ৩৮.৫ ", "chest", "in", 38.5],
  ['38½"', "chest", "cm", 38.5],
  ["38,5 Inches", "chest", "in", 38.5],
  ["101.6", "chest", "cm", 40],
  ["১০১.৬ সেমি", "chest", "in", 40],
  ["5'6\"", "height", "cm", 66],
  ["৫ ফুট ৬ ইঞ্চি", "height", "in", 66],
  ["9 months", "age", "in", 0.75],
  ["৪ বছর", "age", "cm", 4],
  ["96", "chest", "in", undefined],
  ["38", "chest", "cm", undefined],
  ["38-40", "chest", "in", undefined],
  ["-38", "chest", "in", undefined],
  ["big", "chest", "in", undefined],
  ["40", "age", "in", undefined],
])("%s typed as the %s in %s is %s", (typed, dimension, unit, expected) => {
  const wearer = dimension === "age" ? "child" : "adult";
  expect(readTyped(typed, dimension, { unit, wearer })).toEqual(
    expected && expect.closeTo(expected),
  );
});

test("spellings of a size match, and different sizes do not", () => {
  const same = ["XXL", "2XL", "xx-large", "2 xl"];
  expect(new Set(same.map(sizeKey)).size).toBe(1);
  expect(sizeKey("২–৩ Y")).toBe(sizeKey("2-3y"));
  expect(new Set(["L", "XL", "XXL", "XS", "2-3Y", "23Y"].map(sizeKey)).size).toBe(6);
});
