import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";

export const REPORTS = "/api/v1/admin/reports";

export const PERIODS = {
  today: "Today",
  "7-days": "Last 7 days",
  "30-days": "Last 30 days",
  "this-month": "This month",
  "last-month": "Last month",
  "this-year": "This year",
  "last-year": "Last year",
  "this-tax-year": "This tax year (from July)",
  "last-tax-year": "Last tax year",
} as const;
export type PeriodName = keyof typeof PERIODS;
export const USUAL_PERIOD: PeriodName = "this-month";

export const BREAKDOWNS = ["product", "size", "district", "courier", "campaign"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

/** These divide an order's lines. The others take each order whole. */
export function dividesOrders(by: Breakdown): boolean {
  return by === "product" || by === "size";
}

export const GRAINS = ["day", "week", "month"] as const;
export type Grain = (typeof GRAINS)[number];

/** A screen gets this many rows of a table, and one for the rest. A CSV file has them all. */
export const MOST_ROWS = 200;

const DAY_MESSAGE = "Enter a date from 2000 to 2099, such as 2026-03-31";
const day = z.iso.date(DAY_MESSAGE).check(z.startsWith("20", DAY_MESSAGE));

/** `from` and `to` are days in Dhaka. Both are included, and they take the place of `period`. */
export const periodQuerySchema = z.object({
  period: z.optional(z.enum(Object.keys(PERIODS) as PeriodName[])),
  from: z.optional(day),
  to: z.optional(day),
});
export type PeriodQuery = z.infer<typeof periodQuerySchema>;

export const reportQuerySchema = z.extend(periodQuerySchema, {
  by: z._default(z.enum(BREAKDOWNS), "product"),
});

const count = z.number();

/** `docs/reports.md` defines each. Costs and deductions are positive. */
export const tallySchema = z.object({
  orders: count,
  pieces: count,
  goods: money,
  discounts: money,
  returns: money,
  replacements: money,
  delivery: money,
  keptDelivery: money,
  uncollected: money,
  vat: money,
  goodsCost: money,
  courierFees: money,
  gatewayFees: money,
  adverts: money,
  /** While one of these four is above 0, its cost is only the part that is known. */
  piecesWithoutCost: count,
  parcelsWithoutFee: count,
  paymentsWithoutFee: count,
  ordersWithoutAdvertCost: count,
  openOrders: count,
  received: money,
  withCouriers: money,
  toCollect: money,
  refundsDue: money,
});
export type Tally = z.infer<typeof tallySchema>;

const figuresSchema = z.extend(tallySchema, { sales: money, profit: money });
export type Figures = z.infer<typeof figuresSchema>;

const rowNameSchema = z.object({
  kind: z.enum(["named", "others", "unattributed"]),
  /** A product's or district's id, or a name in lower case. It is empty unless the row is named. */
  key: z.string(),
  name: z.string(),
});
export type RowName = z.infer<typeof rowNameSchema>;

const days = { from: z.string(), to: z.string() };
const asked = { ...days, by: z.enum(BREAKDOWNS), grain: z.enum(GRAINS) };

export interface BrokenDown<Counted> {
  from: string;
  to: string;
  by: Breakdown;
  grain: Grain;
  whole: Counted;
  /** The period by day, week or month, earliest first. */
  stretches: (Counted & { from: string; to: string })[];
  rows: (Counted & RowName)[];
}

/** Parcels whose goods staff have yet to count, and the price of all their goods after discounts. */
const uncountedSchema = z.object({ parcels: count, worth: money });
export type Uncounted = z.infer<typeof uncountedSchema>;

export const reportSchema = z.object({
  ...asked,
  whole: figuresSchema,
  stretches: z.array(z.extend(figuresSchema, days)),
  rows: z.array(z.extend(rowNameSchema, figuresSchema.shape)),
  campaignsWithoutCost: z.array(z.string()),
  /** The id of an order with an online payment whose fee is not known. */
  nextWithoutGatewayFee: z.nullable(z.number()),
  comingBack: uncountedSchema,
});
export type Report = z.infer<typeof reportSchema>;

/** Of parcels that have reached a door. */
export const outcomesSchema = z.object({ delivered: count, refused: count });
export type Outcomes = z.infer<typeof outcomesSchema>;

export const refusalsSchema = z.object({
  ...asked,
  whole: outcomesSchema,
  stretches: z.array(z.extend(outcomesSchema, days)),
  rows: z.array(z.extend(rowNameSchema, outcomesSchema.shape)),
  comingBack: uncountedSchema,
});
export type Refusals = z.infer<typeof refusalsSchema>;

/** A size's rate of sale is taken over these days, or since its product was added. */
export const RATE_DAYS = 30;
/** A size runs out soon if its stock lasts no longer than this. */
export const SOON_DAYS = 14;

const stockValueSchema = z.object({
  pieces: count,
  atPrice: money,
  /** Of the pieces that have a cost price. */
  atCost: money,
  piecesWithoutCost: count,
});
export type StockValue = z.infer<typeof stockValueSchema>;

const runningOutSchema = z.object({
  sizeId: z.number(),
  productId: z.number(),
  name: z.string(),
  colour: z.string(),
  size: z.string(),
  stock: count,
  /** Pieces that were ordered and not restocked, in the last `days`. */
  sold: count,
  days: count,
  daysLeft: count,
});
export type RunningOut = z.infer<typeof runningOutSchema>;

export const stockReportSchema = z.object({
  whole: stockValueSchema,
  /** The row for the rest has no id. */
  products: z.array(z.extend(stockValueSchema, { id: z.nullable(z.number()), name: z.string() })),
  runningOut: z.object({ total: count, sizes: z.array(runningOutSchema) }),
});
export type StockReport = z.infer<typeof stockReportSchema>;

/** Which day puts an entry in the accountant's export: its own, or its order's. */
export const LEDGER_DATES = ["entry", "order"] as const;
export type LedgerDate = (typeof LEDGER_DATES)[number];
