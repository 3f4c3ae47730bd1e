import type { SettleAttempt, SettledAttempt } from "poshak/internal/contracts/order-attempt";
import { toTaka } from "poshak/shared/contracts/money";
import type { ApiContext } from "../kernel/context";
import { actingAs, SHOPPER } from "../orders/acting-as";
import { settleOrderKey } from "../orders/order-once";

/** What became of an order that got no answer. "No order" is final. */
export function settleAttempt(
  context: ApiContext,
  { key, corrected }: SettleAttempt,
): Promise<SettledAttempt> {
  return context.db.transaction().execute(async (trx) => {
    const typed = corrected && { ...corrected, thana: corrected.thana ?? "" };
    const order = await settleOrderKey(trx, key, typed, actingAs(context, SHOPPER));
    if (!order) return { order: null };

    const lines = await trx
      .selectFrom("orderLines as line")
      .innerJoin("sizes", "sizes.id", "line.sizeId")
      .select(["line.productId", "sizes.colourId as variantId", "line.size", "line.quantity"])
      .where("line.orderId", "=", order.id)
      .where("line.exchange", "=", 0)
      .orderBy("line.id")
      .execute();
    const { publicId: orderId, trackingId, status, paymentMethod, placedAt } = order;
    const total = toTaka(order.total);
    return { order: { orderId, trackingId, status, paymentMethod, total, placedAt, lines } };
  });
}
