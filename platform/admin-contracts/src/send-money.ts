import { money, positiveAmount } from "poshak/internal/contracts/wire-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { MAX_TYPED_ID, WALLETS, type Wallet } from "poshak/shared/contracts/send-money";
import * as z from "zod/mini";

export const SEND_MONEY_SETTINGS = "/api/v1/admin/send-money";
export const CLAIMS = "/api/v1/admin/payment-claims";
export const CLAIMS_PER_PAGE = 25;
const MAX_DISTRICTS = 200;

/** `returned` is for money that came with no order, and was sent back. */
const CLAIM_STATES = ["open", "confirmed", "rejected", "returned"] as const;
export type ClaimState = (typeof CLAIM_STATES)[number];

/** A Rocket account is a mobile number and one more digit. */
function readWalletNumber(wallet: Wallet, typed: string): string | undefined {
  const mobile = normalisePhone(typed);
  if (mobile || wallet !== "Rocket") return mobile;
  const [, start = "", last] = /^(.*)(\d)\D*$/.exec(toLatinDigits(typed)) ?? [];
  const account = normalisePhone(start);
  return account && account + last;
}

const walletNumber = (wallet: Wallet): z.ZodMiniString<string> =>
  z.string().check(
    z.trim(),
    z.maxLength(ORDER_LIMITS.phone),
    z.overwrite((typed) => readWalletNumber(wallet, typed) ?? typed),
    z.refine(
      (typed) => !typed || readWalletNumber(wallet, typed) !== undefined,
      "Enter a mobile number such as 01712345678, or leave it empty",
    ),
  );

/** An empty number turns its wallet off. `cityIds` counts only if `advance` is `districts`. */
export const sendMoneySettingsSchema = z
  .object({
    numbers: z.object({
      bKash: walletNumber("bKash"),
      Nagad: walletNumber("Nagad"),
      Rocket: walletNumber("Rocket"),
    }),
    advance: z.enum(["never", "always", "districts"]),
    cityIds: z.array(z.int32()).check(z.maxLength(MAX_DISTRICTS)),
  })
  .check(
    z.refine(
      ({ numbers, advance }) => advance === "never" || Object.values(numbers).some(Boolean),
      {
        path: ["advance"],
        error: "Enter a number to which shoppers can send it",
      },
    ),
    z.refine(({ advance, cityIds }) => advance !== "districts" || cityIds.length > 0, {
      path: ["advance"],
      error: "Choose at least one district",
    }),
  );
export type SendMoneySettings = z.infer<typeof sendMoneySettingsSchema>;

const claimSchema = z.object({
  id: z.number(),
  state: z.enum(CLAIM_STATES),
  wallet: z.enum(WALLETS),
  transactionId: z.string(),
  /** What the shopper was asked to send, if that is known. */
  amount: z.nullable(money),
  received: z.nullable(money),
  name: z.string(),
  phone: z.string(),
  /** Why there is no order, or what staff noted with their decision. */
  note: z.string(),
  at: z.number(),
  decidedBy: z.nullable(z.string()),
  order: z.nullable(
    z.object({
      id: z.number(),
      number: z.string(),
      status: z.enum(ORDER_STATUSES),
      amountDue: money,
      hasEmail: z.boolean(),
    }),
  ),
  /** The other claims to the same id that have not been rejected. */
  rivals: z.array(z.object({ phone: z.string(), orderNumber: z.nullable(z.string()) })),
});
export type AdminClaim = z.infer<typeof claimSchema>;

export const claimFilterSchema = z.object({
  show: z._default(z.enum(["open", "decided", "all"]), "open"),
  /** Part of a transaction id or of a phone number. */
  q: z.optional(z.string().check(z.trim(), z.maxLength(100))),
  orderId: z.optional(z.pipe(z.coerce.number(), z.int32())),
  page: z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(100_000))), 1),
});
export type ClaimFilter = z.infer<typeof claimFilterSchema>;

export const claimQueueSchema = z.object({
  claims: z.array(claimSchema),
  total: z.number(),
  open: z.number(),
});
export type ClaimQueue = z.infer<typeof claimQueueSchema>;

const note = z.optional(z.string().check(z.trim(), z.maxLength(ORDER_LIMITS.note)));

export const confirmationSchema = z.object({
  decision: z.literal("confirm"),
  /** What arrived, which may be less or more than was asked for. */
  amount: positiveAmount,
  /** The id in the wallet's message, if the shopper mistyped it. */
  transactionId: z.optional(z.string().check(z.maxLength(MAX_TYPED_ID))),
  /** The order to put it on, for a claim that has none. */
  orderNumber: z.optional(z.int32("Enter an order's number")),
});
export type Confirmation = z.output<typeof confirmationSchema>;

/** `POST /api/v1/admin/payment-claims/:id/decision` */
export const decisionSchema = z.discriminatedUnion("decision", [
  confirmationSchema,
  z.object({ decision: z.literal("reject"), note }),
  z.object({ decision: z.literal("return"), note }),
]);
export type Decision = z.output<typeof decisionSchema>;
