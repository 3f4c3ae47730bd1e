import type { Cart } from "poshak/shared/cart/line";
import { subTotal } from "poshak/shared/cart/totals";
import { type BusEvents, bus } from "poshak/shared/runtime/bus";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import { piecesOf } from "../lines/pieces-of";
import { inOneTab } from "./in-one-tab";

const REPEAT_MS = 30 * 60_000;

/** What the checkout last showed, in any tab, and when. An order ends it. */
const lastShown = createPersonalStore<{ pieces?: unknown; at?: unknown } | null>({
  name: "checkout-shown",
  read: (stored) => (typeof stored === "object" ? stored : null),
});

/** Coming back to the same pieces, by Back, a reload or another tab, continues that checkout. */
export function publishCheckoutStarted(lines: Cart): void {
  const last = lastShown.get();
  const pieces = piecesOf(lines);
  lastShown.update(() => ({ pieces, at: Date.now() }));
  if (last?.pieces === pieces && Date.now() - Number(last.at) < REPEAT_MS) return;
  bus.publish({ type: "checkout-started", lines, subTotal: subTotal(lines) });
}

/** Leaves out the order's id, which opens the shopper's phone number and e-mail address. */
export function publishOrderPlaced(order: BusEvents["order-placed"]): void {
  const { trackingId, lines, total, payment } = order;
  lastShown.update(() => null);
  inOneTab(`order-placed:${trackingId}`, () =>
    bus.publish({ type: "order-placed", trackingId, lines, total, payment }),
  );
}
