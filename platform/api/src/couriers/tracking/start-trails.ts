import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { ShopData } from "../../kernel/context";
import { leftWith } from "../../orders/courier-key";
import { lockOrder } from "../../orders/lock-order";
import { openTrail, setTrail } from "./trails";

const MOST_AT_ONCE = 200;

/** Starts to follow each consignment that is booked or on the way, and has sent no news yet. */
export async function startTrails({ db, now }: ShopData, courier: string): Promise<void> {
  const isNew = (consignment: string): RawBuilder<SqlBool> =>
    sql`${sql.ref(consignment)} is not null and not exists (select 1 from trails
      where trails.parcel_id = parcels.id and trails.courier = ${courier}
      and trails.consignment = lower(${sql.ref(consignment)}))`;
  const names = ["parcels.orderId", "parcels.id as parcelId"] as const;
  // Cross joins, which SQLite reads in the order given: the few rows in one state come first.
  const inShop = db
    .selectFrom("parcels")
    .crossJoin("bookings")
    .where("parcels.state", "=", "Processing")
    .where("bookings.state", "=", "booked");
  const toCancel = db
    .selectFrom("bookings")
    .crossJoin("parcels")
    .where("bookings.state", "=", "to-cancel");
  const unfollowed = (booked: typeof inShop) =>
    booked
      .select([...names, "bookings.consignment"])
      .whereRef("bookings.parcelId", "=", "parcels.id")
      .where("bookings.courier", "=", courier)
      .where(isNew("bookings.consignment"));
  const found = await db
    .selectFrom("parcels")
    .select([...names, "parcels.consignment"])
    .where("state", "=", "Shipped")
    .where(leftWith(courier))
    .where(isNew("parcels.consignment"))
    .unionAll(unfollowed(inShop))
    .unionAll(unfollowed(toCancel))
    .limit(MOST_AT_ONCE)
    .execute();

  for (const { orderId, parcelId, consignment } of found) {
    await db.transaction().execute(async (trx) => {
      await lockOrder(trx, { id: orderId });
      const trail = await openTrail(
        trx,
        { parcelId, courier, consignment: consignment ?? "" },
        now(),
      );
      await setTrail(trx, trail, { askAt: now() });
    });
  }
}
