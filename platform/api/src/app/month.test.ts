import { expect, test } from "vitest";
import { callShoppers } from "../../test/month/calls";
import {
  compareConsignments,
  compareCouriers,
  compareDashboard,
  comparePayouts,
  compareStock,
} from "../../test/month/compare-books";
import { compareLedger } from "../../test/month/compare-ledger";
import { compareProfit, compareRefusals } from "../../test/month/compare-reports";
import { dispatchParcels } from "../../test/month/dispatch";
import { COURIER_IDS, DAYS, type Month, openMonth } from "../../test/month/open-month";
import { changeCost, enterAdvertCosts, eraseCustomer } from "../../test/month/owner";
import {
  loadStatement,
  pathaoPaysByEvents,
  pathaoPaysByStatement,
  steadfastPays,
  undoNewestPayout,
} from "../../test/month/payouts";
import { payRefunds } from "../../test/month/returns";
import { askCouriers, sendStuckWebhooks } from "../../test/month/riders";
import { expireUnpaid, takeOrders } from "../../test/month/shoppers";

const SEED = Number(process.env.SEED ?? 1);
const ORDERS = Number(process.env.ORDERS ?? (process.env.LONG ? 3000 : 90));

/** What the owner and the couriers' accountants do, by the day of the month. */
const CALENDAR: Record<number, (month: Month) => Promise<unknown>> = {
  9: steadfastPays,
  11: pathaoPaysByEvents,
  15: (month) => changeCost(month, "Panjabi", 152_525),
  17: (month) => steadfastPays(month, { isShort: true }),
  19: undoNewestPayout,
  20: enterAdvertCosts,
  24: (month) => pathaoPaysByStatement(month, { isShort: true, strangers: 1 }),
  25: eraseCustomer,
  26: steadfastPays,
  28: (month) => loadStatement(month, "pathao", month.pathao.payouts),
};

async function liveDay(month: Month) {
  // Still yesterday in UTC.
  month.at("00:00:00");
  await takeOrders(month, 1);
  month.at("09:00");
  await expireUnpaid(month);
  await payRefunds(month);
  await callShoppers(month);
  month.at("12:00");
  await month.api.jobs.run("follow-refunds");
  await dispatchParcels(month);
  month.at("15:00");
  await month.doWhatIsDue();
  await sendStuckWebhooks(month);
  month.at("20:00");
  await askCouriers(month);
  await CALENDAR[month.day]?.(month);
  await month.api.jobs.run("write-payouts");
  await month.api.jobs.run("prune");
  month.at("23:59:58");
  await takeOrders(month, 2);
}

test(`a month of ${ORDERS} orders ends with the reports, the ledger and the couriers' books equal`, {
  timeout: 60_000 + 1000 * ORDERS,
}, async () => {
  const month = await openMonth(SEED, ORDERS);
  for (month.day = 1; month.day <= DAYS; month.day++) await liveDay(month);

  await compareCouriers(month);
  // Steadfast's API gives only a payout's total fees, so each parcel's is an estimate until now.
  await loadStatement(month, "steadfast", month.steadfast.payouts);

  const whole = await compareProfit(month, [1, DAYS]);
  await compareProfit(month, [8, 14]);
  await compareRefusals(month, [1, DAYS]);
  const entries = await compareLedger(month, whole);
  await compareCouriers(month);
  await comparePayouts(month);
  await compareConsignments(month);
  await compareDashboard(month);
  await compareStock(month);

  const { counts } = month.dice;
  const books = COURIER_IDS.map((id) => ({
    id,
    sent: month[id].parcels.length,
    ...month[id].books(),
  }));
  if (process.env.LONG) console.info(JSON.stringify({ counts, entries, whole, books }));
  const { refundsDue, paymentsWithoutFee, ...certain } = whole;
  const never = Object.entries({ ...counts, ...certain }).filter(([, times]) => times === 0);
  expect(never, "What the month lacked").toEqual([]);
});
