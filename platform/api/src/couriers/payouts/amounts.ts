import { POISHA_PER_TAKA, type Poisha } from "poshak/shared/contracts/money";
import type { Line, Payout } from "./tables";

/** A line with nothing left unsaid. */
export interface Amounts {
  collected: Poisha;
  /** What the courier settled, before fees. It is `collected`, unless the line does not add up. */
  paid: Poisha;
  deliveryFee: Poisha;
  cashFee: Poisha;
}

export type Stated = Pick<Line, "deliveryFee" | "cashFee" | "net" | "quote"> & {
  collected: Poisha;
};

/** Couriers take about 1%. A gap of more than this is a shortfall, and must not pass for a fee. */
const MOST_CASH_FEE = 0.03;

export const sum = (amounts: Poisha[]): Poisha => amounts.reduce((all, one) => all + one, 0);
export const feesOf = (line: Amounts): Poisha => line.deliveryFee + line.cashFee;
export const netOf = (line: Amounts): Poisha => line.paid - feesOf(line);

/** Shares in proportion to the weights, that add up to the amount. */
export function spread(amount: Poisha, weights: number[]): Poisha[] {
  const whole = BigInt(sum(weights));
  let [weighed, given] = [0n, 0];
  return weights.map((weight) => {
    weighed += BigInt(weight);
    const share = Number((BigInt(amount) * weighed) / whole) - given;
    given += share;
    return share;
  });
}

/** Works out what the lines leave unsaid: first from each one's net, then from the payout's totals. */
export function completeLines(
  payout: Pick<Payout, "net" | "fees" | "cashFees" | "banked">,
  stated: Stated[],
): { lines: Amounts[]; spread: Poisha } {
  const own = stated.map(withOwnNet);
  const lines = own.map(({ collected, paid, deliveryFee, cashFee }) => ({
    collected,
    paid,
    deliveryFee: deliveryFee ?? 0,
    cashFee: cashFee ?? 0,
  }));
  const ownFees = sum(lines.map(feesOf));
  function add(fee: "deliveryFee" | "cashFee", shares: Poisha[]): void {
    for (const [at, line] of lines.entries()) line[fee] += shares[at] ?? 0;
  }

  const uncharged = own.map((line) => (line.cashFee === null ? Math.max(line.collected, 0) : 0));
  const cashFees = (payout.cashFees ?? 0) - sum(lines.map(({ cashFee }) => cashFee));
  if (cashFees > 0 && sum(uncharged) > 0) add("cashFee", spread(cashFees, uncharged));

  const net = payout.banked ?? payout.net;
  const gap = net === null ? 0 : sum(lines.map(netOf)) - net;
  const left = payout.fees === null ? gap : payout.fees - sum(lines.map(feesOf));
  const uncarried = lines.filter((_, at) => own[at]?.deliveryFee === null);
  if (left > 0 && uncarried.length > 0) {
    const quotes = stated
      .filter((_, at) => own[at]?.deliveryFee === null)
      .map(({ quote }) => quote);
    const shares = byQuotes(left, quotes);
    for (const [at, line] of uncarried.entries()) line.deliveryFee = shares[at] ?? 0;
  } else if (left > 0 && payout.cashFees === null && left <= sum(uncharged) * MOST_CASH_FEE) {
    add("cashFee", spread(left, uncharged));
  } else if (left > 0 && payout.fees !== null) {
    const evenly = lines.map(() => 1);
    add("deliveryFee", spread(left, evenly));
  }
  return { lines, spread: sum(lines.map(feesOf)) - ownFees };
}

/** A fee that neither the line nor any net or total gives is entered as 0, but is not known to be. */
export function chargedOf(
  payout: Pick<Payout, "net" | "fees" | "banked">,
  line: Pick<Line, "deliveryFee" | "cashFee" | "net">,
  amounts: Amounts,
): Line["charged"] {
  const hasOwn = line.deliveryFee !== null && (line.cashFee !== null || amounts.collected <= 0);
  const isKnown = hasOwn || (line.net ?? payout.banked ?? payout.net ?? payout.fees) !== null;
  if (feesOf(amounts) === 0) return isKnown ? "nothing" : null;
  return isKnown ? null : "in-part";
}

/** Parcels with a known fee get that, and the others share the rest. Failing that, all is scaled. */
function byQuotes(amount: Poisha, quotes: (Poisha | null)[]): Poisha[] {
  const known = quotes.filter((quote) => quote !== null);
  const rest = amount - sum(known);
  if (rest > 0 && known.length < quotes.length) {
    const unquoted = quotes.map((quote) => Number(quote === null));
    return spread(rest, unquoted).map((share, at) => quotes[at] ?? share);
  }
  const usual = Math.ceil(sum(known) / known.length);
  const weights = quotes.map((quote) => quote ?? usual);
  return spread(amount, weights);
}

function withOwnNet({ net, ...line }: Stated): Omit<Stated, "net" | "quote"> & { paid: Poisha } {
  const { collected, deliveryFee, cashFee } = line;
  const whole = { collected, deliveryFee, cashFee, paid: collected };
  if (net === null) return whole;
  const gap = collected - (deliveryFee ?? 0) - (cashFee ?? 0) - net;
  const known = { ...whole, deliveryFee: deliveryFee ?? 0, cashFee: cashFee ?? 0 };
  if (deliveryFee === null && gap >= 0) return { ...known, deliveryFee: gap };

  const isCashFee = cashFee === null && gap > 0 && gap <= collected * MOST_CASH_FEE;
  // Couriers round a net to whole taka, and leave the poisha in the fee that they print.
  const isRounding = Math.abs(gap) < POISHA_PER_TAKA && known.cashFee + gap >= 0;
  if (isCashFee || isRounding) return { ...known, cashFee: known.cashFee + gap };
  return { ...known, paid: collected - gap };
}
