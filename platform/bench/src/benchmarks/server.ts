import { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, type BenchOptions, median, type Row, seconds, timed } from "../benchmark";
import { type Call, send } from "../load/call";
import { openFloor } from "../load/floor";
import { spreadPages } from "../load/spread-pages";
import { againstFloor, type Load } from "../load/throughput";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { openChosenShop, openVariedShop, productInStock, withDatabase } from "../shops/open-shops";
import { idleMegabytes, timeRestart } from "../shops/start-and-rest";

const STARTS = 5;
const PRODUCTS = 1_000;

export const run: Benchmark = async function* (options) {
  yield await firstStart();
  yield* startAndPages(options);
  yield* largeCatalogue();
};

async function firstStart(): Promise<Row> {
  const opening = LocalShop.open();
  const ms = await timed(() => opening);
  const shop = await opening;
  const memory = await idleMegabytes(shop).finally(() => shop.remove());
  return {
    figure: "A new demo shop's first start; its idle memory",
    measured: `${seconds(ms)}; ${memory} MB`,
  };
}

async function* startAndPages(options: BenchOptions): AsyncGenerator<Row> {
  const shop = await openChosenShop(options);
  try {
    // No picture is fetched here, and encoding them would take a core from the load.
    withDatabase(shop, (db) => db.exec("delete from photo_queue"));
    const starts: number[] = [];
    while (starts.length < STARTS) starts.push(await timeRestart(shop));
    yield { figure: "Start to first page", measured: seconds(median(starts)), target: "under 2 s" };
    yield {
      figure: "Idle memory",
      measured: `${await idleMegabytes(shop)} MB`,
      target: "under 200 MB",
    };

    const { path } = await productInStock(shop);
    let serial = 0;
    const page = (query: string): Call => ({
      path: `${path}?${query}=${serial++}`,
      headers: { "accept-encoding": "br" },
    });
    yield {
      figure: "Product page HTML, cached",
      measured: await compare(shop, { next: () => page("fbclid") }),
      target: "0.5x or better",
    };
    yield {
      figure: "Product page HTML, uncached",
      measured: await compare(shop, { next: () => page("visit") }),
      target: "0.10x or better",
    };
  } finally {
    await shop.remove();
  }
}

async function* largeCatalogue(): AsyncGenerator<Row> {
  const shop = await openVariedShop(PRODUCTS);
  try {
    const skus = withDatabase(shop, (db) => db.prepare("select sku from products").pluck().all());
    let serial = 0;
    const detail = (): Call => ({
      path: `/api/Product/GetProductbycodeName?sku=${skus[serial++ % skus.length]}`,
    });
    yield {
      figure: "Product detail call, 1,000 products",
      measured: await compare(shop, { next: detail }),
      target: "0.25x or better",
    };
    yield {
      figure: "1,000 product pages, with 5 orders a second",
      measured: await compare(shop, await spreadPages(shop)),
      target: "0.5x or better",
    };
    yield {
      figure: "Guest orders",
      measured: await compare(shop, { next: guestOrders(shop), accepts: isPlaced }),
      target: "200/s",
    };
  } finally {
    await shop.remove();
  }
}

/** The floor answers every GET with the headers and body that the shop sent for the first. */
async function compare(shop: LocalShop, load: Load): Promise<string> {
  const replies = { "/*": await send(shop.url, load.next()) };
  const floor = await openFloor({ replies, dataDir: shop.dataDir });
  return againstFloor(shop.url, floor.url, load).finally(floor.close);
}
