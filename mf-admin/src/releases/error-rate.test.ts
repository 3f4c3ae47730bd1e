import { expect, test } from "vitest";
import { errorRate } from "./error-rate";

test.each([
  [0, 0, "–"],
  [3, 0, "–"],
  [0, 50, "0%"],
  [1, 5000, "<0.1%"],
  [1, 80, "1.3%"],
  [1, 3, "33%"],
  [9, 4, ">100%"],
])("%i errors in %i views read as %s", (errors, views, text) => {
  expect(errorRate(errors, views)).toBe(text);
});
