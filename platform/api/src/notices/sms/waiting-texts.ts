import type { Listeners } from "../../kernel/facts";
import type { Database } from "../../kernel/tables";
import { readParcels } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { orderValues } from "./order-values";
import { SMS, type Sms } from "./sms";

/** Keeps true the texts that an outage has held up: they follow the order, or are withdrawn. */
export async function reviseWaitingTexts(
  trx: Database,
  before: Order,
  after: Order,
): Promise<void> {
  const isMerelyConfirmed = before.status === "Pending" && after.status === "Processing";
  const isOvertaken = before.status !== after.status && !isMerelyConfirmed;
  await revise(trx, after.id, async (sms) => (isOvertaken ? null : revised(trx, sms, after)));
}

const AT_AN_END = ["delivered", "partly-delivered", "coming-back", "back", "lost"];

/** A refusal, or a replacement's delivery, overtakes a text without changing the order's status. */
export const withdrawShippedText: Listeners["parcel-news"][number] = async (trx, heard) => {
  const { parcel, news } = heard;
  if (!parcel || !AT_AN_END.includes(news.progress ?? "")) return;
  const isAboutIt = (sms: Sms): boolean =>
    sms.topic === "shipped" && sms.exchange === parcel.exchange;
  await revise(trx, parcel.orderId, async (sms) => (isAboutIt(sms) ? null : sms));
};

/** A text that becomes null is withdrawn. */
async function revise(
  trx: Database,
  orderId: number,
  rewrite: (sms: Sms) => Promise<Sms | null>,
): Promise<void> {
  const waiting = await trx
    .selectFrom("errands")
    .select(["id", "payload"])
    .where((eb) => eb.and({ kind: SMS, orderId, state: "waiting" }))
    .execute();
  for (const { id, payload } of waiting) {
    const sms: Sms = JSON.parse(payload);
    if (sms.topic === "code") continue;
    const text = await rewrite(sms);
    const change = text
      ? { payload: JSON.stringify(text) }
      : { state: "withdrawn" as const, dueAt: null };
    await trx
      .updateTable("errands")
      .set(change)
      .where((eb) => eb.and({ id, state: "waiting" }))
      .execute();
  }
}

async function revised(trx: Database, sms: Sms, order: Order): Promise<Sms> {
  const parcel = (await readParcels(trx, order.id)).find((one) => one.exchange === sms.exchange);
  const { name, payment } = orderValues(order, parcel?.toCollect);
  const values = { ...sms.values, name, payment, courier: parcel?.courier ?? "" };
  return { ...sms, phone: order.phone, values };
}
