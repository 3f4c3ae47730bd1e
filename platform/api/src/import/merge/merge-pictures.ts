import type { FileProduct, FileVariant } from "../formats/format";
import { type Comparison, factOf } from "./comparison";
import type { MergeRules } from "./rules";

/** A colour's new pictures, or undefined if they stay as they are. Each keeps its crop there. */
export function mergePictures(
  references: string[],
  shop: string[] | undefined,
  comparison: Comparison,
  { pictureUrls, wholeUrls }: MergeRules,
): string[] | undefined {
  const urls = new Set(references.flatMap((reference) => pictureUrls.get(reference) ?? []));
  if (urls.size === 0) return undefined;
  const { before, said } = comparison;
  said.references = factOf(references.join("\n"));
  // The same names give other addresses once a photo is supplied or a link is copied.
  const wasEdited = shop !== undefined && factOf(shop.join("\n")) !== before.pictures;
  const cropped = (url: string): string =>
    shop?.find((shown) => wholeUrls.get(shown) === url && !urls.has(shown)) ?? url;
  const taken = comparison.take("pictures", {
    file: [...urls].map(cropped).join("\n"),
    said: [...urls].join("\n"),
    shop: shop?.join("\n"),
    isRepeat: wasEdited && said.references === before.references,
    show: counted,
  });
  return taken?.split("\n");
}

/** A colour's own pictures, then those of the gallery that are no other colour's. */
export function picturesOf(product: FileProduct, variants: FileVariant[]): string[] {
  const claimed = new Set(product.variants.flatMap((variant) => variant.pictures));
  const own = variants.flatMap((variant) => variant.pictures);
  const pictures = [...own, ...product.gallery.filter((picture) => !claimed.has(picture))];
  return pictures.length > 0 ? pictures : product.gallery;
}

function counted(list: string): string {
  const count = list.split("\n").filter(Boolean).length;
  return count === 1 ? "1 picture" : `${count} pictures`;
}
