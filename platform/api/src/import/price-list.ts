import { type Findings, quoted } from "./findings";
import type { FileProduct } from "./formats/format";

/**
 * In a list of new prices for the shop's products, a name that the shop lacks is probably misspelt.
 * It becomes a draft, so that shoppers are not offered a product that does not exist.
 */
export function draftUnknownNames(
  all: FileProduct[],
  created: FileProduct[],
  findings: Findings,
): void {
  if (created.length === all.length || !all.every(isNameAndPrice)) return;
  for (const product of created) {
    product.status = "draft";
    findings.warn(
      product.row,
      `The shop has no product named ${quoted(product.name)}, so this price list adds it as a draft.`,
    );
  }
}

function isNameAndPrice(product: FileProduct): boolean {
  const { isWhole, status, category, description, gallery, variants } = product;
  if (isWhole || status || category || description || gallery.length > 0) return false;
  return variants.every(
    ({ colour, size, stock, pictures }) =>
      !colour && !size && stock === undefined && pictures.length === 0,
  );
}
