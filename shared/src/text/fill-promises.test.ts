import { expect, test } from "vitest";
import { fillPromises } from "./fill-promises";

const some = { dhakaDays: 1, outsideDays: 4, returnDays: 14, freeDeliveryFrom: 2500 };
const none = { ...some, returnDays: 0, freeDeliveryFrom: null };

test("placeholders are filled in the reader's language, and other braces stay", () => {
  const text = "{dhakaDays}/{outsideDays}/{returnDays} {freeDeliveryFrom} {size}";
  expect(fillPromises(text, some, "en")).toBe("1/4/14 Tk 2,500 {size}");
  expect(fillPromises(text, some, "bn")).toBe("১/৪/১৪ ৳২,৫০০ {size}");
});

test("a sentence about a promise that the shop does not make is left out", () => {
  const text = "Hello! Free from {freeDeliveryFrom}. See a.b/c.\n- {returnDays} days\nBye";
  expect(fillPromises(text, none, "en")).toBe("Hello! See a.b/c.\n\nBye");
  expect(fillPromises("{freeDeliveryPromise}", none, "en")).toBe("");
});
