import {
  ANSWER_COOKIE,
  ANSWER_SECONDS,
  answerIn,
  BROWSER_COOKIE,
  HEARD_NO,
  PURCHASE_PATH,
  type PurchaseEvent,
  purchaseEventSchema,
  REFUSAL_PATH,
} from "poshak/internal/contracts/advert-calls";
import * as z from "zod/mini";
import type { ApiContext, Subject } from "../kernel/context";
import { neverCache } from "../kernel/never-cache";
import type { Database } from "../kernel/tables";
import { readTrackingId } from "../orders/order-ids";
import { withdrawErrand } from "../outbox/errands/queue-errand";
import { readChoices } from "./choices";
import { metaAccount } from "./meta/post-event";
import { eventIdOf, PURCHASE, type Purchase } from "./purchases/purchase";
import { browserName, openCookie } from "./visit";

const CALLS_PER_MINUTE = 240;

export const shopperRoutes: Subject = (app, context) => {
  const config = { rateLimit: { max: CALLS_PER_MINUTE, timeWindow: 60_000 } };
  neverCache(app);

  app.get(
    PURCHASE_PATH,
    {
      config,
      schema: {
        summary: "How a browser is to report its order to Meta and Google, if at all",
        querystring: z.object({ trackingId: z.string().check(z.maxLength(500)) }),
        response: { 200: z.nullable(purchaseEventSchema) },
      },
    },
    ({ query }) => findPurchaseEvent(context, readTrackingId(query.trackingId)),
  );

  app.post(
    REFUSAL_PATH,
    { config, schema: { summary: "Stop this browser's purchases from being sent to Meta" } },
    async (request, reply) => {
      // The browser says no in its own cookie first. Another site's form cannot, nor send it.
      if (answerIn(request.cookies[ANSWER_COOKIE]) === "no") {
        const browser = browserName(request);
        if (browser) await forgetBrowser(context.db, browser);
        reply.setCookie(ANSWER_COOKIE, HEARD_NO, openCookie(context, ANSWER_SECONDS));
        reply.clearCookie(BROWSER_COOKIE);
      }
      return reply.code(204).send();
    },
  );
};

async function findPurchaseEvent(
  context: ApiContext,
  trackingId: string,
): Promise<PurchaseEvent | null> {
  const order = await context.db
    .selectFrom("orders")
    .select(["id", "publicId"])
    .where((eb) => eb.and({ trackingId, isTest: 0, source: "web" as const }))
    .executeTakeFirst();
  if (!order) return null;
  return { eventId: eventIdOf(order), forPixel: await isForPixel(context, order.id) };
}

/** Whether Meta would take the browser's copy for the one that the server sends, if it sends one. */
async function isForPixel({ db, now, settings }: ApiContext, orderId: number): Promise<boolean> {
  const errand = await db
    .selectFrom("errands")
    .select(["payload", "giveUpAt"])
    .where((eb) => eb.and({ kind: PURCHASE, key: String(orderId) }))
    .executeTakeFirst();
  if (errand) {
    const { countedWhen }: Purchase = JSON.parse(errand.payload);
    return countedWhen === "placed" && now() < errand.giveUpAt;
  }
  // Only the server learns of a confirmation, so without it a purchase counts when it is placed.
  if (!metaAccount(settings)) return true;
  const buyers = db.selectFrom("advertBuyers").select("orderId");
  const countsLater = await buyers.where("orderId", "=", orderId).executeTakeFirst();
  return !countsLater && (await readChoices(db)).purchaseCountsWhen === "placed";
}

function forgetBrowser(db: Database, browser: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const buyers = trx.deleteFrom("advertBuyers").where("browser", "=", browser);
    for (const { orderId } of await buyers.returning("orderId").execute()) {
      await withdrawErrand(trx, PURCHASE, String(orderId));
    }
  });
}
