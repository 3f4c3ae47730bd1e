import type { AdminProduct, ProductChange } from "@poshak/admin-contracts/products";

/**
 * A new product's form as a change to the product that its `first` try made. A size whose stock was
 * typed again goes without its id, which makes that figure a fresh count.
 */
export function asCorrection(
  typed: ProductChange,
  first: ProductChange,
  made: AdminProduct,
): ProductChange {
  const colours = typed.colours.map((colour) => {
    const at = first.colours.findIndex(({ name }) => name === colour.name);
    const sizes = colour.sizes.map((size) => {
      const isSame = ({ name, stock }: typeof size): boolean =>
        name === size.name && stock === size.stock;
      const position = first.colours[at]?.sizes.findIndex(isSame) ?? -1;
      return { ...size, id: made.colours[at]?.sizes[position]?.id };
    });
    return { ...colour, id: made.colours[at]?.id, sizes };
  });
  return { ...typed, colours, base: made };
}
