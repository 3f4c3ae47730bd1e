import type { OrderNews } from "@poshak/admin-contracts/tracking";
import { courierById } from "../../couriers/couriers";
import { inOrder, timeOf } from "../../couriers/tracking/story";
import { parcelsToCount } from "../../couriers/tracking/to-count";
import type { Database } from "../../kernel/tables";
import { parcelNumber } from "../../orders/order-ids";

export async function readOrderNews(db: Database, orderId: number): Promise<OrderNews> {
  const news = await db
    .selectFrom("parcelNews")
    .innerJoin("trails", "trails.id", "parcelNews.trailId")
    .innerJoin("parcels", "parcels.id", "trails.parcelId")
    .selectAll("parcelNews")
    .select("exchange")
    .where("orderId", "=", orderId)
    .orderBy("parcelNews.id")
    .execute();
  const toCount = await parcelsToCount(db).where("parcels.orderId", "=", orderId).execute();
  return {
    news: inOrder(news)
      .reverse()
      .map((one) => ({
        ...one,
        parcel: parcelNumber({ orderId, exchange: one.exchange }),
        courier: courierById(one.courier).name,
        at: timeOf(one),
      })),
    toCount: toCount.map((one) => ({ ...one, isBack: one.isBack === 1 })),
  };
}
