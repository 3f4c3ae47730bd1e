import type { LocalShop } from "@poshak/e2e/local-shop";
import { productPath } from "poshak/shared/contracts/product-path";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { withDatabase } from "../shops/open-shops";
import { type Call, send } from "./call";
import type { Load } from "./throughput";

const ORDERS_PER_SECOND = 5;

/** Visits to every product's page in turn, once each has been seen, while orders are placed. */
export async function spreadPages(shop: LocalShop): Promise<Load> {
  const nextOrder = guestOrders(shop);
  // The stock was set behind the shop's back.
  await shop.stop();
  await shop.start();

  const products = withDatabase(shop, (db) =>
    db.prepare<[], { name: string; sku: string }>("select name, sku from products").all(),
  );
  const visits = products.map(
    ({ name, sku }): Call => ({
      path: productPath(name, sku),
      headers: { "accept-encoding": "br" },
    }),
  );
  for (const visit of visits) await send(shop.url, visit);

  let serial = 0;
  return {
    next: () => visits[serial++ % visits.length] as Call,
    beside: (url) => keepOrdering(url, nextOrder),
  };
}

function keepOrdering(url: string, nextOrder: () => Call): () => Promise<void> {
  const orders: Promise<string>[] = [];
  const place = (): Promise<string> =>
    send(url, nextOrder()).then(({ body }) => String(body), String);
  const timer = setInterval(() => orders.push(place()), 1000 / ORDERS_PER_SECOND);
  return async () => {
    clearInterval(timer);
    const failure = (await Promise.all(orders)).find((reply) => !isPlaced(reply));
    if (failure) throw new Error(`An order failed: ${failure}`);
  };
}
