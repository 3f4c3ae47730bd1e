import { BREAKDOWNS, REPORTS } from "@poshak/admin-contracts/reports";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, counted, median, milliseconds, timed, timeUntil } from "../benchmark";
import { send } from "../load/call";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { openVariedShop, withDatabase } from "../shops/open-shops";
import { signIn } from "../shops/sign-in";
import { addYearOfOrders } from "../shops/year-of-orders";

const ORDERS = 100_000;
const SAMPLES = 5;

/** A year's reports, while a shopper places one order after another. */
export const run: Benchmark = async function* () {
  const shop = await openVariedShop(1_000);
  try {
    await shop.stop();
    withDatabase(shop, (db) => addYearOfOrders(db, ORDERS));
    await shop.start();
    yield { figure: "Orders, lines and ledger entries", measured: sizeOf(shop) };

    const [headers, nextOrder] = [await signIn(shop), guestOrders(shop)];
    const get = (path: string) => send(shop.url, { path: `${REPORTS}/${path}`, headers });
    const order = async (): Promise<void> => {
      const { body } = await send(shop.url, nextOrder());
      if (!isPlaced(String(body))) throw new Error(String(body));
    };
    await order();
    const waits: number[] = [];
    const beside = async (path: string, samples: number): Promise<string> => {
      const times: number[] = [];
      while (times.length < samples) {
        const work = timed(() => get(path));
        waits.push(...(await timeUntil(work, order)));
        times.push(await work);
      }
      return milliseconds(median(times));
    };

    const year = `from=${new Date(Date.now() - 365 * 86_400_000).toISOString().slice(0, 10)}`;
    for (const report of ["profit", "refusals"]) {
      for (const by of BREAKDOWNS) {
        const measured = await beside(`${report}?${year}&by=${by}`, SAMPLES);
        yield { figure: `A year's ${report} by ${by}`, measured, target: "1 s" };
      }
    }
    yield { figure: "The stock report", measured: await beside("stock", SAMPLES) };
    yield { figure: "A year's ledger as CSV", measured: await beside(`ledger.csv?${year}`, 1) };
    yield {
      figure: `Slowest of ${counted(waits.length)} orders meanwhile`,
      measured: milliseconds(Math.max(...waits)),
      target: "500 ms",
    };
  } finally {
    await shop.remove();
  }
};

function sizeOf(shop: LocalShop): string {
  return withDatabase(shop, (db) =>
    ["orders", "order_lines", "order_entries"]
      .map((table) => counted(Number(db.prepare(`select count(*) from ${table}`).pluck().get())))
      .join("; "),
  );
}
