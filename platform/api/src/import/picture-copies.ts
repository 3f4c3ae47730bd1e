import { inChunks } from "../core/in-chunks";
import type { Database } from "../core/tables";

/** Addresses in the shop, by the file name or link that each was copied from. */
export type PictureCopies = ReadonlyMap<string, string>;

/** Only the copies that these products still show: another product's `front.jpg` is not theirs. */
export async function earlierCopies(db: Database, productIds: number[]): Promise<PictureCopies> {
  const copies = await inChunks(productIds, (ids) =>
    db
      .selectFrom("colours")
      .innerJoin("pictures", "pictures.colourId", "colours.id")
      .innerJoin("pictureCopies", "pictureCopies.url", "pictures.url")
      .select(["reference", "pictures.url"])
      .where("productId", "in", ids)
      .orderBy("pictureCopies.id")
      .execute(),
  );
  return new Map(copies.map(({ reference, url }) => [reference, url]));
}

export async function rememberCopies(db: Database, copies: PictureCopies): Promise<void> {
  await inChunks(
    [...copies].map(([reference, url]) => ({ reference, url })),
    (rows) => db.insertInto("pictureCopies").values(rows).execute(),
  );
}
