import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";

/**
 * Call it before relying on a photo's files. It gives an unused photo its whole lifetime again, or
 * refuses in the moment when the files are being deleted.
 */
export async function keepPhoto({ db, now }: ShopData, photoId: string): Promise<void> {
  await db
    .deleteFrom("unusedPhotos")
    .where("photoId", "=", photoId)
    .where("removingUntil", "<=", now())
    .execute();
  const doomed = await db
    .selectFrom("unusedPhotos")
    .select("photoId")
    .where("photoId", "=", photoId)
    .where("removingUntil", ">", now())
    .executeTakeFirst();
  if (!doomed) return;
  throw new Refusal("photo-busy", "An old copy of this photo is being deleted. Try again shortly.");
}
