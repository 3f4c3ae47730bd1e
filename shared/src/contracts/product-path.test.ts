import fc from "fast-check";
import { expect, test } from "vitest";
import { productPath, sectionPath, skuFromSegment } from "./product-path";

test.each([
  ["Men's Oxford Shirt", "SH-001", "/mens-oxford-shirt/SH-001"],
  ["100% Cotton / Linen #2?", "A/B%2F#1?", "/100-cotton-linen-2/A~2FB~252F~231~3F"],
  ["Payment", "v1.2", "/payment-item/v1.2"],
  ["???", "..", "/product/.~2E"],
  ["সুতি পাঞ্জাবি", "P1", `/${encodeURIComponent("সুতি-পাঞ্জাবি")}/P1`],
])("%s with SKU %s lives at %s", (name, sku, path) => {
  expect(productPath(name, sku)).toBe(path);
});

test("any name and SKU survive a browser and a proxy that decodes the path", () => {
  const awkward = fc.constantFrom(..."/\\%?#&.~; \"'2Fক্".split(""));
  const text = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.string({ unit: awkward, minLength: 1 }),
  );
  fc.assert(
    fc.property(text, text, (name, sku) => {
      const sent = new URL(productPath(name, sku), "https://shop.example").pathname;
      const forwarded = new URL(decodeURIComponent(sent), "https://shop.example").pathname;
      const segments = forwarded.split("/").slice(1).map(decodeURIComponent);
      expect(segments).toHaveLength(2);
      expect(skuFromSegment(segments[1]!)).toBe(sku);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("New Arrival is at /home/new-arrival/1", () => {
  expect(sectionPath("New Arrival", 1)).toBe("/home/new-arrival/1");
});
