import type { OrderSource, ParcelState } from "@poshak/admin-contracts/order-terms";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { Poisha } from "poshak/shared/contracts/money";
import { onlineMethods } from "poshak/shared/contracts/online-methods";
import type { Shop } from "poshak/shared/contracts/shop";
import { formatMoney } from "poshak/shared/text/money";

export const SOURCE_NAMES: Record<OrderSource, string> = {
  web: "Website",
  phone: "Phone",
  messenger: "Messenger",
  whatsapp: "WhatsApp",
  instagram: "Instagram",
  other: "Other",
};

export const PARCEL_STATE_NAMES: Record<ParcelState, string> = {
  Pending: "Not confirmed",
  Processing: "To ship",
  Shipped: "On the way",
  Delivered: "Delivered",
  Cancelled: "Not sent",
  Returned: "Refused",
};

/** How an order is to be paid. */
export function methodName(method: string, shop: Shop): string {
  if (method === "cod") return "Cash on delivery";
  const name = channelName(method, shop);
  const byCard = onlineMethods(shop).some(({ id, flow }) => id === method && flow === "card");
  return byCard ? `Card (${name})` : name;
}

/** How money moved: a provider, or what staff chose, such as bKash. */
export function channelName(method: string, shop: Shop): string {
  return onlineMethods(shop).find(({ id }) => id === method)?.name ?? method;
}

export function taka(amount: Poisha): string {
  return formatMoney(amount, "en");
}

/** Stands for what a parcel collects while a payment waits to be checked. */
export const CHECK_FIRST = "Check the payment first";

export function itemName(item: { name: string; colour: string; size: string }): string {
  return `${item.name} (${item.colour}, ${item.size})`;
}

type Place = Pick<AdminOrder, "address" | "thana" | "city" | "postcode">;

export function placeOf({ address, thana, city, postcode }: Place): string {
  return [address, thana, `${city ?? ""} ${postcode}`.trim()].filter(Boolean).join(", ");
}
