import { type Crop, WHOLE } from "@poshak/admin-contracts/photo-crop";
import { photoUrl } from "poshak/shared/contracts/photos";
import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { framePhoto } from "./frame-photo";
import { keepPhoto } from "./keep-photo";
import { layOutCrop } from "./lay-out-crop";
import { contentId, framingId, originalKey, photoFolder, photoKey } from "./photo-keys";
import { readImage } from "./read-image";
import { ENCODING_STAGES, fileName, masterOf } from "./renditions";

/**
 * Stores a product photo, whole, and resolves to its URL, which works at once. Throws a `Refusal`
 * for a file that cannot be used. Encoding takes a moment, so call it outside any transaction.
 */
export function storePhoto(shop: ShopData, bytes: Uint8Array): Promise<string> {
  const photoId = framingId(contentId(bytes), WHOLE);
  return storeMaster(shop, photoId, async () => {
    const master = await makeMaster(bytes, WHOLE);
    // Stored before the master, so that a photo that exists has its original.
    await shop.files.put(originalKey(photoId), bytes);
    return master;
  });
}

/** Stores what `make` gives, unless this id has its master already, and queues the other files. */
export async function storeMaster(
  shop: ShopData,
  photoId: string,
  make: () => Promise<Buffer>,
): Promise<string> {
  await keepPhoto(shop, photoId);
  const key = photoKey(photoId, fileName(masterOf(photoId)));
  const stored = await shop.files.list(photoFolder(photoId));
  if (!stored.includes(key)) await shop.files.put(key, await make());
  await shop.db
    .insertInto("photoQueue")
    .values(ENCODING_STAGES.map((_, stage) => ({ photoId, stage, dueAt: shop.now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return photoUrl(photoId);
}

export function makeMaster(bytes: Uint8Array, crop: Crop): Promise<Buffer> {
  return readImage(bytes, async (image, size) => {
    const layout = layOutCrop(size, crop);
    if (layout) return framePhoto(image, layout);
    const message = "This crop shows only the margin. Move it onto the photo.";
    throw new Refusal("empty-crop", message, { status: 400 });
  });
}
