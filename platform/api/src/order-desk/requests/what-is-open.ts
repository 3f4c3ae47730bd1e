import { isErased } from "@poshak/admin-contracts/erased-order";
import { returnPeriods } from "@poshak/admin-contracts/return-periods";
import {
  EXCHANGE_REASONS,
  type ExchangeReason,
  isFault,
} from "poshak/shared/contracts/order-requests";
import type { ShopData } from "../../kernel/context";
import { obstacleTo } from "../../orders/order-rules";
import type { Order } from "../../orders/tables";
import { exchangesOf } from "./stored-requests";

export function canCancel(order: Order): boolean {
  return obstacleTo("cancel", order, []) === undefined;
}

/** When the order's own promise ends for this reason, or 0 if nothing has been delivered and kept. */
function deadline(order: Order, reason: ExchangeReason): number {
  if (order.deliveredAt === null || isErased(order) || obstacleTo("return", order, [])) return 0;
  const { endsAt, faultsEndAt } = returnPeriods(order.deliveredAt, order.returnDays);
  return isFault(reason) ? Math.max(endsAt, faultsEndAt) : endsAt;
}

export function reasonsInTime(order: Order, now: number): ExchangeReason[] {
  return EXCHANGE_REASONS.filter((reason) => now < deadline(order, reason));
}

/** What anybody with the tracking id may know of what the buyer can do. */
export interface Offers {
  canCancel: boolean;
  exchangeUntil: number | undefined;
  faultsOnly: boolean;
  hasAsked: boolean;
}

export async function readOffers({ db, now }: ShopData, order: Order): Promise<Offers> {
  const reasons = reasonsInTime(order, now());
  const [first] = reasons;
  return {
    canCancel: canCancel(order),
    exchangeUntil: first && deadline(order, first),
    faultsOnly: first !== undefined && reasons.every(isFault),
    hasAsked: !isErased(order) && (await exchangesOf(db, order.id)).length > 0,
  };
}
