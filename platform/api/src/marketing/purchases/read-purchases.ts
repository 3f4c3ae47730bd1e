import {
  type Adverts,
  PURCHASES_PER_PAGE,
  type SentPurchase,
} from "@poshak/admin-contracts/adverts";
import type { Warning } from "@poshak/admin-contracts/safeguards";
import type { ApiContext } from "../../kernel/context";
import { readPage } from "../../kernel/read-page";
import { orderNumber } from "../../orders/order-ids";
import { TOO_OLD } from "../../outbox/retries";
import type { Errand } from "../../outbox/tables";
import { metaAccount, REFUSED_TOKEN } from "../meta/post-event";
import { PURCHASE, type Purchase } from "./purchase";
import { DECLINED } from "./send-purchase";

type Context = Pick<ApiContext, "db" | "now" | "settings">;

const NO_PIXEL =
  "The server sends Meta no purchases, because it has an access token but no Pixel id in META_PIXEL_ID.";

export async function listPurchases(
  { db, now }: Context,
  page: number,
): Promise<Adverts["purchases"]> {
  const errands = db.selectFrom("errands").selectAll().where("kind", "=", PURCHASE);
  const { items, total } = await readPage(errands.orderBy("id", "desc"), page, PURCHASES_PER_PAGE);
  return {
    total,
    items: items.map((errand) => {
      const { orderId, value, countedAt }: Purchase = JSON.parse(errand.payload);
      const number = orderNumber({ id: orderId });
      return { orderId, number, value, countedAt, nextTryAt: null, ...fateOf(errand, now()) };
    }),
  };
}

function fateOf(
  { state, code, error, dueAt, giveUpAt }: Errand,
  now: number,
): Pick<SentPurchase, "state" | "reason"> & { nextTryAt?: number | null } {
  if (state === "done") return { state: "sent", reason: null };
  if (state === "withdrawn" || code === DECLINED) {
    return { state: "stopped", reason: "The shopper declined." };
  }
  // Nothing ends an errand while the server is not set up to send.
  if (dueAt === null || now >= giveUpAt) return { state: "failed", reason: error ?? TOO_OLD };
  const willBeTried = state === "waiting" && error !== null && dueAt < giveUpAt;
  return { state: "waiting", reason: error, nextTryAt: willBeTried ? dueAt : null };
}

/** What keeps every purchase from Meta until the settings change. A later success ends it. */
export async function advertWarnings({ db, settings }: Context): Promise<Warning[]> {
  if (!settings.META_ACCESS_TOKEN) return [];
  if (!metaAccount(settings)) return [{ kind: "adverts", text: NO_PIXEL }];
  const last = await db
    .selectFrom("errands")
    .select("error")
    .where("kind", "=", PURCHASE)
    .where((eb) => eb.or([eb("state", "=", "done"), eb("code", "=", REFUSED_TOKEN)]))
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!last?.error) return [];
  const text = `${last.error} Until that is put right, the server cannot report purchases to Meta.`;
  return [{ kind: "adverts", text }];
}
