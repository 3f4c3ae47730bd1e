import { sql } from "kysely";
import { DHAKA_OFFSET_MS } from "poshak/internal/contracts/dhaka-time";
import { productPath } from "poshak/shared/contracts/product-path";
import { variantPath } from "poshak/shared/contracts/variant-path";
import type { ApiContext } from "../../kernel/context";
import { readTally, tally, untally } from "../../kernel/tally";
import { queueSms, sendsSms } from "../sms/queue-sms";
import { SMS } from "../sms/sms";
import { readSmsState } from "../sms/state";
import { type BackSize, productName } from "./back-size";
import type { StockAlert } from "./tables";

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;
const OCCASION = "back-in-stock";
const DAILY_COUNT = "stock alerts by sms";

/** By Dhaka's clock. A text has an hour to leave, so none arrives after nine at night. */
const DAYTIME = { fromMs: 9 * HOUR_MS, untilMs: 20 * HOUR_MS };
const SHELF_LIFE_MS = HOUR_MS;

/** While it is false, those who wait for a text keep their places and hold up nobody else. */
export async function mayText(context: ApiContext): Promise<boolean> {
  const { db, settings, now } = context;
  const time = (now() + DHAKA_OFFSET_MS) % DAY_MS;
  if (time < DAYTIME.fromMs || time >= DAYTIME.untilMs) return false;
  if (!(await sendsSms(db, settings, OCCASION))) return false;
  const { dailyLimit } = await readSmsState(db, "choices");
  return (await readTally(context, DAILY_COUNT)) < dailyLimit;
}

/** False if the shop has sent as many as it may today. The alert then goes on waiting. */
export async function textAlert(
  context: ApiContext,
  { id, address: phone, locale }: StockAlert,
  size: BackSize,
  now: number,
): Promise<boolean> {
  const { db, settings } = context;
  const { dailyLimit } = await readSmsState(db, "choices");
  if ((await tally(context, DAILY_COUNT, DAY_MS)) >= dailyLimit) {
    await untally(context, DAILY_COUNT);
    return false;
  }
  // Any name leads to the product, and each letter of a text is paid for.
  const link = variantPath(productPath("p", size.sku), size);
  const values = { product: productName(size, locale), size: size.size, link };
  const sms = { phone, locale, values, key: `${id} ${now}`, shelfLifeMs: SHELF_LIFE_MS };
  return queueSms(db, settings, { occasion: OCCASION, ...sms }, now);
}

/**
 * A text that certainly never left, as when the balance was empty, has told nobody. Its alert
 * waits again, unless the number itself was refused. One whose fate is unknown is not repeated.
 */
export async function reopenUnsent(context: ApiContext, now: number): Promise<void> {
  const key = sql<string>`${sql.lit(`${OCCASION} `)} || stock_alerts.id || ' ' || told_at`;
  const reopened = await context.db
    .updateTable("stockAlerts")
    .set({ toldAt: null, backAt: null })
    .where("channel", "=", "sms")
    .where("toldAt", ">", now - 7 * DAY_MS)
    .where("toldAt", "<=", now - SHELF_LIFE_MS)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("errands")
          .select("errands.id")
          .where("kind", "=", SMS)
          .where("key", "=", key)
          .where("state", "=", "failed")
          .where((eb) => eb("code", "is", null).or("code", "!=", "number")),
      ),
    )
    .returning("id")
    .execute();
  if (reopened.length > 0) await untally(context, DAILY_COUNT, reopened.length);
}
