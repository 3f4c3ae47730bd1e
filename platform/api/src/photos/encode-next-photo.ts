import type { ShopData } from "../kernel/context";
import { loadSharp } from "./load-sharp";
import { photoFolder, photoKey } from "./photo-keys";
import { encodeRendition, fileName, masterOf, type Rendition, stagesOf } from "./renditions";

/** Work that failed, or whose instance stopped, is taken up again after this long. */
const CLAIM_MS = 5 * 60_000;

/** Does one stage of one photo, so that the shop can always stop within a few seconds. */
export async function encodeNextPhoto(shop: ShopData): Promise<void> {
  const next = await shop.db
    .selectFrom("photoQueue")
    .select(["photoId", "stage"])
    .where("dueAt", "<=", shop.now())
    .orderBy("stage")
    .orderBy("dueAt")
    .limit(1)
    .executeTakeFirst();
  if (!next) return;

  const claim = await shop.db
    .updateTable("photoQueue")
    .set({ dueAt: shop.now() + CLAIM_MS })
    .where((row) => row.and(next))
    .where("dueAt", "<=", shop.now())
    .executeTakeFirst();
  if (claim.numUpdatedRows === 0n) return;

  await storeMissing(shop, next.photoId, stagesOf(next.photoId)[next.stage] ?? []);
  await shop.db
    .deleteFrom("photoQueue")
    .where((row) => row.and(next))
    .execute();
}

async function storeMissing({ files }: ShopData, id: string, wanted: Rendition[]): Promise<void> {
  const master = await files.get(photoKey(id, fileName(masterOf(id))));
  if (!master) return;
  const sharp = await loadSharp();
  const stored = await files.list(photoFolder(id));
  for (const rendition of wanted) {
    const key = photoKey(id, fileName(rendition));
    if (stored.includes(key)) continue;
    await files.put(key, await encodeRendition(sharp(master), rendition));
  }
}
