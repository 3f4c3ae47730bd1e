import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import type { Poisha } from "poshak/shared/contracts/money";
import type { OrderSource, PaymentMethod } from "poshak/shared/contracts/order-states";
import { formatMoney } from "poshak/shared/text/money";

export const SOURCE_NAMES: Record<OrderSource, string> = {
  web: "Website",
  phone: "Phone",
  messenger: "Messenger",
  whatsapp: "WhatsApp",
  instagram: "Instagram",
  other: "Other",
};

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  cod: "Cash on delivery",
  sslcommerz: "SSLCommerz",
  stripe: "Card (Stripe)",
};

/** How money moved: a provider, or what staff chose, such as bKash. */
export function channelName(method: string): string {
  if (method === "stripe") return "Stripe";
  return method === "sslcommerz" ? "SSLCommerz" : method;
}

export function taka(amount: Poisha): string {
  return formatMoney(amount, "en");
}

export function itemName(item: { name: string; colour: string; size: string }): string {
  return `${item.name} (${item.colour}, ${item.size})`;
}

export function placeOf({ address, thana, city, postcode }: AdminOrder): string {
  return [address, thana, `${city ?? ""} ${postcode}`.trim()].filter(Boolean).join(", ");
}
