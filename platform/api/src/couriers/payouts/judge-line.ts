import { isOpen } from "@poshak/admin-contracts/parcel";
import type { Verdict } from "@poshak/admin-contracts/payouts";
import type { Poisha } from "poshak/shared/contracts/money";
import type { NewEntry } from "../../orders/ledger";
import { moneyText } from "../../orders/money-text";
import { deliveryPaidAtTheDoor } from "../../orders/paid-at-the-door";
import type { Parcel } from "../../orders/tables";
import { type Amounts, feesOf, sum } from "./amounts";
import { type Books, byHand, type PastLine, shareOf, total, uncollected } from "./books";

/** What became of a line, which is kept with it. */
export interface Written extends Amounts {
  verdict: Verdict;
  remark: string;
  /** What staff had already recorded of its cash, and at most of its fees. */
  cashByHand: Poisha;
  feesByHand: Poisha;
  /** The part that made up a shortfall which the owner had given up. */
  recovered: Poisha;
}

export interface Outcome {
  written: Written;
  entries: NewEntry[];
  /** The payout is the first news that its parcel arrived, with this much collected. */
  delivers?: Poisha | undefined;
}

/** A line's parcel, with its order's books. */
export interface Match {
  parcel: Parcel;
  books: Books;
}

const ON_ITS_WAY = "It is written once the parcel is marked delivered or its goods are counted.";
const NO_CASH = "It brings no cash, so the parcel was probably refused.";

export function unwritten(amounts: Amounts, verdict: Verdict, remark: string): Outcome {
  const written = { ...amounts, verdict, remark, cashByHand: 0, feesByHand: 0, recovered: 0 };
  return { written, entries: [] };
}

/** Compares a line with its parcel, and says what it adds to the ledger. It changes nothing. */
export function judgeLine(
  amounts: Amounts,
  match: Match | undefined,
  isSeparate: boolean,
): Outcome {
  if (!match) return unwritten(amounts, "unknown", "");
  const { parcel, books } = match;
  const earlier = books.lines.filter(
    (line) => line.parcelId === parcel.id && line.verdict !== "repeated" && !line.isReversed,
  );
  const owed = owedFor(match, earlier);
  const twin = isSeparate ? undefined : twinOf(amounts, earlier, sum(Object.values(owed)));
  if (twin) {
    const part = twin.collected < amounts.collected ? `, as ${moneyText(twin.collected)}` : "";
    return unwritten(amounts, "repeated", `Already paid in ${twin.payout.reference}${part}.`);
  }

  const { collected } = amounts;
  // Money that its courier already holds means a refusal or a part delivery, yet to be counted.
  const isUnheardOf = parcel.state === "Shipped" && owed.held === 0;
  const hasArrived = isUnheardOf && collected > 0 && collected >= parcel.toCollect;
  const isOnItsWay = isOpen(parcel);
  // Less than was asked may be a part delivery, and only counting the goods tells what is owed.
  if (isOnItsWay && !hasArrived && amounts.paid > 0) {
    const asked = `It asks for ${moneyText(parcel.toCollect)}.`;
    return unwritten(amounts, "waiting", `${asked} ${ON_ITS_WAY}`);
  }
  if (hasArrived) {
    const due = { ...NOTHING, held: collected };
    const outcome = settle(amounts, books, due, { expected: parcel.toCollect, isFirst: true });
    return { ...outcome, delivers: collected };
  }
  if (isOnItsWay) {
    const outcome = settle(amounts, books, NOTHING, { expected: 0, isFirst: true });
    const remark = outcome.written.remark || (parcel.toCollect > 0 ? NO_CASH : "");
    return { ...outcome, written: { ...outcome.written, remark } };
  }
  const isFirst = earlier.every(({ paid }) => paid <= 0);
  // A second line with only a fee, as for a return, is not meant to pay what is left.
  const isFeeAlone = !isFirst && collected === 0;
  const known = owed.held + owed.recorded;
  const charge = deliveryPaidAtTheDoor(books.order, books.ledger, amounts.paid - known);
  const isCharge =
    isFirst && charge.amount > 0 && amounts.paid - known <= owed.uncollected + charge.amount;
  if (isCharge) owed.uncollected += charge.amount;
  // Nobody expects a refused parcel to collect its delivery charge, though some do.
  const most = parcel.state === "Delivered" ? owed.uncollected : Math.max(amounts.paid - known, 0);
  const expected = isFeeAlone ? 0 : known + Math.min(owed.uncollected, most);
  const outcome = settle(amounts, books, owed, { expected, isFirst });
  return isCharge ? { ...outcome, entries: [...outcome.entries, charge] } : outcome;
}

/** What a payout can still settle of a parcel. */
interface Owed {
  held: Poisha;
  /** Cash that staff recorded, and that no line has met. */
  recorded: Poisha;
  uncollected: Poisha;
  givenUp: Poisha;
}
const NOTHING: Owed = { held: 0, recorded: 0, uncollected: 0, givenUp: 0 };

function owedFor({ parcel, books }: Match, earlier: PastLine[]): Owed {
  const { held, recorded } = shareOf(books, parcel);
  const over = (amount: (line: PastLine) => Poisha): Poisha => sum(earlier.map(amount));
  return {
    held,
    recorded: Math.max(recorded - over((line) => line.cashByHand), 0),
    uncollected: uncollected(books, parcel),
    givenUp: Math.max(
      over((line) => total(line.givenUp, "cash") - line.recovered),
      0,
    ),
  };
}

/** The same amount again is the same payout under another name, and so is more than was left. */
function twinOf({ collected }: Amounts, earlier: PastLine[], owed: Poisha): PastLine | undefined {
  const same = earlier.find((line) => line.collected === collected);
  return same ?? earlier.find((line) => line.paid > 0 && collected > owed);
}

function settle(
  amounts: Amounts,
  books: Books,
  owed: Owed,
  { expected, isFirst }: { expected: Poisha; isFirst: boolean },
): Outcome {
  const { collected, paid } = amounts;
  let left = Math.max(paid, 0);
  function take(most: Poisha): Poisha {
    const taken = Math.max(Math.min(left, most), 0);
    left -= taken;
    return taken;
  }
  // Less than staff recorded, and no more than is left, is the rest of the money.
  const isTheRest = paid < owed.recorded && paid <= owed.held;
  const cashByHand = take(isTheRest ? 0 : owed.recorded);
  const held = take(owed.held);
  const recovered = take(owed.givenUp);
  const late = take(owed.uncollected);
  // What a courier says that it took at the door is the shopper's money, even if it is too much.
  const extra = take(isFirst ? collected - (paid - left) : 0);

  const usedByOthers = sum(books.lines.map((line) => Math.min(line.feesByHand, feesOf(line))));
  const recordedFees = -total(books.ledger.filter(byHand), "courier-fee", "cash-fee");
  const feesByHand = cashByHand > 0 ? Math.max(recordedFees - usedByOthers, 0) : 0;
  const entries: NewEntry[] = [
    { kind: "collected", amount: late + extra },
    { kind: "cash", amount: held + late + extra },
    ...feeEntries({ ...amounts, feesByHand }),
    { kind: "courier-fee", amount: recovered, note: "Shortfall made up" },
  ];
  const gap = paid - recovered - (isTheRest ? expected - owed.recorded : expected);
  const { verdict, remark } = describe(amounts, paid === 0 ? -expected : gap, { cashByHand, left });
  return {
    written: { ...amounts, verdict, remark, cashByHand, feesByHand, recovered },
    entries: entries.filter(({ amount }) => amount !== 0),
  };
}

/** A line's fees, less any that staff recorded. */
export function feeEntries(line: Amounts & { feesByHand: Poisha }): NewEntry[] {
  const onDelivery = Math.max(Math.min(line.feesByHand, line.deliveryFee), 0);
  const onCash = Math.max(Math.min(line.feesByHand - onDelivery, line.cashFee), 0);
  return [
    { kind: "courier-fee", amount: onDelivery - line.deliveryFee },
    { kind: "cash-fee", amount: onCash - line.cashFee },
  ];
}

function describe(
  { collected, paid }: Amounts,
  gap: Poisha,
  { cashByHand, left }: { cashByHand: Poisha; left: Poisha },
): Pick<Written, "verdict" | "remark"> {
  const slip = `${moneyText(Math.abs(paid - collected))} ${paid < collected ? "less" : "more"}`;
  const sums = paid === collected ? "" : ` Its net is ${slip} than its own figures give.`;
  if (gap < 0) return { verdict: "short", remark: `${moneyText(-gap)} short.${sums}` };
  if (gap > 0) {
    const refund = gap > left ? ` The customer is due ${moneyText(gap - left)} back.` : "";
    return { verdict: "over", remark: `${moneyText(gap)} too much.${sums}${refund}` };
  }
  if (cashByHand === 0) return { verdict: "matches", remark: sums.trim() };
  return { verdict: "by-hand", remark: recordedByStaff(cashByHand) };
}

export function recordedByStaff(cash: Poisha): string {
  return `Staff had recorded ${moneyText(cash)} of it.`;
}

/** What a written line adds when more has become known of its fees. */
export function correctFees(past: PastLine, { deliveryFee, cashFee }: Amounts): Outcome {
  const { id, parcelId, payout, entries, givenUp, isReversed, ...before } = past;
  const written = { ...before, deliveryFee, cashFee };
  if (isReversed || past.verdict === "repeated") return { written, entries: [] };
  return { written, entries: feeChanges(before, written) };
}

export function feeChanges(before: Written, after: Written): NewEntry[] {
  const old = feeEntries(before);
  const changes = feeEntries(after).map(({ kind, amount }) => ({
    kind,
    amount: amount - total(old, kind),
  }));
  return changes.filter(({ amount }) => amount !== 0);
}
