import { fetchPurchaseEvent } from "poshak/shared/api/adverts";
import { trackOrder } from "poshak/shared/api/orders";
import type { Shop } from "poshak/shared/contracts/shop";
import { api } from "poshak/shared/runtime/api";
import type { BusEvents } from "poshak/shared/runtime/bus";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import type { Call, Tag } from "../tags/protocol";
import { purchaseReport, type Report } from "./report";

/** Well within the 48 hours in which Meta pairs the browser's event with the server's. */
const KEPT_MS = 86_400_000;

interface Purchase extends Omit<BusEvents["order-placed"], "payment"> {
  at: number;
  told: Tag[];
}

/** Stored, since the shopper may reload or leave before a tag has loaded. */
const purchases = createPersonalStore<Purchase[]>({
  name: "purchases",
  read: (stored) => (Array.isArray(stored) ? stored.filter(isRecent) : []),
  write: (list) => (list.length > 0 ? list : null),
});

const reports = new Map<string, Promise<Report>>();

export function notePurchase({ trackingId, lines, total }: BusEvents["order-placed"]): void {
  purchases.update((list) =>
    list.some((one) => one.trackingId === trackingId)
      ? list
      : [...list, { trackingId, lines, total, at: Date.now(), told: [] }],
  );
}

export function forgetPurchases(): void {
  purchases.update(() => []);
}

/** Gives a tag each purchase that no tab has given it yet. */
export async function tellPurchases(
  shop: Shop,
  tag: Tag,
  tell: (call: Call) => void,
): Promise<void> {
  const untold = (): Purchase[] => purchases.get().filter(({ told }) => !told.includes(tag));
  for (const purchase of untold()) {
    const report = reports.get(purchase.trackingId) ?? fetchReport(shop, purchase);
    reports.set(purchase.trackingId, report);
    const { [tag]: call } = await report;

    const isIt = ({ trackingId }: Purchase): boolean => trackingId === purchase.trackingId;
    if (!untold().some(isIt)) continue;
    purchases.update((list) =>
      list.map((one) => (isIt(one) ? { ...one, told: [...one.told, tag] } : one)),
    );
    if (call) tell(call);
  }
}

async function fetchReport(shop: Shop, purchase: Purchase): Promise<Report> {
  const [event, order] = await Promise.all([
    fetchPurchaseEvent(api, shop, purchase.trackingId),
    trackOrder(api, purchase.trackingId, "en").catch(() => null),
  ]);
  const delivery = order?.deliveryCharge ?? undefined;
  return event ? purchaseReport(purchase, { ...event, delivery }) : {};
}

function isRecent(stored: unknown): stored is Purchase {
  const { trackingId, lines, at, told } = Object(stored);
  const isWhole = typeof trackingId === "string" && [lines, told].every(Array.isArray);
  return isWhole && Date.now() - at < KEPT_MS;
}
