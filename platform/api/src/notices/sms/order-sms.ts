import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Listeners } from "../../kernel/facts";
import type { ApiSettings } from "../../kernel/settings";
import type { OrderChanged } from "../../orders/facts";
import { awaitsPayment } from "../../orders/order-rules";
import { readParcels } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { gatewayInUse } from "./gateways";
import { orderValues } from "./order-values";
import { queueSms } from "./queue-sms";
import { reviseWaitingTexts } from "./waiting-texts";

/** An online order goes ahead only when it is paid or switched to cash. */
const isGoingAhead = (order: Order | undefined): boolean =>
  order !== undefined && order.status !== "Cancelled" && !awaitsPayment(order);

function occasionOf({ before, after }: OrderChanged): "placed" | "confirmed" | undefined {
  if (after.status === "Processing" && before?.status === "Pending") return "confirmed";
  const goesAhead = after.status === "Pending" && isGoingAhead(after) && !isGoingAhead(before);
  return goesAhead ? "placed" : undefined;
}

/** Even a proved phone may be a prankster's own, so only staff or money make an order real. */
const isUnproven = (order: Order): boolean =>
  order.source === "web" && order.status === "Pending" && shopperPaid(order) === 0;

/** Each occasion is told once in an order's life, however often it is undone or reopened. */
export function orderSms(settings: ApiSettings): Listeners["order-changed"][number] {
  return async (trx, change) => {
    const { before, after, at, quietly } = change;
    if (after.isTest || !gatewayInUse(settings)) return;
    if (before) await reviseWaitingTexts(trx, before, after);
    const occasion = occasionOf(change);
    if (!occasion || quietly) return;
    const { id, phone, locale } = after;
    const order = { id, isUnproven: isUnproven(after) };
    const sms = { occasion, key: `${id}`, phone, locale, order, values: orderValues(after) };
    await queueSms(trx, settings, sms, at);
  };
}

/** Tells of each parcel that ships, replacements included. */
export function parcelSms(settings: ApiSettings): Listeners["parcel-shipped"][number] {
  return async (trx, { order, exchange, at, quietly }) => {
    const parcel = (await readParcels(trx, order.id)).find((one) => one.exchange === exchange);
    if (!parcel || order.isTest || quietly) return;
    const { id, phone, locale } = order;
    const values = { ...orderValues(order, parcel.toCollect), courier: parcel.courier ?? "" };
    const sms = { key: `${id} ${exchange}`, phone, locale, values, order: { id, exchange } };
    await queueSms(trx, settings, { occasion: "shipped", ...sms }, at);
  };
}
