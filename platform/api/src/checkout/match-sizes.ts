import { type CatalogSize, findSizes } from "../catalog/find-sizes";
import { readFormerSizeNames } from "../catalog/products/former-size-names";
import type { Database } from "../kernel/tables";
import type { CartItem } from "./order-form";

/** After this long, a name that has changed hands is taken to mean its new size. */
const DOUBT_MS = 30 * 24 * 60 * 60 * 1000;

export interface SizeMatch {
  /** None when it is no longer sold. */
  size: CatalogSize | undefined;
  /** What staff must check before the order ships. */
  doubt?: string | undefined;
}

/** The size that each item means: by its id, or else by its name, or else by a former name. */
export async function matchSizes(
  db: Database,
  now: number,
  items: CartItem[],
): Promise<SizeMatch[]> {
  const colourIds = items.map((item) => item.colourId);
  const sizes = await findSizes(db, now, "colourId", colourIds);
  const withoutId = items.filter((item) => item.sizeId === undefined).map((item) => item.colourId);
  const formerNames = await readFormerSizeNames(db, withoutId);

  return items.map(({ productId, colourId, sizeId, size: name }) => {
    const offered = sizes.filter(
      (size) => size.isAvailable && size.productId === productId && size.colourId === colourId,
    );
    if (sizeId !== undefined) return { size: offered.find((size) => size.sizeId === sizeId) };

    const named = offered.find((size) => size.size === name);
    const former = formerNames.find((one) => one.colourId === colourId && one.name === name);
    if (!named) return { size: offered.find((size) => size.sizeId === former?.sizeId) };
    if (!former || former.sizeId === named.sizeId || now - former.renamedAt > DOUBT_MS) {
      return { size: named };
    }
    const doubt = `“${name}” of ${named.name} meant another size until lately. Ask which is wanted.`;
    return { size: named, doubt };
  });
}
