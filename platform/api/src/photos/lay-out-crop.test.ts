import { WHOLE } from "@poshak/admin-contracts/photo-crop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutCrop } from "./lay-out-crop";

const side = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 11_000 }));
const pictures = fc.record({ width: side, height: side });
const crops = fc
  .integer({ min: 200, max: 1000 })
  .chain((size) =>
    fc.record({ left: fc.nat(1000 - size), top: fc.nat(1000 - size), size: fc.constant(size) }),
  );
const isInside = ({ left, top, width, height }, outer) =>
  Math.min(
    left,
    top,
    width - 1,
    height - 1,
    outer.width - left - width,
    outer.height - top - height,
  ) >= 0;

test("whole, a picture of any shape loses no pixel", () => {
  const property = fc.property(pictures, (picture) => {
    expect(layOutCrop(picture, WHOLE).from).toEqual({ left: 0, top: 0, ...picture });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("any crop reads inside the picture and draws inside the frame", () => {
  const property = fc.property(pictures, crops, (picture, crop) => {
    const layout = layOutCrop(picture, crop);
    fc.pre(layout !== null);
    return isInside(layout.from, picture) && isInside(layout.to, layout.frame);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
