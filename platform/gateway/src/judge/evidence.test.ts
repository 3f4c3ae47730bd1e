import { expect, test } from "vitest";
import { assess } from "./evidence";
import { networkOf } from "./network";

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** How many of 200 canaries are ended, if each is looked at after every failure. */
function endedOf(ownShare: number, otherShare: number, visitors: number) {
  const random = seeded(7);
  const witness = (share: number) => ({
    servedAt: 0,
    ranAt: 0,
    loadedAt: 0,
    reportedAt: random() < share ? 0 : null,
  });
  const isEnded = () => {
    const others = Array.from({ length: 100 }, () => witness(otherShare));
    const own = [];
    while (own.length < visitors) {
      own.push(witness(ownShare));
      if (own.at(-1).reportedAt === 0 && assess(own, others, 0).charge) return true;
    }
    return false;
  };
  return Array.from({ length: 200 }, isEnded).filter(Boolean).length;
}

test("the errors that any release has in browsers end no canary, and half its visitors' do", () => {
  expect(endedOf(0.03, 0.03, 300)).toBe(0);
  expect(endedOf(0.2, 0.2, 100)).toBeLessThan(4);
  expect(endedOf(0.5, 0.03, 50)).toBe(200);
});

test("what befalls both releases ends no canary, however clean the other's record was", () => {
  const seen = (count: number, at: number, reportedAt: number | null) =>
    Array(count).fill({ servedAt: at, ranAt: at, reportedAt });
  const record = seen(400, 0, null);
  expect(assess(seen(5, 1, 1), record, 1).charge).toBeDefined();
  expect(assess(seen(5, 1, 1), [...record, ...seen(20, 1, 1)], 1).charge).toBeUndefined();
});

test.each([
  ["203.0.113.7", "::ffff:203.0.113.7", true],
  ["203.0.113.7:4001", "203.0.113.7:4002", true],
  ["2001:db8:7::1", "[2001:DB8:7:ffff::2]:443", true],
  ["2001:db8:7::1", "2001:db8:8::1", false],
  ["203.0.113.7", "203.0.113.8", false],
])("%s and %s are one visitor: %s", (one, other, isSame) => {
  expect(networkOf(one) === networkOf(other)).toBe(isSame);
});
