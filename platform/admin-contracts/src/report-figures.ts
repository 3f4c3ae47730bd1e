import type { Poisha } from "poshak/shared/contracts/money";
import { formatNumber } from "poshak/shared/text/number";
import {
  type Breakdown,
  dividesOrders,
  type Figures,
  type Outcomes,
  type RowName,
  type Tally,
} from "./reports";

/** What each figure is called, on a screen and in a file. */
export const FIGURE_NAMES: Record<keyof Figures, string> = {
  orders: "Orders",
  pieces: "Pieces sold",
  goods: "Goods ordered",
  discounts: "Discounts",
  returns: "Returns",
  replacements: "Sent in exchange",
  delivery: "Delivery charged",
  sales: "Sales",
  keptDelivery: "Delivery kept on returns",
  uncollected: "Not collected",
  vat: "VAT included",
  goodsCost: "Cost of goods",
  courierFees: "Courier fees",
  gatewayFees: "Gateway fees",
  adverts: "Adverts",
  profit: "Profit",
  piecesWithoutCost: "Pieces with no cost price",
  parcelsWithoutFee: "Parcels with no fee yet",
  paymentsWithoutFee: "Payments with no fee yet",
  ordersWithoutAdvertCost: "Orders from campaigns with no cost",
  openOrders: "Orders not yet delivered",
  received: "Paid to you",
  withCouriers: "With couriers",
  toCollect: "Still to collect",
  refundsDue: "Refunds due",
};

export type Term = [figure: keyof Tally, sign: 1 | -1];

export const SALES_TERMS: Term[] = [
  ["goods", 1],
  ["discounts", -1],
  ["returns", -1],
  ["replacements", 1],
  ["delivery", 1],
];

/** What lies between sales and profit. */
export const PROFIT_TERMS: Term[] = [
  ["keptDelivery", 1],
  ["uncollected", -1],
  ["vat", -1],
  ["goodsCost", -1],
  ["courierFees", -1],
  ["gatewayFees", -1],
  ["adverts", -1],
];

export function figuresOf<Row extends Tally>(tally: Row): Row & Figures {
  const sum = (terms: Term[]): Poisha =>
    terms.reduce((total, [figure, sign]) => total + sign * tally[figure], 0);
  const sales = sum(SALES_TERMS);
  return { ...tally, sales, profit: sales + sum(PROFIT_TERMS) };
}

const OF_LINES: (keyof Figures)[] = [
  "pieces",
  "goods",
  "discounts",
  "returns",
  "replacements",
  "sales",
  "vat",
  "goodsCost",
  "piecesWithoutCost",
  "profit",
];

/** A figure that a row cannot have is left empty, since 0 would say that it cost nothing. */
export function rowHas(
  row: Figures & Partial<RowName>,
  figure: keyof Figures,
  by: Breakdown,
): boolean {
  if (row.kind !== "named" && row.kind !== "others") return true;
  if (dividesOrders(by)) return OF_LINES.includes(figure);
  return figure !== "adverts" || by === "campaign";
}

interface Gap {
  cost: keyof Tally;
  count: keyof Tally;
  /** The words before and after the count. */
  words: [what: string, noun: string];
}

/** Each cost that can be missing, and the count of what lacks it. */
const GAPS: Gap[] = [
  { cost: "goodsCost", count: "piecesWithoutCost", words: ["the cost of", "piece"] },
  { cost: "courierFees", count: "parcelsWithoutFee", words: ["courier fees for", "parcel"] },
  { cost: "gatewayFees", count: "paymentsWithoutFee", words: ["gateway fees for", "payment"] },
  { cost: "adverts", count: "ordersWithoutAdvertCost", words: ["the adverts behind", "order"] },
];

function gapsIn(tally: Tally, figure: keyof Figures): Gap[] {
  return GAPS.filter(({ cost, count }) => tally[count] > 0 && [cost, "profit"].includes(figure));
}

export type Knowledge = "known" | "partly" | "missing";

/** How much of a figure is known. Profit is partly known while any cost is not whole. */
export function knowledgeOf(figures: Figures, figure: keyof Figures): Knowledge {
  if (gapsIn(figures, figure).length === 0) return "known";
  return figure !== "profit" && figures[figure] === 0 ? "missing" : "partly";
}

/** Such as "the cost of 3 pieces", for each thing that a cost or the profit lacks. */
export function whatIsMissing(tally: Tally, figure: keyof Figures): string[] {
  return gapsIn(tally, figure).map(({ count, words: [what, noun] }) => {
    const many = tally[count];
    return `${what} ${formatNumber(many, "en")} ${noun}${many === 1 ? "" : "s"}`;
  });
}

/** In percent to one decimal, of the parcels that have reached a door. Null if none has. */
export function refusedShare({ delivered, refused }: Outcomes): number | null {
  const parcels = delivered + refused;
  return parcels === 0 ? null : Math.round((1000 * refused) / parcels) / 10;
}
