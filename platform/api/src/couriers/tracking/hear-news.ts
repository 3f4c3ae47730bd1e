import type { ApiContext } from "../../kernel/context";
import { actingAs } from "../../orders/acting-as";
import type { Parcel } from "../../orders/tables";
import { courierById } from "../couriers";
import type { ParcelNews } from "../service";
import { applyNews } from "./apply-news";

/** Applies one piece of news in a transaction of its own, in the courier's name. */
export function hearNews(
  context: ApiContext,
  courier: string,
  news: ParcelNews,
): Promise<Parcel | undefined> {
  const by = actingAs(context, courierById(courier).name);
  return context.db.transaction().execute((trx) => applyNews(trx, courier, news, by));
}
