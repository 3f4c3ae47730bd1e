import { type Cut, isBannerId } from "@poshak/admin-contracts/banners";
import { FRAME } from "@poshak/admin-contracts/photo-crop";
import type { Sharp } from "sharp";
import type { ShopData } from "../kernel/context";
import { notFound } from "../kernel/refusal";
import { findPhotoFile } from "./find-photo-file";
import { keepPhoto } from "./keep-photo";
import { contentId, originalKey } from "./photo-keys";
import { readImage } from "./read-image";
import { BANNER_MASTER, encode, fileName, masterOf } from "./renditions";
import { storeMaster } from "./store-photo";

const MAX_HEIGHT = 2500;

interface Banner {
  id: string;
  master: Buffer;
}

/** Stores a picture in its own shape, and resolves to its URL. It is refused as a photo would be. */
export async function storeBanner(shop: ShopData, bytes: Uint8Array): Promise<string> {
  const { id, master } = await readImage(bytes, makeBanner);
  return storeMaster(shop, id, async () => {
    await shop.files.put(originalKey(id), bytes);
    return master;
  });
}

/** Stores a part of the picture `sourceId`, as that is shown, as a banner of its own. */
export async function cutBanner(shop: ShopData, sourceId: string, cut: Cut): Promise<string> {
  await keepPhoto(shop, sourceId);
  // A product photo is shown framed, so its original would not match the cut.
  const original = isBannerId(sourceId) ? await shop.files.get(originalKey(sourceId)) : null;
  const source =
    original ?? (await findPhotoFile(shop, sourceId, fileName(masterOf(sourceId))))?.content;
  if (!source) throw notFound("This photo");
  const { id, master } = await readImage(source, (image, size) => {
    const [left, width] = inPixels(cut.left, cut.width, size.width);
    const [top, height] = inPixels(cut.top, cut.height, size.height);
    return makeBanner(image.extract({ left, top, width, height }));
  });
  return storeMaster(shop, id, async () => master);
}

async function makeBanner(image: Sharp): Promise<Banner> {
  const fitted = image
    .resize(BANNER_MASTER.width, MAX_HEIGHT, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" });
  const encoded = encode(fitted, BANNER_MASTER.format);
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  return { id: `${contentId(data)}-${info.width}x${info.height}`, master: data };
}

function inPixels(start: number, length: number, whole: number): [start: number, length: number] {
  const first = Math.floor((start * whole) / FRAME);
  return [first, Math.max(1, Math.floor((length * whole) / FRAME))];
}
