import { setImmediate as nextTurn } from "node:timers/promises";
import type { ApiContext } from "../core/context";
import { chunks } from "../core/in-chunks";
import { loadStoredProducts } from "../products/stored-products";
import { runningSales } from "../sales/running-sales";
import { readSettings } from "../shop/read-settings";
import { type Channel, feedItems } from "./feed-items";
import { elements, XML_DECLARATION } from "./xml";

const PRODUCTS_PER_TURN = 100;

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
  for (const ids of chunks(
    rows.map(({ id }) => id),
    PRODUCTS_PER_TURN,
  )) {
    const products = await loadStoredProducts(db, ids);
    yield [...products.values()].flatMap((product) => feedItems(product, feed)).join("");
    await nextTurn();
  }
  yield "</channel></rss>\n";
}
