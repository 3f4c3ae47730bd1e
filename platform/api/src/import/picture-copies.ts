import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** Addresses in the shop, by the file name or link that each was copied from. */
export type PictureCopies = ReadonlyMap<string, string>;

/**
 * Only the copies that these products still show, whole or cropped: another product's `front.jpg`
 * is not theirs.
 */
export async function earlierCopies(db: Database, productIds: number[]): Promise<PictureCopies> {
  const copies = await inChunks(productIds, (ids) =>
    db
      .selectFrom("colours")
      .innerJoin("pictures", "pictures.colourId", "colours.id")
      .leftJoin("photoCrops", "photoCrops.url", "pictures.url")
      .innerJoin("pictureCopies", (join) =>
        join.on(({ eb, fn }) =>
          eb("pictureCopies.url", "=", fn.coalesce("wholeUrl", "pictures.url")),
        ),
      )
      .select(["reference", "pictureCopies.url"])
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
