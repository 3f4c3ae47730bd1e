import { join } from "node:path";
import { git } from "../checkout";
import type { Json } from "../data/client";
import type { OrderBook } from "./order-book";
import type { Shopkeeper } from "./shopkeeper";

const GOOD_CARD = "4242424242424242";

export interface Providers {
  stripe: Json;
  sslcommerz: Json;
}

/** The commit's own stand-ins, wherever it keeps them, since they match the calls that it makes. */
export async function startProviders(commit: string, root: string): Promise<Providers> {
  async function start(name: string): Promise<Json> {
    const found = git("grep", "-l", `^export async function ${name}(`, commit, "--", "*.ts");
    return (await import(join(root, found.slice(`${commit}:`.length))))[name]();
  }
  return { stripe: await start("startStripe"), sslcommerz: await start("startSslcommerz") };
}

export async function takeOnlineOrders(
  keeper: Shopkeeper,
  book: OrderBook,
  { stripe }: Providers,
): Promise<void> {
  await book.place("Awaiting payment", { method: "sslcommerz" });

  const { id, ORDER_ID: ORDER_NO } = await book.place("Card", { method: "stripe" });
  const intent = await keeper.call("POST", "/api/Order/create-payment-intent", { ORDER_NO });
  const TRANSACTION_ID = stripe.confirm(intent.clientSecret, GOOD_CARD).paymentIntent.id;
  await keeper.call("POST", "/api/Order/AddPayments", { ORDER_NO, TRANSACTION_ID });

  const payments = `/orders/${id}/online-payments`;
  const [payment] = await keeper.admin("GET", payments);
  const refund = { amount: 80, reason: "Free delivery", refundable: payment.refundable };
  await keeper.admin("POST", `${payments}/${payment.id}/refunds`, refund);
}

/** Pays on SSLCommerz's page. Only its callback tells the shop, as when the tab is closed. */
export async function payAndLeave(
  keeper: Shopkeeper,
  { sslcommerz }: Providers,
  orderId: string,
): Promise<void> {
  const { url } = await keeper.call("POST", `/api/v1/payments/${orderId}/sslcommerz`, {});
  const { message } = sslcommerz.finish(url, "VALID");
  await keeper.call("POST", "/api/v1/sslcommerz/ipn", new URLSearchParams(message));
}
