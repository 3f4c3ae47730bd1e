import { amountDue, refundDue } from "@poshak/admin-contracts/order-balance";
import type { WantedLine } from "@poshak/admin-contracts/order-changes";
import type { Charges, TypedCharges } from "@poshak/admin-contracts/order-charges";
import type { SizeOffer } from "@poshak/admin-contracts/orders";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import type { Bill } from "../amounts";

export type ChosenLine = Omit<SizeOffer, "productId" | "stock"> & { quantity: number };

export const chosenLines = z.array(z.custom<ChosenLine>());

/** Taka, or null while the field is empty. */
export const typedCharge = z.nullable(
  z.int("Enter whole taka").check(z.minimum(0, "This cannot be negative")),
);

export function toWanted(lines: ChosenLine[]): WantedLine[] {
  return lines.map(({ sizeId, quantity }) => ({ sizeId, quantity }));
}

export function subtotalOf(lines: ChosenLine[]): Poisha {
  return lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0);
}

/** What a money field holds so far: nothing, while that is not a number. */
export function chargeTyped(typed: number | null): Poisha | undefined {
  return typed === null || Number.isNaN(typed) ? undefined : toPoisha(typed);
}

export type ChargeValues = Record<keyof TypedCharges, number | null>;

export function chargesTyped({ discount, deliveryCharge }: ChargeValues): TypedCharges {
  return { discount: chargeTyped(discount), deliveryCharge: chargeTyped(deliveryCharge) };
}

/** The amounts that the shop will arrive at, to show before saving. */
export function billFor(
  charges: Charges,
  { paid = 0, withCourier = 0 }: { paid?: Poisha; withCourier?: Poisha } = {},
): Bill {
  const total = charges.subtotal - charges.discount + charges.deliveryCharge;
  const money = { status: "Pending", total: Math.max(total, 0), paid, withCourier } as const;
  return { ...charges, ...money, total, amountDue: amountDue(money), refundDue: refundDue(money) };
}
