import { productSlices } from "../catalog/products/product-slices";
import { loadStoredProducts } from "../catalog/products/stored-products";
import { runningSales } from "../catalog/sales/running-sales";
import type { ApiContext } from "../kernel/context";
import { readSettings } from "../shop/read-settings";
import { type Channel, feedItems } from "./feed-items";
import { elements, XML_DECLARATION } from "./xml";

/** RSS 2.0 with Google's namespace, which Meta reads too. Written in turns, so orders never wait. */
export async function* productFeed(
  { db, now, publicUrl }: ApiContext,
  channel: Channel,
): AsyncGenerator<string> {
  const { name } = await readSettings(db);
  const feed = { channel, origin: publicUrl(), brand: name, sales: await runningSales(db, now()) };
  const rows = await db
    .selectFrom("products")
    .select("id")
    .where("status", "=", "active")
    .orderBy("id")
    .execute();

  yield `${XML_DECLARATION}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>`;
  yield `${elements({ title: name, link: feed.origin, description: name })}\n`;
  const allIds = rows.map(({ id }) => id);
  for await (const ids of productSlices(db, allIds)) {
    const products = await loadStoredProducts(db, ids);
    yield [...products.values()].flatMap((product) => feedItems(product, feed)).join("");
  }
  yield "</channel></rss>\n";
}
