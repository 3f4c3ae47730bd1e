import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import {
  type AttemptIds,
  type Charge,
  type PaymentProvider,
  ProviderError,
  type RefundStanding,
  type Standing,
} from "../provider";
import { callSslcommerz, type SslcommerzAccount } from "./client";
import { refundFields, startFields } from "./request-fields";

const text = z.nullish(z.coerce.string());
const connected = { APIConnect: z.literal("DONE") };

const startReply = z.object({
  status: z.string(),
  failedreason: text,
  sessionkey: text,
  GatewayPageURL: text,
});
const transaction = z.object({
  status: text,
  tran_id: text,
  val_id: text,
  bank_tran_id: text,
  currency_type: text,
  currency_amount: text,
  store_amount: text,
  risk_level: text,
});
const queryReply = z.object({ ...connected, element: z.nullish(z.array(transaction)) });
const refundReply = z.object({
  ...connected,
  status: text,
  refund_ref_id: text,
  errorReason: text,
});

const WHY_REFUSED: Record<string, string> = {
  FAILED: "SSLCommerz does not accept the store's id or password.",
  INACTIVE: "The store is not active at SSLCommerz.",
  INVALID_REQUEST: "SSLCommerz found the request invalid.",
};
/** A refund that was turned away at the door, in the shape of one that failed. */
const refusedRefund = z.pipe(
  z.object({ APIConnect: z.string().check(z.regex(/^(?!DONE$)\w{1,40}$/)) }),
  z.transform(({ APIConnect }) => ({
    status: "failed",
    errorReason: WHY_REFUSED[APIConnect] ?? `SSLCommerz said ${APIConnect}.`,
  })),
);

/** VALIDATED is VALID, asked about a second time. */
const isPaid = (status: unknown): boolean => status === "VALID" || status === "VALIDATED";

/** The validation call: what SSLCommerz really took under a `val_id`, if anything. */
export async function validate(account: SslcommerzAccount, id: string): Promise<Charge | null> {
  const reply = await callSslcommerz(account, "validate", { val_id: id, v: "1" }, transaction);
  if (!isPaid(reply.status) || !reply.bank_tran_id) return null;
  // This and `currency_type` repeat what was asked for, whereas `amount` may be converted.
  const amount = toPoisha(Number(reply.currency_amount));
  return {
    attemptId: reply.tran_id ?? "",
    reference: reply.bank_tran_id,
    amount,
    currency: reply.currency_type ?? "",
    risky: reply.risk_level === "1",
    fee: feeOf(amount, toPoisha(Number(reply.store_amount))),
  };
}

/** `store_amount` is what the shop is credited. A blank or impossible one tells no fee. */
function feeOf(amount: Poisha, credited: Poisha): Poisha | undefined {
  return credited > 0 && credited <= amount ? amount - credited : undefined;
}

export function sslcommerzProvider(account: SslcommerzAccount): PaymentProvider {
  async function inquire({ id }: AttemptIds): Promise<Standing> {
    const { element } = await callSslcommerz(account, "manage", { tran_id: id }, queryReply);
    const paid = (element ?? []).filter((one) => isPaid(one.status));
    const validated = await Promise.all(paid.map((one) => validate(account, one.val_id ?? "")));
    const charges = validated.filter((charge) => charge !== null);
    if (charges.length < paid.length) return { state: "busy", charges };
    return { state: charges.length > 0 ? "closed" : "open", charges };
  }

  return {
    async start(request) {
      const reply = await callSslcommerz(account, "start", startFields(request), startReply);
      const page = reply.GatewayPageURL ?? "";
      if (reply.status === "SUCCESS" && /^https?:\/\//.test(page)) {
        return { providerRef: reply.sessionkey ?? "", handoff: page };
      }
      const reason = (reply.failedreason ?? "").replaceAll(account.storePassword, "…");
      throw new ProviderError(`SSLCommerz: refused to start: ${reason}`);
    },

    inquire,

    // A hosted page cannot be withdrawn, so money may still come after this.
    close: inquire,

    async refund(request) {
      const fields = refundFields(request);
      const reply = z.union([refundReply, refusedRefund]);
      return refundStanding(await callSslcommerz(account, "manage", fields, reply));
    },

    // A refused question says nothing of the refund, which may well be on its way.
    async inquireRefund(providerRef) {
      const fields = { refund_ref_id: providerRef };
      const reply = await callSslcommerz(account, "manage", fields, refundReply);
      return { ...refundStanding(reply), providerRef };
    },
  };
}

/** `success` means only that the request was accepted. */
function refundStanding(reply: Omit<z.infer<typeof refundReply>, "APIConnect">): RefundStanding {
  const providerRef = reply.refund_ref_id || null;
  if (reply.status === "refunded") return { state: "done", providerRef };
  const failed = reply.status === "failed" || reply.status === "cancelled";
  return {
    state: failed ? "failed" : "pending",
    providerRef,
    failure: reply.errorReason || undefined,
  };
}
