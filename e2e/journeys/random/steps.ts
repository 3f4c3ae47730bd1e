import fc from "fast-check";

export const PRODUCTS = [
  {
    name: "Classic Oxford Shirt",
    path: "/classic-oxford-shirt/SH-201",
    colours: ["White", "Rose"],
  },
  { name: "Bengal Stripe Shirt", path: "/bengal-stripe-shirt/SH-204", colours: ["Navy", "Maroon"] },
];
export type Product = (typeof PRODUCTS)[number];

const product = fc.constantFrom(...PRODUCTS);
const size = fc.constantFrom("M", "L");
const step = <const Kind, Fields>(
  weight: number,
  kind: Kind,
  fields: { [Name in keyof Fields]: fc.Arbitrary<Fields[Name]> },
) => ({
  weight,
  arbitrary: fc.record(fields).map((values) => ({ kind, ...(values as Fields) })),
});

const anyStep = fc.oneof(
  step(7, "add", { product, colour: fc.nat(1), size }),
  step(3, "heart", { product }),
  step(2, "filter", { size }),
  step(1, "remove", { line: fc.nat() }),
  step(1, "increase", { line: fc.nat() }),
  step(2, "link", { to: fc.constantFrom("/cart", "/about-us") }),
  step(2, "back", {}),
  step(1, "reload", {}),
  step(4, "reload-with-scripts-held", {}),
  step(1, "let-scripts-come", {}),
  step(3, "other-tab", {}),
  step(3, "order", {
    lost: fc.constantFrom("nothing", "request", "reply"),
    isLookUpLost: fc.boolean(),
  }),
);

export type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

export function randomSteps(seed: number, count: number): Step[] {
  return fc.sample(anyStep, { seed, numRuns: count, unbiased: true });
}
