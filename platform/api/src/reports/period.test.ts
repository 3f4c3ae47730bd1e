import { expect, test } from "vitest";
import { grainOf, periodOf, stretchesOf, typedPeriod } from "./period";

const MARCH_FIRST = Date.parse("2028-02-29T18:00Z");

test.each([
  ["today", "2028-03-01", "2028-03-01"],
  ["7-days", "2028-02-24", "2028-03-01"],
  ["this-month", "2028-03-01", "2028-03-01"],
  ["last-month", "2028-02-01", "2028-02-29"],
  ["this-year", "2028-01-01", "2028-03-01"],
  ["last-year", "2027-01-01", "2027-12-31"],
  ["this-tax-year", "2027-07-01", "2028-03-01"],
  ["last-tax-year", "2026-07-01", "2027-06-30"],
] as const)("%s goes by the day in Dhaka", (period, from, to) => {
  expect(periodOf({ period }, MARCH_FIRST)).toEqual({ from, to });
});

test("a moment earlier it is still February, and a tax year turns in July", () => {
  expect(periodOf({}, MARCH_FIRST - 1)).toEqual({ from: "2028-02-01", to: "2028-02-29" });
  expect(periodOf({ period: "this-tax-year" }, Date.parse("2028-06-30T18:00Z")).from).toBe(
    "2028-07-01",
  );
});

test("weeks begin on Saturday, and stretches are cut to the period", () => {
  expect(stretchesOf({ from: "2026-03-12", to: "2026-03-21" }, "week")).toEqual([
    { from: "2026-03-12", to: "2026-03-13" },
    { from: "2026-03-14", to: "2026-03-20" },
    { from: "2026-03-21", to: "2026-03-21" },
  ]);
  expect(stretchesOf({ from: "2025-12-31", to: "2026-01-30" }, "month")).toEqual([
    { from: "2025-12-31", to: "2025-12-31" },
    { from: "2026-01-01", to: "2026-01-30" },
  ]);
  const grains = ["08-31", "09-01", "12-31"].map((end) =>
    grainOf({ from: "2026-07-01", to: `2026-${end}` }),
  );
  expect([...grains, grainOf({ from: "2026-06-30", to: "2026-12-31" })]).toEqual([
    "day",
    "week",
    "week",
    "month",
  ]);
});

test("days that are not real, in order and within ten years are refused", () => {
  expect(() => typedPeriod({ from: "2026-02-30" }, MARCH_FIRST)).toThrow("from: Enter a date");
  expect(() => typedPeriod({ from: "2028-03-02" }, MARCH_FIRST)).toThrow("ends before it begins");
  expect(() => typedPeriod({ from: "2017-01-01" }, MARCH_FIRST)).toThrow("ten years at most");
});
