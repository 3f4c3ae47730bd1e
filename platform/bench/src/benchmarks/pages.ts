import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { publishLook } from "@poshak/e2e/publish-look";
import { type Benchmark, median, milliseconds, type Row, seconds } from "../benchmark";
import { arrive } from "../browser/arrive";
import { type FloorPage, openFloorPage } from "../browser/floor-paint";
import { hostRuntimeBytes } from "../browser/host-runtime-bytes";
import type { Fetched } from "../browser/network";
import { type Purchase, purchase } from "../browser/purchase";
import { launchBrowser, onSlowPhone } from "../browser/slow-phone";
import { type Move, timeMove } from "../browser/time-move";
import { type Vitals, vitalsAfter } from "../browser/vitals";
import { openChosenShop, productInStock, withDatabase } from "../shops/open-shops";

const VISITS = 5;

interface Visits<Visit> {
  made: Visit[];
  /** The floor's median largest paint. */
  floorPaint: number;
}

export const run: Benchmark = async function* (options) {
  const shop = await openChosenShop(options);
  const browser = await launchBrowser();
  try {
    await untilPhotosEncoded(shop);
    if (options.look) await publishLook(shop, { preset: options.look });
    const product = await productInStock(shop);
    withDatabase(shop, (db) =>
      db.exec(`update sizes set stock = stock + ${VISITS} where stock > 0`),
    );

    const home = yield* visits(browser, shop, "home", (page) => look(page, `${shop.url}/`));
    yield layoutShift("home", home.made);

    const listing = yield* visits(browser, shop, "listing", async (page) => ({
      ...(await look(page, `${shop.url}/men`)),
      move: await timeMove(page, "/return-refund", "mf-content"),
    }));
    yield layoutShift("listing", listing.made);
    yield moveRow(
      "Listing to a policy, not prefetched",
      listing.made.map(({ move }) => move),
    );

    const bought = yield* visits(browser, shop, "product", (page) =>
      purchase(page, shop.url, product),
    );
    yield* await purchaseRows(bought);
  } finally {
    await browser.close();
    await shop.remove();
  }
};

/** Visits a page and its floor by turns. Yields the row of its largest paint. */
async function* visits<Visit extends { vitals: Vitals }>(
  browser: Browser,
  shop: LocalShop,
  name: string,
  visit: (page: Page) => Promise<Visit>,
): AsyncGenerator<Row, Visits<Visit>> {
  const [made, floors]: [Visit[], number[]] = [[], []];
  let floor: FloorPage | undefined;
  while (made.length < VISITS) {
    const latest = await onSlowPhone(browser, visit);
    made.push(latest);
    floor ??= await openFloorPage(browser, shop, latest.vitals.picture);
    floors.push(await floor.largestPaint());
  }
  floor?.close();
  const [own, bare] = [median(made.map(({ vitals }) => vitals.largestPaint)), median(floors)];
  const kind = made[0]?.vitals.picture ? "a picture" : "text";
  yield {
    figure: `Largest paint, ${name} (${kind})`,
    measured: `${(own / bare).toFixed(2)}x: ${seconds(own)} against ${seconds(bare)}`,
    target: "within 1.15x",
  };
  return { made, floorPaint: bare };
}

async function look(page: Page, url: string): Promise<{ vitals: Vitals }> {
  await arrive(page, url);
  return { vitals: await vitalsAfter(page, "largestPaint") };
}

async function purchaseRows({ made: bought, floorPaint }: Visits<Purchase>): Promise<Row[]> {
  const typical = (read: (one: Purchase) => number): number => median(bought.map(read));
  const weigh = (counts: (script: Fetched, vitals: Vitals) => boolean): number =>
    typical(({ scripts, vitals }) =>
      scripts.reduce((sum, script) => sum + (counts(script, vitals) ? script.bytes : 0), 0),
    );
  const federation =
    weigh(({ url }) => url.endsWith("/remoteEntry.js")) + (await hostRuntimeBytes());
  const live = typical(({ vitals }) => vitals.liveAt);
  return [
    { figure: "Add to Cart works after", measured: seconds(live) },
    {
      figure: "Product page live, as a multiple of the floor's paint",
      measured: `${(live / floorPaint).toFixed(1)}x`,
      target: "3.5x",
    },
    {
      figure: "JavaScript until then, brotli",
      measured: kilobytes(weigh(({ to }, { liveAt }) => to <= liveAt)),
      target: "120 kB",
    },
    { figure: "Of which federation's own", measured: kilobytes(federation), target: "30 kB" },
    { figure: "All that the product page loads", measured: kilobytes(weigh(() => true)) },
    {
      ...moveRow(
        "Product to cart, prefetched",
        bought.map(({ toCart }) => toCart),
      ),
      target: "under 100 ms",
    },
    layoutShift("product page to confirmed order", bought),
    {
      figure: "Slowest interaction in a purchase",
      measured: milliseconds(typical(({ vitals }) => vitals.slowestInteraction)),
      target: "under 100 ms",
    },
  ];
}

function layoutShift(name: string, made: { vitals: Vitals }[]): Row {
  const measured = median(made.map(({ vitals }) => vitals.layoutShift)).toFixed(3);
  return { figure: `Layout shift, ${name}`, measured, target: "under 0.01" };
}

function moveRow(figure: string, moves: Move[]): Row {
  const trips = median(moves.map(({ roundTrips }) => roundTrips));
  const ms = milliseconds(median(moves.map((move) => move.ms)));
  return { figure, measured: `${ms}; round trips: ${trips}`, target: "no waterfall" };
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

async function untilPhotosEncoded(shop: LocalShop): Promise<void> {
  while (withDatabase(shop, (db) => db.prepare("select 1 from photo_queue").get()))
    await setTimeout(500);
}
