import { textIn } from "@poshak/admin-contracts/owner-text";
import type { SmsOccasion, SmsPlaceholder, SmsTopic } from "@poshak/admin-contracts/sms-texts";
import { type Locale, localePrefix } from "poshak/shared/contracts/locale";
import type { Shop } from "poshak/shared/contracts/shop";
import type { ApiSettings } from "../../kernel/settings";
import type { Database } from "../../kernel/tables";
import { queueErrand } from "../../outbox/errands/queue-errand";
import { readSetting } from "../../shop/read-settings";
import { gatewayInUse } from "./gateways";
import { SMS, type Sms } from "./sms";
import { readSmsState } from "./state";

/** After this, a text misleads more than it helps. */
const SHELF_LIFE_MS = 12 * 60 * 60_000;

interface Message<Topic extends SmsTopic> {
  /** As `01XXXXXXXXX`. */
  phone: string;
  locale: Locale;
  /** `link` is a path in the shop, with no language before it. */
  values: Record<Exclude<SmsPlaceholder<Topic>, "shop">, string>;
}

interface NewSms<Occasion extends SmsOccasion> extends Message<Occasion> {
  occasion: Occasion;
  /** Names the happening. A second text for the same occasion and key is dropped. */
  key: string;
  /** For a text that goes stale sooner than most. */
  shelfLifeMs?: number;
  order?: { id: number; isUnproven?: boolean; exchange?: number };
}

/** Whether the shop has a gateway, and its owner has chosen this occasion. */
export async function sendsSms(
  db: Database,
  settings: ApiSettings,
  occasion: SmsOccasion,
): Promise<boolean> {
  return !!gatewayInUse(settings) && (await readSmsState(db, "choices")).sends[occasion];
}

/** What storefronts are told. A shop with no gateway tells them nothing. */
export async function smsFeatures(
  db: Database,
  settings: ApiSettings,
): Promise<Pick<Shop["features"], "sms">> {
  if (!gatewayInUse(settings)) return {};
  return { sms: { codes: true, backInStock: await sendsSms(db, settings, "back-in-stock") } };
}

/**
 * Puts an occasion's text in the outbox, if the shop sends that occasion and the key is new, and
 * says whether it did. The text leaves only if the transaction commits.
 */
export async function queueSms<Occasion extends SmsOccasion>(
  trx: Database,
  settings: ApiSettings,
  { occasion, key, order, shelfLifeMs = SHELF_LIFE_MS, ...message }: NewSms<Occasion>,
  at: number,
): Promise<boolean> {
  if (!(await sendsSms(trx, settings, occasion))) return false;
  const sms = await writeSms(trx, occasion, message);
  const unprovenOrder = order?.isUnproven ? order.id : undefined;
  const payload: Sms = { ...sms, unprovenOrder, exchange: order?.exchange };
  const errand = { key: `${occasion} ${key}`, payload, orderId: order?.id };
  return (await queueErrand(trx, SMS, errand, { at, giveUpAt: at + shelfLifeMs })) !== undefined;
}

export async function writeSms<Topic extends SmsTopic>(
  db: Database,
  topic: Topic,
  { phone, locale, values }: Message<Topic>,
): Promise<Sms> {
  const { texts } = await readSmsState(db, "choices");
  const all: Sms["values"] = { ...values, shop: await readSetting(db, "name") };
  if (all.link) all.link = localePrefix(locale) + all.link;
  return { phone, topic, template: textIn(texts[topic], locale), values: all };
}
