import { stringify } from "csv-stringify/sync";

/** Where a stand-in has a parcel. Each courier has its own words for these. */
export type Stage =
  | "booked"
  | "picked-up"
  | "in-transit"
  | "out-for-delivery"
  | "delayed"
  | "delivered"
  | "partly-delivered"
  | "coming-back"
  | "back"
  | "lost";

/** Amounts are in poisha. */
export interface Carried {
  consignment: string;
  reference: string;
  name: string;
  phone: string;
  address: string;
  toCollect: number;
  stage: Stage;
  movedAt: number;
  /** The price of the trip, which is charged once it has ended. */
  quote: number;
  collected: number;
  /** With the charge for bringing it back, if it was refused. */
  deliveryFee: number;
  cashFee: number;
  payout: string | null;
  /** It is in a payout, but the shop never sent it. */
  isStranger: boolean;
}

export interface PayoutLine {
  parcel: Carried;
  /** Less than the parcel's own, in a short payout. */
  collected: number;
  deliveryFee: number;
  cashFee: number;
  net: number;
}

export interface Payout extends Omit<PayoutLine, "parcel"> {
  reference: string;
  paidAt: number;
  /** Set it to false for a payout that is listed before its money is sent. */
  isPaid: boolean;
  lines: PayoutLine[];
}

export interface PayoutOptions {
  /** Consignment numbers or references. By default, all that have ended and are unpaid. */
  only?: string[];
  /** Poisha to leave out of a parcel's cash, by consignment number or reference. */
  short?: Record<string, number>;
  /** How many parcels to add that the shop never sent. */
  strangers?: number;
}

interface Tariff {
  dhaka: number;
  elsewhere: number;
  /** The share of the price that is added for bringing back a parcel from outside Dhaka. */
  returnShare: number;
}

const sum = <Row>(rows: Row[], amount: (row: Row) => number) =>
  rows.reduce((total, row) => total + amount(row), 0);

const totalsOf = (rows: Pick<Carried, "collected" | "deliveryFee" | "cashFee">[]) => ({
  collected: sum(rows, (row) => row.collected),
  deliveryFee: sum(rows, (row) => row.deliveryFee),
  cashFee: sum(rows, (row) => row.cashFee),
  net: sum(rows, (row) => row.collected - row.deliveryFee - row.cashFee),
});

export const dhakaClock = (at: number) =>
  new Date(at + 6 * 3_600_000).toISOString().slice(0, 19).replace("T", " ");

/** A courier's own record of parcels and money. It shares no code with the shop. */
export function openBooks(options: {
  tariff: Tariff;
  now(): number;
  consignmentOf(serial: number): string;
  payoutOf(serial: number): string;
}) {
  const { tariff, now } = options;
  const parcels: Carried[] = [];
  const payouts: Payout[] = [];
  const byName = new Map<string, Carried>();
  let serial = 0;

  function take(
    sent: Pick<Carried, "reference" | "name" | "phone" | "address" | "toCollect">,
    isStranger = false,
  ) {
    const parcel: Carried = {
      ...sent,
      consignment: options.consignmentOf(++serial),
      stage: "booked",
      movedAt: now(),
      quote: /Dhaka$/i.test(sent.address) ? tariff.dhaka : tariff.elsewhere,
      collected: 0,
      deliveryFee: 0,
      cashFee: 0,
      payout: null,
      isStranger,
    };
    if (isStranger) return parcel;
    parcels.push(parcel);
    byName.set(parcel.consignment, parcel).set(parcel.reference, parcel);
    return parcel;
  }

  /** By consignment number, or the latest with that reference. */
  function parcel(name: string): Carried {
    const found = byName.get(name);
    if (!found) throw new Error(`The courier has no parcel ${name}.`);
    return found;
  }

  function advance(one: Carried, stage: Stage, collected?: number) {
    const wasPickedUp = one.stage !== "booked";
    if (stage === "delivered" || stage === "partly-delivered") {
      if (stage === "partly-delivered" && collected === undefined)
        throw new Error("Say what was collected.");
      one.collected = collected ?? one.toCollect;
      one.cashFee = Math.round(one.collected / 100);
      one.deliveryFee = one.quote;
    }
    const isRefusedNow = (stage === "coming-back" || stage === "back") && !one.deliveryFee;
    if (isRefusedNow && wasPickedUp) {
      one.deliveryFee = one.quote * (one.quote === tariff.dhaka ? 1 : 1 + tariff.returnShare);
    }
    Object.assign(one, { stage, movedAt: now() });
  }

  function stranger(): Carried {
    const sent = { name: "Someone Else", phone: "01999999999", address: "Banani, Dhaka" };
    const one = take({ ...sent, reference: `OTHER-${serial + 1}`, toCollect: 90_000 }, true);
    advance(one, "delivered");
    return one;
  }

  function settle({ only, short = {}, strangers = 0 }: PayoutOptions): Payout {
    const due = only?.map(parcel) ?? parcels.filter((one) => one.deliveryFee > 0 && !one.payout);
    const reference = options.payoutOf(payouts.length + 1);
    const lines = [...due, ...Array.from({ length: strangers }, stranger)].map((one) => {
      one.payout = reference;
      const collected = one.collected - (short[one.consignment] ?? short[one.reference] ?? 0);
      return { parcel: one, ...totalsOf([{ ...one, collected }]) };
    });
    const payout = { reference, paidAt: now(), isPaid: true, lines, ...totalsOf(lines) };
    payouts.push(payout);
    return payout;
  }

  /** In poisha. `paid` and `strangers` together are what the payouts say. */
  function books() {
    const lines = payouts.filter(({ isPaid }) => isPaid).flatMap((payout) => payout.lines);
    const own = lines.filter((line) => !line.parcel.isStranger);
    return {
      /** All that has happened to the shop's parcels, whether or not it has been paid out. */
      carried: totalsOf(parcels),
      paid: totalsOf(own),
      /** What the courier still holds for parcels that are in no payout. */
      held: totalsOf(parcels.filter((one) => !one.payout)),
      short: sum(own, (line) => line.parcel.collected - line.collected),
      strangers: totalsOf(lines.filter((line) => line.parcel.isStranger)),
    };
  }

  return {
    parcels,
    payouts,
    take,
    parcel,
    find: (name: string) => byName.get(name),
    advance,
    settle,
    books,
  };
}

export type Books = ReturnType<typeof openBooks>;

/** A payout as a file. No courier's own columns are known, so these are made up. */
export function statementCsv({ reference, paidAt, lines }: Payout): string {
  const taka = (poisha: number) => (poisha / 100).toFixed(2);
  return stringify(
    lines.map(({ parcel, ...line }) => ({
      "Payment ID": reference,
      "Payment Date": dhakaClock(paidAt),
      "Consignment ID": parcel.consignment,
      "Order ID": parcel.reference,
      Recipient: parcel.name,
      "Collected Amount": taka(line.collected),
      "Delivery Charge": taka(line.deliveryFee),
      "COD Charge": taka(line.cashFee),
      "Net Amount": taka(line.net),
    })),
    { header: true },
  );
}
