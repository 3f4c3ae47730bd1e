import fc from "fast-check";

export const shirt = {
  productId: 1,
  variantId: 10,
  size: "M",
  name: "Oxford Shirt",
  price: 149_050,
  imageUrl: "/shirt.webp",
  stock: 50,
  sku: "OX-1",
  color: "Blue",
};

/** Few enough identities that a run meets the same line again. */
export const anyItem = fc.record({
  productId: fc.integer({ min: 1, max: 2 }),
  variantId: fc.integer({ min: 1, max: 2 }),
  size: fc.constantFrom("M", "L", "৩২"),
  name: fc.string(),
  price: fc.integer({ min: 0, max: 99_999_999 }),
  imageUrl: fc.constant(""),
  stock: fc.integer({ min: 0, max: 4 }),
});
