import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";

export const PAYOUTS_API = "/api/v1/admin/payouts";
export const PAYOUT_LINES_API = "/api/v1/admin/payout-lines";
export const UNSETTLED_API = "/api/v1/admin/unsettled-parcels";
export const LIST_COUNTS_API = "/api/v1/admin/payout-counts";
export const HOLDINGS_API = "/api/v1/admin/courier-holdings";

export const PAYOUT_PAGE_SIZE = 50;
export const UNPAID_DAYS = 7;
export const MAX_PAYOUT_TEXT = 60;
export const MAX_PAYOUT_TAKA = 100_000_000;

/** How a line of a payout compares with its parcel. */
export const VERDICTS = [
  "matches",
  "short",
  "over",
  /** No parcel of the shop's has its numbers. */
  "unknown",
  /** Another line has paid the same. */
  "repeated",
  /** Staff recorded its cash, so only fees are added. */
  "by-hand",
  /** Its parcel must first be marked delivered or refused, or have its goods counted. */
  "waiting",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export const WORST_FIRST: Verdict[] = [...VERDICTS.slice(1), VERDICTS[0]];

export const PAYOUT_SOURCES = ["api", "events", "file"] as const;
export type PayoutSource = (typeof PAYOUT_SOURCES)[number];

export const PAYOUT_STATES = [
  /** Its lines are still being stored, or that was cut short. */
  "loading",
  "open",
  /** The ledger is being written. */
  "working",
  "accepted",
  "set-aside",
] as const;
export type PayoutState = (typeof PAYOUT_STATES)[number];

const payoutSchema = z.object({
  id: z.number(),
  courier: z.string(),
  reference: z.string(),
  source: z.enum(PAYOUT_SOURCES),
  state: z.enum(PAYOUT_STATES),
  paidAt: z.number(),
  /** Null if nobody has said what reached the bank, and the payout has yet to be accepted. */
  net: z.nullable(money),
  lineCount: z.number(),
  /** Accepted lines that are written once their parcels have moved on. */
  waiting: z.number(),
  acceptedBy: z.nullable(z.string()),
  acceptedAt: z.nullable(z.number()),
});
export type PayoutSummary = z.infer<typeof payoutSchema>;

export const payoutsSchema = z.object({
  items: z.array(payoutSchema),
  total: z.number(),
  /** Whether any courier can be asked for its payouts. */
  canFetch: z.boolean(),
});
export type Payouts = z.infer<typeof payoutsSchema>;

const parcelSchema = z.object({ orderId: z.number(), number: z.string() });

export const LINE_FEES = ["deliveryFee", "cashFee"] as const;
export type LineFee = (typeof LINE_FEES)[number];

/** Fees that nobody has given and no net reveals. Their amounts are 0 until then. */
const unsaid = z.array(z.enum(LINE_FEES));

const lineSchema = z.object({
  id: z.number(),
  payout: z.pick(payoutSchema, { id: true, courier: true, reference: true }),
  consignment: z.nullable(z.string()),
  reference: z.nullable(z.string()),
  parcel: z.nullable(parcelSchema),
  collected: money,
  /** Each includes its share of fees that were given only for the whole payout. */
  deliveryFee: money,
  cashFee: money,
  unsaid,
  net: money,
  verdict: z.enum(VERDICTS),
  /** Why, in a sentence or two. It is empty when there is nothing to say. */
  remark: z.string(),
  isWritten: z.boolean(),
  /** The owner chose its parcel. */
  isTied: z.boolean(),
  /** Nothing of it stands in the ledger, so it can be tied to a parcel or counted after all. */
  isChangeable: z.boolean(),
});
export type PayoutLine = z.infer<typeof lineSchema>;

export const payoutLinesSchema = z.object({ items: z.array(lineSchema), total: z.number() });
export type PayoutLines = z.infer<typeof payoutLinesSchema>;

/** Where a payout's net goes. These add up to it. */
const accountsSchema = z.object({
  /** Cash less fees that it has entered on orders, or will when it is accepted. */
  orders: money,
  byHand: money,
  repeated: money,
  unknown: money,
  waiting: money,
  /** Of known parcels, but not in their ledgers: reversed there, or no part of what was collected. */
  apart: money,
  /** The net, less that of all the lines, and any cash that a line takes back. */
  unexplained: money,
});
export type PayoutAccounts = z.infer<typeof accountsSchema>;

export const payoutDetailSchema = z.extend(payoutSchema, {
  /** Names what this reply shows. Accepting or undoing is refused once that has changed. */
  revision: z.string(),
  net: money,
  /** What the owner says reached the bank. */
  banked: z.nullable(money),
  /** Whether the net is the courier's or the owner's word, and not just the sum of the lines. */
  isNetGiven: z.boolean(),
  collected: money,
  deliveryFees: money,
  cashFees: money,
  unsaid,
  /** The part of those fees that was given only for the whole. */
  spread: money,
  accounts: accountsSchema,
  counts: z.record(z.enum(VERDICTS), z.number()),
  /** How many lines accepting would take in or correct. */
  toAccept: z.number(),
  /** How many have yet to be written or undone while it is `working`. */
  toWrite: z.number(),
  lines: payoutLinesSchema,
});
export type PayoutDetail = z.infer<typeof payoutDetailSchema>;

const unsettledSchema = z.object({
  parcelId: z.number(),
  parcel: parcelSchema,
  courier: z.string(),
  consignment: z.nullable(z.string()),
  deliveredAt: z.nullable(z.number()),
  amount: money,
  /** The payout that paid it short or, for an unpaid one, that has it and is not yet accepted. */
  payout: z.nullable(z.pick(payoutSchema, { id: true, reference: true })),
});
export type UnsettledParcel = z.infer<typeof unsettledSchema>;

export const unsettledParcelsSchema = z.object({
  items: z.array(unsettledSchema),
  total: z.number(),
  amount: money,
  /** With the short parcels: accepted payouts whose net was less than that of their lines. */
  payouts: z.array(
    z.extend(z.pick(payoutSchema, { id: true, courier: true, reference: true }), { amount: money }),
  ),
});
export type UnsettledParcels = z.infer<typeof unsettledParcelsSchema>;

/** How long each list of parcels and lines is. */
export const listCountsSchema = z.record(
  z.enum(["short", "unpaid", "unknown", "over", "repeated"]),
  z.number(),
);
export type ListCounts = z.infer<typeof listCountsSchema>;

export const holdingsSchema = z.object({
  couriers: z.array(
    z.object({
      courier: z.string(),
      parcels: z.number(),
      amount: money,
      /** The part of `amount` for parcels that were delivered over a week ago. */
      overdue: money,
    }),
  ),
  /** Payouts that wait for the owner. */
  toAccept: z.number(),
});
export type Holdings = z.infer<typeof holdingsSchema>;

export const fetchReportSchema = z.object({ added: z.number(), problems: z.array(z.string()) });
export type FetchReport = z.infer<typeof fetchReportSchema>;

export const shortText = z
  .string()
  .check(z.trim(), z.maxLength(MAX_PAYOUT_TEXT, `Use at most ${MAX_PAYOUT_TEXT} characters`));
const filled = shortText.check(z.minLength(1, "This is required"));

/** A payout is negative when the fees come to more than the cash. */
export const netTaka = z
  .number("Enter an amount")
  .check(
    z.minimum(-MAX_PAYOUT_TAKA, "This is too low"),
    z.maximum(MAX_PAYOUT_TAKA, "This is too high"),
  );

export const acceptanceSchema = z.object({ revision: shortText });
export const undoingSchema = z.extend(acceptanceSchema, { reason: filled });
export const bankedSchema = z.object({ banked: z.nullable(z.pipe(netTaka, money)) });
/** `parcel` is a number such as `1001` or `1001-X1`. Null unties the line. */
export const tieSchema = z.object({ parcel: z.nullable(filled) });
/** `amount` is the shortfall as the owner saw it. */
export const givingUpSchema = z.object({ amount: money });
