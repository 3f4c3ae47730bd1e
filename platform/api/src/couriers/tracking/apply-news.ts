import { isErased } from "@poshak/admin-contracts/erased-order";
import type { Database } from "../../kernel/tables";
import { hashToken } from "../../kernel/tokens";
import type { By } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import type { Parcel } from "../../orders/tables";
import { findBooking, findParcel, type ParcelNames } from "../find-parcel";
import type { ParcelNews } from "../service";
import "./facts";
import { followTrail } from "./follow-trail";
import { openTrail } from "./trails";

const MOST_WORDS = 500;

/**
 * Stores what a courier said, and moves its parcel and the ledger to match. It locks the order and
 * may save it, so read the order again afterwards. Gives the parcel as it then is, if it is known.
 */
export async function applyNews(
  trx: Database,
  courier: string,
  news: ParcelNews,
  by: By,
): Promise<Parcel | undefined> {
  await by.announce(trx, "news-arrived", { courier, news, at: by.at });
  const place = await placeOf(trx, courier, news);
  const order = place && (await lockOrder(trx, { id: place.orderId }));
  const isNew = await store(trx, courier, news, by.at);

  let found: ParcelNews[] = isNew ? [news] : [];
  if (place) {
    const consignment = news.consignment?.trim() ?? place.consignment ?? "";
    const trail = await openTrail(trx, { parcelId: place.parcelId, courier, consignment }, by.at);
    found = await trx
      .updateTable("parcelNews")
      // Late news must not bring back the name of a customer who was erased.
      .set({ trailId: trail.id, ...(order && isErased(order) && { words: "" }) })
      .where("courier", "=", courier)
      // Each half has an index, so news of parcels that were sold elsewhere is never read through.
      .where((eb) =>
        eb.or([
          eb("trailId", "is", null).and("fingerprint", "=", fingerprintOf(courier, news)),
          eb("trailId", "is", null).and(eb.fn("lower", ["consignment"]), "=", trail.consignment),
        ]),
      )
      .returningAll()
      .execute();
    if (found.length > 0) await followTrail(trx, trail, by);
  }
  const parcel = place && (await findParcel(trx, courier, news));
  for (const one of found) {
    await by.announce(trx, "parcel-news", { courier, news: one, parcel, at: by.at });
  }
  return parcel;
}

/** A booking that was called off still leads to its order, in case the courier went ahead. */
async function placeOf(
  db: Database,
  courier: string,
  names: ParcelNames,
): Promise<{ orderId: number; parcelId: number; consignment: string | null } | undefined> {
  const parcel = await findParcel(db, courier, names);
  if (parcel?.courier) return { ...parcel, parcelId: parcel.id };
  return findBooking(db, courier, names);
}

/** False for a repeat. */
async function store(
  trx: Database,
  courier: string,
  news: ParcelNews,
  heardAt: number,
): Promise<boolean> {
  const { reference, progress, at, collected, deliveryFee, payout } = news;
  const added = await trx
    .insertInto("parcelNews")
    .values({
      ...{ courier, reference, progress, at, collected, deliveryFee, payout, heardAt },
      fingerprint: fingerprintOf(courier, news),
      consignment: news.consignment?.trim() || null,
      words: news.words.slice(0, MOST_WORDS),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  return added !== undefined;
}

function fingerprintOf(courier: string, news: ParcelNews): string {
  const name = (news.consignment ?? news.reference)?.trim().toLowerCase();
  const said = [news.progress, news.words.slice(0, MOST_WORDS), news.at];
  const money = [news.collected, news.deliveryFee, news.payout];
  return hashToken(JSON.stringify([courier, name, ...said, ...money]));
}
