import type { ProductValues } from "./form-schema";

type Cost = ProductValues["cost"];
type Costs = Pick<ProductValues, "cost" | "costPerSize">;

/** A product that came without costs, as it does to all but owners, gives a form without them. */
export function sharedCost(colours: { sizes: { cost?: Cost }[] }[]): Costs {
  const [cost, ...others] = new Set(colours.flatMap(({ sizes }) => sizes.map((size) => size.cost)));
  if (cost === undefined) return {};
  return others.length > 0 ? { cost: null, costPerSize: true } : { cost, costPerSize: false };
}

/** What a size's cost is, whichever way the form holds it. */
export function costOf(size: { cost?: Cost }, { cost, costPerSize }: Costs): Cost {
  if (costPerSize === undefined) return undefined;
  return (costPerSize ? size.cost : cost) ?? null;
}
