import type { PhoneProof } from "@poshak/admin-contracts/phone-proof";
import type { ApiContext } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import type { ProofRequest, ProvePhone } from "../../orders/phone-proof";
import { badNumber, codeRefusal } from "./code-refusals";
import { checkCode, sendCode, spendCodes } from "./codes";
import { type Buyer, isKnownBuyer } from "./phone-history";
import { readSmsState } from "./state";

const PURPOSE = "checkout";

/** Resolves to null if the shop asks for no proof. */
export type Prove = (trx: Database, buyer: Buyer) => Promise<PhoneProof | null>;

/** Undoes the transaction, since a code is sent outside one. */
class CodeNeeded extends Error {}

/**
 * Runs `work`, which calls `prove` once a cash order's details and pieces have passed. So no code is
 * paid for without an order behind it, and the server alone says that none could be sent.
 */
export async function withPhoneProof<Result>(
  context: ApiContext,
  request: ProofRequest,
  work: (prove: Prove) => Promise<Result>,
): Promise<Result> {
  const { phone, locale, network, smsCode, sendCode: wish, hasPaid } = request;
  const claim = { phone, purpose: PURPOSE };
  const verdict = smsCode && (await checkCode(context, claim, smsCode));

  const proving =
    (otherwise: PhoneProof | undefined): Prove =>
    async (trx, buyer) => {
      const { askForCode } = await readSmsState(trx, "choices");
      if (askForCode === "never") return null;
      if (verdict === "right" && (await spendCodes(trx, claim, context.now()))) return "code";
      if (askForCode === "new-or-risky" && (await isKnownBuyer(trx, buyer))) return "history";
      if (verdict) throw codeRefusal(verdict === "wrong" ? "code-wrong" : "code-expired", locale);
      if (!otherwise) throw new CodeNeeded();
      return otherwise;
    };

  try {
    return await work(proving(wish ? undefined : "skipped"));
  } catch (failure) {
    if (!(failure instanceof CodeNeeded)) throw failure;
  }
  const outcome = await sendCode(context, { ...claim, network, locale, again: wish === "again" });
  if (outcome === "sent") throw codeRefusal("code-sent", locale);
  if (outcome === "unavailable" || outcome === "unknown") return work(proving("unsent"));
  if (hasPaid) return work(proving("skipped"));
  throw outcome === "too-many" ? codeRefusal("too-many-codes", locale) : badNumber(locale);
}

/** For an order that exists already. */
export const provePhone: ProvePhone = (context, order, request) =>
  withPhoneProof(context, { ...request, phone: order.phone, locale: order.locale }, (prove) =>
    prove(context.db, order),
  );
