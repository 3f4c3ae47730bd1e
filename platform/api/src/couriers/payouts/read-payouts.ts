import {
  LINE_FEES,
  type LineFee,
  PAYOUT_PAGE_SIZE,
  type PayoutDetail,
  type PayoutLine,
  type PayoutLines,
  type PayoutState,
  type PayoutSummary,
  VERDICTS,
  type Verdict,
  WORST_FIRST,
} from "@poshak/admin-contracts/payouts";
import { readPage } from "../../kernel/read-page";
import type { Database } from "../../kernel/tables";
import { parcelNumber } from "../../orders/order-ids";
import type { Parcel } from "../../orders/tables";
import { netOf, sum } from "./amounts";
import { linesInLedger } from "./correct-payout";
import type { Written } from "./judge-line";
import { reviewPayout } from "./review-payout";
import { BEING_WRITTEN } from "./stored-payouts";
import type { Line, LineState, Payout } from "./tables";

/** Those that wait for the owner come first. */
export async function listPayouts(
  db: Database,
  page: number,
): Promise<{ items: PayoutSummary[]; total: number }> {
  const all = db.selectFrom("payouts").selectAll().orderBy("isSetAside").orderBy("isOpen", "desc");
  const newest = all.orderBy("paidAt", "desc").orderBy("id", "desc");
  const { items, total } = await readPage(newest, page, PAYOUT_PAGE_SIZE);
  if (items.length === 0) return { items: [], total };
  const ids = items.map(({ id }) => id);
  const counts = await db
    .selectFrom("payoutLines")
    .select(["payoutId", "state", db.fn.countAll<number>().as("count")])
    .where("payoutId", "in", ids)
    .groupBy(["payoutId", "state"])
    .execute();
  const countsOf = ({ id }: Payout): typeof counts => counts.filter((one) => one.payoutId === id);
  return { items: items.map((payout) => summarise(payout, countsOf(payout))), total };
}

function summarise(payout: Payout, counts: { state: LineState; count: number }[]): PayoutSummary {
  const count = (...states: LineState[]): number =>
    sum(counts.filter(({ state }) => states.includes(state)).map((one) => one.count));
  return {
    ...payout,
    courier: payout.courierName,
    state: count(...BEING_WRITTEN) > 0 ? "working" : stateOf(payout),
    net: payout.banked ?? payout.net ?? payout.acceptedNet,
    lineCount: sum(counts.map((one) => one.count)),
    waiting: count("waiting"),
  };
}

function stateOf({ isLoading, isSetAside, isOpen }: Payout): PayoutState {
  if (isSetAside) return "set-aside";
  if (isLoading) return "loading";
  return isOpen ? "open" : "accepted";
}

/** With one page of its lines, of which those that need a look come first. */
export async function readPayout(
  db: Database,
  id: number,
  { page, verdict }: { page: number; verdict?: Verdict | undefined },
): Promise<PayoutDetail> {
  const { payout, lines, ...review } = await reviewPayout(db, id);
  const over = (name: "collected" | "deliveryFee" | "cashFee"): number =>
    sum(lines.map(({ written }) => written[name]));
  const having = (wanted: Verdict): typeof lines =>
    lines.filter(({ written }) => written.verdict === wanted);
  const counts = Object.fromEntries(VERDICTS.map((one) => [one, having(one).length]));
  const listed = verdict ? having(verdict) : WORST_FIRST.flatMap(having);
  const shown = listed.slice((page - 1) * PAYOUT_PAGE_SIZE, page * PAYOUT_PAGE_SIZE);
  const states = lines.map(({ line }) => ({ state: line.state, count: 1 }));
  return {
    ...summarise(payout, states),
    ...review,
    banked: payout.banked,
    isNetGiven: (payout.banked ?? payout.net) !== null,
    collected: over("collected"),
    deliveryFees: over("deliveryFee"),
    cashFees: over("cashFee"),
    unsaid: LINE_FEES.filter((fee) => lines.some((one) => isUnsaid({ ...one, payout }, fee))),
    counts: counts as Record<Verdict, number>,
    toAccept: lines.filter(({ isToAccept }) => isToAccept).length,
    toWrite: states.filter(({ state }) => BEING_WRITTEN.includes(state)).length,
    lines: {
      items: await presentLines(
        db,
        shown.map((one) => ({ ...one, payout })),
      ),
      total: listed.length,
    },
  };
}

/** Accepted lines with one verdict, from all payouts, newest first. */
export async function listLines(
  db: Database,
  verdict: Verdict,
  page: number,
): Promise<PayoutLines> {
  const lines = db
    .selectFrom("payoutLines as line")
    .innerJoin("payouts", "payouts.id", "line.payoutId")
    .leftJoin("parcels", "parcels.id", "line.parcelId")
    .selectAll("line")
    .select(["courierName", "payouts.reference as payoutReference", "orderId", "exchange"])
    .select(db.fn.coalesce("banked", "payouts.net").as("payoutNet"))
    .where("verdict", "=", verdict)
    .orderBy("line.id", "desc");
  const { items, total } = await readPage(lines, page, PAYOUT_PAGE_SIZE);
  const shown = items.map(({ orderId, exchange, courierName, payoutReference, ...line }) => ({
    line,
    payout: {
      id: line.payoutId,
      courierName,
      reference: payoutReference,
      banked: null,
      net: line.payoutNet,
    },
    parcel: orderId === null ? undefined : { orderId, exchange: exchange ?? 0 },
    written: JSON.parse(line.written ?? "") as Written,
  }));
  return { items: await presentLines(db, shown), total };
}

interface Shown {
  line: Line;
  payout: Pick<Payout, "id" | "courierName" | "reference" | "banked" | "net">;
  parcel: Pick<Parcel, "orderId" | "exchange"> | undefined;
  written: Written;
}

/** Any net, the line's or the payout's, settles its fees. Where no cash was taken, none is charged on it. */
function isUnsaid({ line, payout, written }: Shown, fee: LineFee): boolean {
  const isGiven = (line[fee] ?? line.net ?? payout.banked ?? payout.net) !== null;
  return !isGiven && written[fee] === 0 && (fee === "deliveryFee" || written.collected > 0);
}

async function presentLines(db: Database, lines: Shown[]): Promise<PayoutLine[]> {
  const ids = lines.map(({ line }) => line.id);
  const inLedger = await linesInLedger(db, ids);
  return lines.map(({ line, payout, parcel, written }) => ({
    ...line,
    ...written,
    payout: { id: payout.id, courier: payout.courierName, reference: payout.reference },
    parcel: parcel ? { orderId: parcel.orderId, number: parcelNumber(parcel) } : null,
    unsaid: LINE_FEES.filter((fee) => isUnsaid({ line, payout, parcel, written }, fee)),
    net: netOf(written),
    isTied: line.isTied === 1,
    isWritten: line.state === "written",
    isChangeable: !inLedger.has(line.id) && !BEING_WRITTEN.includes(line.state),
  }));
}
