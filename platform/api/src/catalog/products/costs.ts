import { nameKey, type ProductDraft } from "@poshak/admin-contracts/product-draft";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { type StoredProduct, storedSizes } from "./stored-products";

type Sized = Pick<ProductDraft, "colours">;
type Cost = Sized["colours"][number]["sizes"][number]["cost"];

export function hasCosts({ colours }: Sized): boolean {
  return colours.some(({ sizes }) => sizes.some((size) => size.cost !== undefined));
}

/** Saving this keeps the stored costs, and comparing it tells nothing of them. */
export function withoutCosts<Draft extends Sized>(draft: Draft): Draft {
  return mapCosts(draft, () => undefined);
}

/** The cost that every size on offer has, if they all have the same. */
export function sharedCost(product: StoredProduct | undefined): Poisha | null {
  const offered = storedSizes([product]).filter((size) => !size.archived);
  const [cost = null, ...others] = new Set(offered.map((size) => size.cost));
  return others.length === 0 ? cost : null;
}

/** A duplicate's sizes that say nothing of their cost take the original's. */
export function withCostsOf<Draft extends Sized>(original: StoredProduct, copy: Draft): Draft {
  const keyOf = (colour: string, size: string): string => nameKey(`${colour}\n${size}`);
  const costs = new Map(
    original.colours.flatMap(({ name, sizes }) =>
      sizes.filter((size) => !size.archived).map((size) => [keyOf(name, size.name), size.cost]),
    ),
  );
  const shared = sharedCost(original);
  return mapCosts(copy, (colour, size) => {
    const cost = costs.get(keyOf(colour, size.name)) ?? shared;
    return size.cost === undefined ? cost && toTaka(cost) : size.cost;
  });
}

function mapCosts<Draft extends Sized>(
  draft: Draft,
  costOf: (colour: string, size: { name: string; cost?: Cost }) => Cost,
): Draft {
  const colours = draft.colours.map((colour) => ({
    ...colour,
    sizes: colour.sizes.map((size) => ({ ...size, cost: costOf(colour.name, size) })),
  }));
  return { ...draft, colours };
}
