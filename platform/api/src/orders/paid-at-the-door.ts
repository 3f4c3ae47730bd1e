import { amountDue } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { figuresOf, type NewEntry } from "./ledger";
import type { Entry, Order } from "./tables";

const AT_THE_DOOR = {
  kind: "delivery",
  method: "",
  reference: null,
  note: "Paid at the door",
} as const;

/**
 * Taking back a refused order drops its delivery charge. This entry restores as much of it as the
 * courier then turns out to have collected, which would otherwise be a refund due.
 */
export function deliveryPaidAtTheDoor(
  order: Order,
  ledger: NewEntry[],
  collected: Poisha,
): NewEntry {
  const count = ledger.findLast(({ kind }) => kind === "returned" || kind === "written-off");
  const wasRefused = order.status === "Returned" && order.deliveredAt === null;
  if (!wasRefused || !count) return { ...AT_THE_DOOR, amount: 0 };
  const before = figuresOf(ledger.filter(({ step }) => (step ?? 0) < (count.step ?? 0)));
  const dropped = before.deliveryCharge - before.deliveryDiscount - order.total;
  return { ...AT_THE_DOOR, amount: Math.max(Math.min(dropped, collected - amountDue(order)), 0) };
}

/** The entries that restored a charge which this step dropped. Reversing it restores that again. */
export function restoredSince(step: Entry[], ledger: Entry[]): Entry[] {
  const dropped = step.find(({ kind, amount }) => kind === "delivery" && amount < 0);
  if (!dropped) return [];
  return ledger.filter(
    ({ id, kind, note }) => id > dropped.id && kind === "delivery" && note === AT_THE_DOOR.note,
  );
}
