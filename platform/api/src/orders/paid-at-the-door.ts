import { amountDue } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { figuresOf, type NewEntry } from "./ledger";
import type { Order } from "./tables";

/**
 * Taking back a refused order drops its delivery charge. This entry restores as much of it as the
 * courier then turns out to have collected, which would otherwise be a refund due.
 */
export function deliveryPaidAtTheDoor(
  order: Order,
  ledger: NewEntry[],
  collected: Poisha,
): NewEntry {
  const entry = {
    kind: "delivery",
    method: "",
    reference: null,
    note: "Paid at the door",
  } as const;
  const count = ledger.findLast(({ kind }) => kind === "returned" || kind === "written-off");
  const wasRefused = order.status === "Returned" && order.deliveredAt === null;
  if (!wasRefused || !count) return { ...entry, amount: 0 };
  const before = figuresOf(ledger.filter(({ step }) => (step ?? 0) < (count.step ?? 0)));
  const dropped = before.deliveryCharge - before.deliveryDiscount - order.total;
  return { ...entry, amount: Math.max(Math.min(dropped, collected - amountDue(order)), 0) };
}
