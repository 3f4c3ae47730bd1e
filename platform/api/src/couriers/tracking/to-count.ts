import { TO_COUNT, type ToCount } from "@poshak/admin-contracts/tracking";
import type { SelectQueryBuilder } from "kysely";
import type { Database, Tables } from "../../kernel/tables";
import { currentTrails } from "./trails";

type Row = Omit<ToCount, "isBack"> & { isBack: number; orderId: number };

/**
 * The parcels whose goods wait to be counted, those that are back first. Nothing is ticked off: a
 * parcel leaves when staff take its return, and is listed again if an owner reverses that.
 */
export function parcelsToCount(
  db: Database,
): SelectQueryBuilder<Tables, "trails" | "parcels", Row> {
  return currentTrails(db)
    .select(["trails.id", "parcels.orderId", "parcels.exchange", "outcome", "outcomeAt as since"])
    .select(["isBack", "collected"])
    .where("outcome", "in", TO_COUNT)
    .where(({ eb, and, or, not, exists, selectFrom }) => {
      const counted = selectFrom("orderLines")
        .select("orderLines.id")
        .whereRef("orderLines.orderId", "=", "parcels.orderId")
        .whereRef("orderLines.exchange", "=", "parcels.exchange")
        .where("returned", ">", 0);
      const isDelivered = eb("parcels.state", "=", "Delivered");
      return or([
        eb("parcels.state", "=", "Shipped"),
        and([isDelivered, eb("isDismissed", "=", 0), not(exists(counted))]),
      ]);
    })
    .orderBy("isBack", "desc")
    .orderBy("outcomeAt")
    .orderBy("trails.id")
    .$castTo<Row>();
}
