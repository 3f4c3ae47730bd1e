import {
  SMS_PER_PAGE,
  type SmsQuery,
  type SmsRow,
  type SmsRows,
} from "@poshak/admin-contracts/sms";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { contains } from "../../kernel/contains";
import type { ApiContext } from "../../kernel/context";
import { readPage } from "../../kernel/read-page";
import { orderNumber } from "../../orders/order-ids";
import type { Errand, ErrandState } from "../../outbox/tables";
import { SMS, type Sms, textOf } from "./sms";

const SHOWN: Record<NonNullable<SmsQuery["show"]>, ErrandState[]> = {
  unknown: ["unknown"],
  unsent: ["waiting", "under-way", "failed", "withdrawn"],
  sent: ["done"],
};

export async function listSms(context: ApiContext, query: SmsQuery): Promise<SmsRows> {
  const { q, show, orderId, page } = query;
  let texts = context.db.selectFrom("errands").selectAll().where("kind", "=", SMS);
  if (q) {
    const start = normalisePhone(q) ?? toLatinDigits(q).replace(/[\s-]/g, "");
    texts = texts.where(contains("payload", `"phone":"${start.replace(/\D/g, "x")}`));
  }
  if (show) texts = texts.where("state", "in", SHOWN[show]);
  if (orderId !== undefined) texts = texts.where("orderId", "=", orderId);
  const { items, total } = await readPage(texts.orderBy("id", "desc"), page, SMS_PER_PAGE);
  return { items: items.map((errand) => rowOf(context, errand)), total };
}

export function rowOf({ publicUrl }: ApiContext, errand: Errand): SmsRow {
  const { id, orderId, createdAt, state, error } = errand;
  const sms: Sms = JSON.parse(errand.payload);
  const text = textOf(sms, publicUrl());
  const order = orderId === null ? null : { id: orderId, number: orderNumber({ id: orderId }) };
  return { id, phone: sms.phone, topic: sms.topic, text, order, createdAt, state, error };
}
