import { nameKey, PRODUCT_LIMITS } from "@poshak/admin-contracts/product-draft";
import { isStoredPhoto } from "poshak/shared/contracts/photos";
import { type Findings, quoted } from "./findings";
import { type FileProduct, groupBy } from "./formats/format";
import type { PictureCopies } from "./picture-copies";

/** A picture that the file names, and where it can be had. */
export interface WantedPicture {
  reference: string;
  row: number;
  /** One of the offered files. */
  file: string | undefined;
  /** An address, as the file gives it. */
  link: URL | undefined;
  /** Where an earlier import put it. */
  copy: string | undefined;
}

/** Matches each picture to an offered file by name, whatever its folder or case, or to its link. */
export function findPictures(
  products: FileProduct[],
  offered: string[],
  copies: PictureCopies,
  findings: Findings,
): WantedPicture[] {
  const mentions = products.flatMap((product) => [
    ...product.gallery.map((reference) => ({ reference, row: product.row })),
    ...product.variants.flatMap(({ row, pictures }) =>
      pictures.map((reference) => ({ reference, row })),
    ),
  ]);
  const pictures = [...groupBy(mentions, ({ reference }) => reference).values()].map(([first]) => ({
    ...first,
    link: linkOf(first.reference),
    copy: copies.get(first.reference),
  }));
  const nameOf = ({ reference, link }: Omit<WantedPicture, "file">): string =>
    fileName(link ? decoded(link.pathname) : reference);
  const namesakes = groupBy(pictures, nameOf);
  const files = groupBy(offered.toSorted(), fileName);
  const stems = groupBy(offered.toSorted(), (file) => fileName(file).replace(/\.\w+$/, ""));

  return pictures.map((picture) => {
    const { reference, row, link, copy } = picture;
    if (isStoredPhoto(reference) && !link) return { ...picture, file: undefined };
    // Links that end alike, such as …/red/1.jpg and …/blue/1.jpg, are different pictures.
    const isVague =
      link &&
      namesakes
        .get(nameOf(picture))
        ?.some((other) => other.link && other.link.pathname !== link.pathname);
    const matches = isVague ? [] : (files.get(nameOf(picture)) ?? stems.get(nameOf(picture)) ?? []);
    const file =
      matches.find((match) => pathKey(reference).endsWith(pathKey(match)) && match.includes("/")) ??
      matches[0];
    if (!file && !link && !copy) {
      findings.warn(row, `The picture ${quoted(reference)} was not supplied, so it is left out.`);
    }
    return { ...picture, file };
  });
}

/** What a product stores for a picture that this import does not copy into the shop. */
export function knownUrl({ reference, link, copy }: WantedPicture): string | undefined {
  if (copy) return copy;
  if (!link) return isStoredPhoto(reference) ? reference : undefined;
  // Pages may load pictures only over https.
  return /^https:\/\/\S+$/.test(reference) ? reference : link.href.replace(/^http:/, "https:");
}

function linkOf(reference: string): URL | undefined {
  const address = reference.replace(/^\/\//, "https://");
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const link = new URL(address);
  return link.href.length < PRODUCT_LIMITS.pictureUrl ? link : undefined;
}

function pathKey(path: string): string {
  return nameKey(path).replaceAll("\\", "/");
}

function fileName(path: string): string {
  return pathKey(path).replace(/^.*\//, "");
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
