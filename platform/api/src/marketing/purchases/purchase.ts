import { createHash } from "node:crypto";
import type { CountingMoment } from "@poshak/admin-contracts/adverts";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Order } from "../../orders/tables";

/** The kind of errand. Its key is the order's id, so an order is sent at most once. */
export const PURCHASE = "meta-purchase";

/**
 * Meta counts two copies once only if they come within 48 hours, so every copy, from the server or
 * the browser, leaves within this time of the purchase. That also meets Meta's limit of 7 days.
 */
export const SENDING_MS = 47 * 60 * 60_000;

/** An order as it was when it counted. It says nothing of the buyer, since errands are kept long. */
export interface Purchase {
  orderId: number;
  countedWhen: CountingMoment;
  countedAt: number;
  value: Poisha;
  lines: { sizeId: number; quantity: number; unitPrice: Poisha }[];
}

/** A hash of 122 random bits, from which they cannot be worked out. */
export function eventIdOf({ publicId }: Pick<Order, "publicId">): string {
  return createHash("sha256").update(`purchase ${publicId}`).digest("hex").slice(0, 32);
}
