import { expect, test } from "vitest";
import { mergeEdits } from "./merge-edits";

const line = (sizeId, quantity) => ({ sizeId, name: `Size ${sizeId}`, quantity });

test("changes to other fields and other items are all kept", () => {
  const base = { name: "A", note: "", lines: [line(1, 1), line(2, 1)], pictures: ["a", "b"] };
  const mine = { ...base, name: "B", lines: [line(1, 2), line(2, 1)], pictures: ["b", "a"] };
  const theirs = { ...base, note: "N", lines: [line(1, 1), line(3, 1)], pictures: ["a", "b", "c"] };
  expect(mergeEdits({ base, mine, theirs }, "mine")).toEqual({
    merged: { name: "B", note: "N", lines: [line(1, 2), line(3, 1)], pictures: ["b", "a", "c"] },
    clashes: [],
  });
});

test.each([
  ["two values for one field", "a", "b", "c"],
  ["an item that one removed and the other changed", [line(1, 1)], [], [line(1, 2)]],
  ["an item that both added", [], [line(1, 1)], [line(1, 2)]],
  ["two orders for one list", [1, 2, 3], [2, 1, 3], [1, 3, 2]],
])("%s is a clash, which either side can win", (_what, base, mine, theirs) => {
  for (const [side, merged] of [
    ["mine", mine],
    ["theirs", theirs],
  ] as const) {
    const result = mergeEdits<unknown>({ base, mine, theirs }, side);
    expect(result.merged).toEqual(merged);
    expect(result.clashes).toHaveLength(1);
  }
});

test("the same change by both is no clash", () => {
  const versions = { base: { price: 1 }, mine: { price: 2 }, theirs: { price: 2 } };
  expect(mergeEdits(versions, "mine")).toEqual({ merged: { price: 2 }, clashes: [] });
});
