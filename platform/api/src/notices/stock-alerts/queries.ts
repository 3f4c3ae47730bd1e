import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Tables } from "../../kernel/tables";

type Alerts = ExpressionBuilder<Tables, "stockAlerts">;
type Condition = (eb: Alerts) => Expression<SqlBool>;

export function isWaiting(now: number): Condition {
  return (eb) => eb("stockAlerts.toldAt", "is", null).and("stockAlerts.expiresAt", ">", now);
}

/** A shopper could buy the alert's size now. */
export const isOnSale: Condition = (eb) =>
  eb.exists(
    eb
      .selectFrom("sizes")
      .innerJoin("colours", "colours.id", "sizes.colourId")
      .innerJoin("products", "products.id", "sizes.productId")
      .select("sizes.id")
      .whereRef("sizes.id", "=", "stockAlerts.sizeId")
      .where("sizes.stock", ">", 0)
      .where("sizes.archived", "=", 0)
      .where("colours.archived", "=", 0)
      .where("products.status", "=", "active"),
  );
