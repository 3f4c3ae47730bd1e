import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { inChunks } from "../kernel/in-chunks";
import type { Database, Tables } from "../kernel/tables";
import type { Order, Parcel } from "./tables";

/** What became of a phone's orders at the door, and whether it may order online. */
export interface PhoneRecord {
  delivered: number;
  /** Came back without ever being delivered. */
  refused: number;
  isBlocked: boolean;
}

type Outcome = Pick<Order, "status" | "deliveredAt"> & { parcels: Pick<Parcel, "lostAt">[] };

/** Such an order was delivered if it has a `deliveredAt`, and refused if not. A lost one is neither. */
export function reachedADoor(eb: ExpressionBuilder<Tables, "orders">): Expression<SqlBool> {
  const lost = eb
    .selectFrom("parcels")
    .select("parcels.id")
    .whereRef("parcels.orderId", "=", "orders.id")
    .where("lostAt", "is not", null);
  return eb.and([
    eb("status", "in", ["Delivered", "Completed", "Returned"]),
    eb.or([eb("deliveredAt", "is not", null), eb.not(eb.exists(lost))]),
  ]);
}

/** Reads many phones' records at once. Pass an order as `besides` to leave it out of its own. */
export async function phoneRecords(
  db: Database,
  phones: string[],
): Promise<(phone: string, besides?: Outcome) => PhoneRecord> {
  const distinct = [...new Set(phones)];
  const ended = await inChunks(distinct, (chunk) =>
    db
      .selectFrom("orders")
      .select(({ fn }) => [
        "phone",
        fn.countAll<number>().as("all"),
        fn.count<number>("deliveredAt").as("delivered"),
      ])
      .where("phone", "in", chunk)
      .where(reachedADoor)
      .groupBy("phone")
      .execute(),
  );
  const blocks = await inChunks(distinct, (chunk) =>
    db.selectFrom("blockedPhones").select("phone").where("phone", "in", chunk).execute(),
  );
  const endedByPhone = new Map(ended.map((row) => [row.phone, row]));
  const blocked = new Set(blocks.map((row) => row.phone));
  return (phone, besides) => {
    const { all = 0, delivered = 0 } = endedByPhone.get(phone) ?? {};
    const wasDelivered = besides !== undefined && besides.deliveredAt !== null;
    const wasLost = besides?.parcels.some(({ lostAt }) => lostAt !== null);
    const wasRefused = besides?.status === "Returned" && !wasDelivered && !wasLost;
    return {
      delivered: delivered - Number(wasDelivered),
      refused: all - delivered - Number(wasRefused),
      isBlocked: blocked.has(phone),
    };
  };
}
