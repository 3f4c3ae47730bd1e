import { photoUrl } from "poshak/shared/contracts/photos";
import type { ShopData } from "../core/context";
import { framePhoto } from "./frame-photo";
import { contentId, photoFolder, photoKey } from "./photo-keys";
import { readImage } from "./read-image";
import { ENCODING_STAGES, fileName, MASTER } from "./renditions";

/**
 * Stores a product photo and resolves to its URL, which works at once. Throws a `Refusal` for a
 * file that cannot be used. Encoding takes a moment, so call it outside any transaction.
 */
export async function storePhoto(shop: ShopData, bytes: Uint8Array): Promise<string> {
  const photoId = contentId(bytes);
  const key = photoKey(photoId, fileName(MASTER));
  const stored = await shop.files.list(photoFolder(photoId));
  if (!stored.includes(key)) await shop.files.put(key, await readImage(bytes, framePhoto));
  await shop.db
    .insertInto("photoQueue")
    .values(ENCODING_STAGES.map((_, stage) => ({ photoId, stage, dueAt: shop.now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return photoUrl(photoId);
}
