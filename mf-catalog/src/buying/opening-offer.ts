import type { Product } from "poshak/shared/api/catalog-model";
import { bestOffer } from "poshak/shared/contracts/best-offer";
import type { Poisha } from "poshak/shared/contracts/money";
import type { VariantNames } from "poshak/shared/contracts/variant-path";

export interface OpeningOffer {
  colourId: number | undefined;
  /** Set only if the size was named, sold out or not. */
  sizeName: string | undefined;
  price: Poisha;
  earlierPrice: Poisha | null;
  soldOut: boolean;
}

/** The product's best offer in the colour and size named. A name that it lacks is ignored. */
export function openingOffer(product: Product, names: VariantNames): OpeningOffer {
  const inColour = called(product.colours, names.colour);
  const colours = inColour[0] ? inColour : product.colours;
  const sizes = colours.flatMap((colour) => colour.sizes);
  const named = bestOffer(called(sizes, names.size));
  const priced = named ?? bestOffer(sizes);
  const colour = colours.find((one) => one.sizes.some((size) => size === priced)) ?? colours[0];
  return {
    colourId: colour?.id,
    sizeName: named?.name,
    price: priced?.price ?? product.price,
    earlierPrice: priced?.earlierPrice ?? null,
    soldOut: !priced?.stock,
  };
}

function called<Named extends { name: string }>(all: Named[], wanted?: string | null): Named[] {
  return all.filter(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
}
