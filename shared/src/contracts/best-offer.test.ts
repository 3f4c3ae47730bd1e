import { expect, test } from "vitest";
import { bestOffer } from "./best-offer";

const offer = (price: number, stock: number) => ({ price, stock });

test("the best offer is the first of the cheapest in stock, or of all when none is", () => {
  const offers = [offer(900, 4), offer(500, 0), offer(700, 1), offer(700, 9)];
  expect(bestOffer(offers)).toBe(offers[2]);
  const soldOut = [offer(900, 0), offer(500, 0)];
  expect(bestOffer(soldOut)).toEqual(offer(500, 0));
  expect(soldOut[0]).toEqual(offer(900, 0));
  expect(bestOffer([])).toBeUndefined();
});
