import type { SizeOffer } from "poshak/shared/contracts/admin-orders";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { refundDue, toCollect } from "poshak/shared/contracts/order-balance";
import type { WantedLine } from "poshak/shared/contracts/order-changes";
import * as z from "zod/mini";

export type ChosenLine = Omit<SizeOffer, "productId" | "stock"> & { quantity: number };

export const chosenLines = z.array(z.custom<ChosenLine>());

/** Taka, or null while the field is empty. */
export const typedCharge = z.nullable(
  z.int("Enter whole taka").check(z.minimum(0, "This cannot be negative")),
);

export function toWanted(lines: ChosenLine[]): WantedLine[] {
  return lines.map(({ sizeId, quantity }) => ({ sizeId, quantity }));
}

export function priceOf(lines: Pick<ChosenLine, "unitPrice" | "quantity">[]): Poisha {
  return lines.reduce((sum, line) => sum + line.unitPrice * line.quantity, 0);
}

/** What a charge field holds so far, or `fallback` while that is not a number. */
export function chargeTyped(typed: number | null, fallback: Poisha = 0): Poisha {
  return typed === null || Number.isNaN(typed) ? fallback : toPoisha(typed);
}

type Parts = Record<"subtotal" | "discount" | "deliveryCharge" | "paid", Poisha>;

/** The amounts that the shop will arrive at, to show before saving. */
export function billFor(parts: Parts): Parts & Record<"total" | "toCollect" | "refundDue", Poisha> {
  const total = parts.subtotal - parts.discount + parts.deliveryCharge;
  const money = { status: "Pending", total: Math.max(total, 0), paid: parts.paid } as const;
  return { ...parts, total, toCollect: toCollect(money), refundDue: refundDue(money) };
}
