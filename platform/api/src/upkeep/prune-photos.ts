import { photoUrl } from "poshak/shared/contracts/photos";
import type { ShopData } from "../kernel/context";
import { inChunks } from "../kernel/in-chunks";
import { tally } from "../kernel/tally";
import { ORIGINALS_FOLDER, originalKey, PHOTOS_FOLDER, photoFolder } from "../photos/photo-keys";
import { DAY_MS } from "./lifetimes";
import { photosInUse } from "./photos-in-use";

/** Far longer than a form stays open, or an import or a backup runs. */
const UNUSED_MS = 30 * DAY_MS;
const SWEEP_EVERY_MS = DAY_MS / 4;
const PHOTOS_PER_SWEEP = 200;
const CLAIM_MS = 10 * 60_000;

/** Notes which photos are unused, and deletes those that every sweep for 30 days has found so. */
export async function prunePhotos(shop: ShopData): Promise<void> {
  const isTaken = (await tally(shop, "photo sweep", SWEEP_EVERY_MS)) > 0;
  if (isTaken) return;
  await markUnused(shop);
  const due = await shop.db
    .selectFrom("unusedPhotos")
    .select("photoId")
    .where("since", "<", shop.now() - UNUSED_MS)
    .limit(PHOTOS_PER_SWEEP)
    .execute();
  for (const { photoId } of due) {
    // Its file may name any photo, and its rows are not saved yet.
    if (await isImporting(shop)) return;
    if (await claim(shop, photoId)) await removePhoto(shop, photoId);
  }
}

async function markUnused({ db, files, now }: ShopData): Promise<void> {
  const stored = [...(await files.names(PHOTOS_FOLDER)), ...(await files.names(ORIGINALS_FOLDER))];
  const used = await photosInUse(db);
  const marks = await db.selectFrom("unusedPhotos").select("photoId").execute();
  const marked = new Set(marks.map(({ photoId }) => photoId));
  await inChunks(
    [...marked].filter((id) => used.has(id)),
    (ids) => db.deleteFrom("unusedPhotos").where("photoId", "in", ids).execute(),
  );
  await inChunks(
    [...new Set(stored)].filter((id) => !used.has(id) && !marked.has(id)),
    (ids) =>
      db
        .insertInto("unusedPhotos")
        .values(ids.map((photoId) => ({ photoId, since: now() })))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  );
}

async function isImporting({ db, now }: ShopData): Promise<boolean> {
  const running = await db
    .selectFrom("imports")
    .select("id")
    .where("state", "=", "running")
    .where("updatedAt", ">", now() - DAY_MS)
    .executeTakeFirst();
  return running !== undefined;
}

/** Fails if the photo has just been uploaded again, or another instance is deleting it. */
async function claim({ db, now }: ShopData, photoId: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("unusedPhotos")
    .set({ removingUntil: now() + CLAIM_MS })
    .where("photoId", "=", photoId)
    .where("since", "<", now() - UNUSED_MS)
    .where("removingUntil", "<=", now())
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** In an order that the next sweep, or a new upload of the photo, can take up after a crash. */
async function removePhoto({ db, files }: ShopData, photoId: string): Promise<void> {
  const url = photoUrl(photoId);
  await db.deleteFrom("photoQueue").where("photoId", "=", photoId).execute();
  await files.remove(photoFolder(photoId));
  await files.delete(originalKey(photoId));
  await db.deleteFrom("photoCrops").where("url", "=", url).execute();
  await db.deleteFrom("pictureCopies").where("url", "=", url).execute();
  await db.deleteFrom("unusedPhotos").where("photoId", "=", photoId).execute();
}
