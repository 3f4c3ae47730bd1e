import { expect, test } from "vitest";
import { fromDhakaInput, readNumber, toDhakaInput } from "./typed-values";

test.each([
  ["1280", 1280],
  [" Tk 1,280/- ", 1280],
  ["৳১,২৮০.৫০", 1280.5],
  ["1,25,000", 125_000],
  ["+5", 5],
  ["-2", -2],
  ["", null],
  [null, null],
  ["12,50", Number.NaN],
  ["1.280", Number.NaN],
  ["1e3", Number.NaN],
  ["ten", Number.NaN],
])("the typed number %j reads as %d", (typed, value) => {
  expect(readNumber(typed, "taka")).toBe(value);
});

test.each([
  ["15%", "percent", 15],
  ["১৫ % off", "percent", 15],
  ["500 tk", "taka", 500],
  ["৫০০ টাকা", "taka", 500],
  ['42.5"', "inches", 42.5],
  ["12 pcs", "count", 12],
  ["15%", "taka", Number.NaN],
  ["Tk 15", "percent", Number.NaN],
  ["42 cm", "inches", Number.NaN],
])("%j in a field of %s reads as %d", (typed, unit, value) => {
  expect(readNumber(typed, unit)).toBe(value);
});

test("a typed time is Dhaka's", () => {
  const time = Date.UTC(2026, 2, 19, 18);
  expect(toDhakaInput(time)).toBe("2026-03-20T00:00");
  expect(fromDhakaInput("2026-03-20T00:00")).toBe(time);
  expect(fromDhakaInput("")).toBeNull();
});
