import fc from "fast-check";
import { expect, test } from "vitest";
import { completeLines, netOf, sum } from "./amounts";

const NO_TOTALS = { net: null, fees: null, cashFees: null, banked: null };
const line = (collected: number, more = {}) => ({
  ...{ collected, deliveryFee: null, cashFee: null, net: null, quote: null },
  ...more,
});

test("fees given only for the whole are spread to the poisha", () => {
  const amount = fc.integer({ min: 0, max: 2_000_000 });
  const lines = fc.array(fc.tuple(amount, fc.option(fc.integer({ min: 1, max: 20_000 }))), {
    minLength: 1,
  });
  const property = fc.property(lines, amount, amount, (pairs, delivery, cashFees) => {
    const stated = pairs.map(([collected, quote]) => line(collected, { quote }));
    const totals = { ...NO_TOTALS, fees: delivery + cashFees, cashFees };
    const complete = completeLines(totals, stated).lines;
    expect(sum(complete.map(netOf))).toBe(sum(pairs.map(([one]) => one)) - totals.fees);
    expect(complete.filter((one) => one.deliveryFee < 0 || one.cashFee < 0)).toEqual([]);
  });
  fc.assert(property, { seed: 2026 });
});

test.each([
  ["gives the delivery fee", {}, 120_000, { paid: 128_000, deliveryFee: 8000, cashFee: 0 }],
  ["gives the cash fee", { deliveryFee: 6000 }, 120_720, { paid: 128_000, cashFee: 1280 }],
  ["may be rounded", { deliveryFee: 6000, cashFee: 1280 }, 120_700, { cashFee: 1300 }],
  ["hides no shortfall in a fee", { deliveryFee: 6000 }, 100_000, { paid: 106_000, cashFee: 0 }],
])("a line's net %s", (_, fees, net, amounts) => {
  expect(completeLines(NO_TOTALS, [line(128_000, { ...fees, net })]).lines).toMatchObject([
    amounts,
  ]);
});
