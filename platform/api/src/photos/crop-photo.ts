import {
  type Crop,
  FRAME,
  type Framing,
  photoIdIn,
  WHOLE,
} from "@poshak/admin-contracts/photo-crop";
import { photoUrl } from "poshak/shared/contracts/photos";
import type { ShopData } from "../kernel/context";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { findPhotoFile } from "./find-photo-file";
import { keepPhoto } from "./keep-photo";
import { fillSize } from "./lay-out-crop";
import { framingId, originalKey } from "./photo-keys";
import { readImage } from "./read-image";
import { fileName, MASTER } from "./renditions";
import { makeMaster, storeMaster } from "./store-photo";

export async function readFraming(shop: ShopData, id: string): Promise<Framing> {
  const { wholeId, crop, bytes, hasOriginal } = await findSource(shop, id);
  const fill = hasOriginal ? await readImage(bytes, async (_, size) => fillSize(size)) : FRAME;
  return { wholeUrl: photoUrl(wholeId), crop, fillSize: fill, hasOriginal };
}

/** Resolves to the URL of that crop of the whole photo. The photo `id` stays as it is. */
export async function cropPhoto(shop: ShopData, id: string, crop: Crop): Promise<string> {
  const { wholeId, bytes } = await findSource(shop, id);
  await keepPhoto(shop, wholeId);
  const wholeUrl = photoUrl(wholeId);
  if (crop.size === FRAME) return wholeUrl;
  const url = await storeMaster(shop, framingId(wholeId, crop), () => makeMaster(bytes, crop));
  await shop.db
    .insertInto("photoCrops")
    .values({ ...crop, url, wholeUrl })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return url;
}

/** By each crop's URL, that of the whole photo. */
export async function wholeUrls(db: Database): Promise<Map<string, string>> {
  const crops = await db.selectFrom("photoCrops").select(["url", "wholeUrl"]).execute();
  return new Map(crops.map(({ url, wholeUrl }) => [url, wholeUrl]));
}

interface Source {
  wholeId: string;
  crop: Crop;
  /** The original or, for a photo that has none, its largest file. */
  bytes: Buffer;
  hasOriginal: boolean;
}

async function findSource(shop: ShopData, id: string): Promise<Source> {
  const cropped = await shop.db
    .selectFrom("photoCrops")
    .select(["wholeUrl", "left", "top", "size"])
    .where("url", "=", photoUrl(id))
    .executeTakeFirst();
  const { wholeUrl, ...crop } = cropped ?? { wholeUrl: photoUrl(id), ...WHOLE };
  const wholeId = photoIdIn(wholeUrl);
  if (!wholeId) throw notFound("This photo");
  const original = await shop.files.get(originalKey(wholeId));
  const bytes = original ?? (await findPhotoFile(shop, wholeId, fileName(MASTER)))?.content;
  if (!bytes) throw notFound("This photo");
  return { wholeId, crop, bytes, hasOriginal: original !== null };
}
