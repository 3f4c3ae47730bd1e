import { sql } from "kysely";
import type { ApiContext } from "../../kernel/context";
import { PARCEL_COURIER_KEY } from "../../orders/courier-key";
import { hearNews } from "./hear-news";

const MOST_AT_ONCE = 100;
/** Older news is mostly of parcels that were sold elsewhere. Any new word of one still brings it in. */
const LOOK_BACK_MS = 14 * 24 * 60 * 60_000;

/** Applies news that came before the shop knew its consignment number, from a reply or from staff. */
export async function placeEarlyNews(context: ApiContext): Promise<void> {
  const number = sql`lower(parcel_news.consignment)`;
  const early = await context.db
    .selectFrom("parcelNews")
    .selectAll()
    .where("trailId", "is", null)
    .where("heardAt", ">", context.now() - LOOK_BACK_MS)
    .where(({ or, exists, selectFrom, ref }) =>
      or([
        exists(
          selectFrom("parcels")
            .select("parcels.id")
            .where(sql`lower(parcels.consignment)`, "=", number)
            .where(PARCEL_COURIER_KEY, "=", ref("parcelNews.courier")),
        ),
        exists(
          selectFrom("bookings")
            .select("bookings.id")
            .where(sql`lower(bookings.consignment)`, "=", number)
            .whereRef("bookings.courier", "=", "parcelNews.courier"),
        ),
      ]),
    )
    .orderBy("id")
    .limit(MOST_AT_ONCE)
    .execute();
  for (const news of early) await hearNews(context, news.courier, news);
}
