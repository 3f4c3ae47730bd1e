import type { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, counted, percentile, seconds, timed } from "../benchmark";
import { arrive, type Visit, visit } from "../load/arrivals";
import type { Call } from "../load/call";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { openChosenShop, productInStock, withDatabase } from "../shops/open-shops";
import { peakMegabytesDuring } from "../shops/resident-memory";

const PAGES = { perSecond: 400, seconds: 15, patienceMs: 5000 };
const ORDERS = { perSecond: 2, seconds: 15, patienceMs: 30_000 };
/** The shop has recovered when it renders a page this soon. */
const PROMPT_MS = 250;

export const run: Benchmark = async function* (options) {
  const shop = await openChosenShop(options);
  try {
    // No picture is fetched here, and encoding them would take a core from the load.
    await shop.stop();
    withDatabase(shop, (db) => db.exec("delete from photo_queue"));
    await shop.start();
    const { path } = await productInStock(shop);
    let serial = 0;
    const page = (): Call => ({
      path: `${path}?visit=${serial++}`,
      headers: { "accept-encoding": "br" },
    });

    const nextOrder = guestOrders(shop);
    const endsAt = performance.now() + PAGES.seconds * 1000;
    const crowd = Promise.all([
      arrive(shop.url, { ...PAGES, next: page }),
      arrive(shop.url, { ...ORDERS, next: nextOrder }),
    ]);
    const peak = await peakMegabytesDuring(shop, crowd);
    const [visits, orders] = await crowd;
    const recovery = performance.now() - endsAt + (await timed(() => untilPrompt(shop, page)));

    const failed = orders.filter(({ reply }) => !isPlaced(reply?.body ?? "")).length;
    const rendered = visits.filter(isRendered);
    const waits = visits.map(({ ms }) => ms);
    const got = (kind: string): string => share(visits, ({ reply }) => reply?.standIn === kind);
    yield {
      figure: "400 uncached pages a second for 15 s: visitors who wait 5 s",
      measured: share(visits, ({ ms, reply }) => !reply || ms >= PAGES.patienceMs),
      target: "under 1%",
    };
    yield {
      figure: "Their wait: median, longest",
      measured: `${seconds(percentile(waits, 0.5))}, ${seconds(percentile(waits, 1))}`,
    };
    yield {
      figure: "Who got a rendered page",
      measured: `${share(visits, isRendered)}: ${counted(rendered.length / PAGES.seconds)}/s`,
    };
    yield {
      figure: "An older copy; a blank page; a refusal",
      measured: ["older", "blank", "refusal"].map(got).join("; "),
    };
    yield {
      figure: "Slowest order meanwhile",
      measured: `${seconds(Math.max(...orders.map(({ ms }) => ms)))}; ${failed} of ${orders.length} failed`,
      target: "under 1 s",
    };
    yield { figure: "Peak memory", measured: `${peak} MB`, target: "under 600 MB" };
    yield { figure: "Time to recover", measured: seconds(recovery), target: "under 2 s" };
  } finally {
    await shop.remove();
  }
};

function isRendered({ reply }: Visit): boolean {
  return reply?.status === 200 && reply.standIn === undefined;
}

function share(visits: Visit[], counts: (visit: Visit) => boolean): string {
  return `${((visits.filter(counts).length / visits.length) * 100).toFixed(1)}%`;
}

async function untilPrompt(shop: LocalShop, page: () => Call): Promise<void> {
  for (;;) {
    const probe = await visit(shop.url, page(), PAGES.patienceMs);
    if (isRendered(probe) && probe.ms < PROMPT_MS) return;
  }
}
