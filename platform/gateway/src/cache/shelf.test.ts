import { expect, test } from "vitest";
import { Shelf } from "./shelf";

/** It has room for 100 values, of which 90 can be regulars. */
function openShelf() {
  const clock = { now: 0 };
  const shelf = new Shelf<string>(1000, () => clock.now);
  const keys = (name: string, count: number) => Array.from({ length: count }, (_, at) => name + at);
  function visit(some: string[], times = 1) {
    for (const key of some) {
      for (let time = 0; time < times; time++) if (!shelf.use(key)) shelf.set(key, key, 10);
      expect(shelf.bytes).toBeLessThanOrEqual(1000);
    }
  }
  const held = (some: string[]) => some.filter((key) => shelf.peek(key));
  return { clock, shelf, keys, visit, held };
}

test.each([1, 2, 5])("junk that is asked for %i times pushes out nothing in use", (times) => {
  const { keys, visit, held } = openShelf();
  const used = keys("page", 80);
  visit([...used, ...used]);
  visit(keys("junk", 1000), times);
  expect(held(used)).toEqual(used);
});

test("regulars give way once they are out of use, or were all demoted", () => {
  const { clock, shelf, keys, visit, held } = openShelf();
  visit(keys("old", 90), 2);
  clock.now += 10 * 60_000;
  visit(keys("new", 90), 2);
  expect(held(keys("new", 90))).toHaveLength(90);

  shelf.demoteAll();
  visit(keys("next", 90), 2);
  expect(held(keys("next", 90))).toHaveLength(90);
});

test("a value that grows is counted again, and a huge one is not kept", () => {
  const { shelf, keys, visit, held } = openShelf();
  visit(keys("page", 100), 2);
  shelf.set("page50", "grown", 90);
  expect([shelf.bytes, shelf.peek("page50")]).toEqual([1000, "grown"]);
  expect(held(keys("page", 100))).toHaveLength(92);

  shelf.set("page50", "huge", 500);
  expect([shelf.bytes, shelf.peek("page50")]).toEqual([910, undefined]);
});
