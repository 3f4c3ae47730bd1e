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
  const waiting = await trx
    .selectFrom("errands")
    .select(["id", "payload"])
    .where((eb) => eb.and({ kind: SMS, orderId: after.id, state: "waiting" }))
    .execute();
  for (const { id, payload } of waiting) {
    const sms: Sms = JSON.parse(payload);
    if (sms.topic === "code") continue;
    const change = isOvertaken
      ? { state: "withdrawn" as const, dueAt: null }
      : { payload: JSON.stringify(await revised(trx, sms, after)) };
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
