import type { Locale } from "../contracts/locale";
import { type Poisha, toTaka } from "../contracts/money";
import type { PaymentMethod } from "../contracts/order-states";
import type { Problem } from "../contracts/problem";
import type { SentMoney } from "../contracts/send-money";
import type { CodeAnswer } from "../contracts/sms-code";
import type { Api } from "../contracts/transport";
import type { StoredCartLine } from "../core-calls/cart-line";
import { addOrderReplySchema } from "../core-calls/orders";
import { isApiError } from "./api-error";
import { call } from "./call";
import { keyHeader } from "./key-header";
import { recipientOf, type TypedRecipient } from "./typed-recipient";

export interface OrderDraft<Method extends string = PaymentMethod> extends TypedRecipient {
  /** `cod`, or the id of one of the shop's `onlineMethods`. */
  paymentMethod: Method;
  couponCode?: string | undefined;
  lines: readonly StoredCartLine[];
  /** As shown to the shopper. The shop refuses the order if its own total differs. */
  deliveryCharge: Poisha;
  total: Poisha;
  /** Whether the shopper saw that the goods earn free delivery. */
  freeDelivery?: boolean | undefined;
  /** Null if the shopper sent nothing. Left out, an order that owes an advance is put on hold. */
  sent?: SentMoney | null | undefined;
  /** Left out, a shop that wants a code by SMS puts a cash order on hold. */
  codeAnswer?: CodeAnswer | undefined;
  locale: Locale;
  /** The id of an unpaid order, which is cancelled if and only if this one is placed. */
  replaces?: string | undefined;
}

export type OrderOutcome =
  | { placed: true; orderId: string; trackingId: string }
  /** A problem's `field` is a key of the draft. Only other backends refuse without a `code`. */
  | { placed: false; code: string | undefined; message: string; problems: Problem[] };

const DRAFT_FIELDS: Record<string, keyof OrderDraft> = {
  "Shipment.NAME": "fullName",
  "Shipment.EMAIL": "email",
  "Shipment.PHONE": "phone",
  "Shipment.CITY_ID": "cityId",
  "Shipment.THANA": "thana",
  "Shipment.POSTAL_CODE": "zip",
  "Shipment.ADDRESS": "address1",
  "Shipment.COMMENTS": "note",
  PAYMENT_METHOD: "paymentMethod",
  COUPON_CODE: "couponCode",
  "SEND_MONEY.TRANSACTION_ID": "sent",
};

/**
 * Rejects when it is not known whether the order was made. `settleOrderAttempt` then tells, and
 * trying again with the same key returns the first order, if there was one.
 */
export async function placeOrder(
  api: Api,
  draft: OrderDraft<string>,
  key: string,
): Promise<OrderOutcome> {
  const path = "/api/Order/AddOrder";
  const request = { path, headers: keyHeader(key), body: toPayload(draft) };
  try {
    const reply = await call(api, { method: "POST", ...request }, addOrderReplySchema);
    if (!reply.Issuccess) return refused(reply.Code, reply.Message, reply.Problems);
    const trackingId = String(reply.Tracking ?? "");
    return { placed: true, orderId: String(reply.ORDER_ID ?? ""), trackingId };
  } catch (error) {
    const problem = isApiError(error) ? error.problem : undefined;
    if (!problem || problem.status >= 500) throw error;
    return refused(problem.code, problem.detail, problem.problems);
  }
}

function refused(
  code: string | null | undefined,
  message: string | null | undefined,
  problems: Problem[] | null | undefined,
): OrderOutcome {
  return {
    placed: false,
    code: code ?? undefined,
    message: message ?? "",
    problems: (problems ?? []).map(({ field = "", ...problem }) => {
      const line = /^OrderItems\.(\d+)/.exec(field)?.[1];
      return line ? { ...problem, line: Number(line) } : { ...problem, field: DRAFT_FIELDS[field] };
    }),
  };
}

function toPayload(draft: OrderDraft<string>): object {
  const recipient = recipientOf(draft);
  return {
    ORDER_DATE: new Date().toISOString(),
    STATUS: "Pending",
    TOTAL_AMOUNT: toTaka(draft.total),
    DELIVERY_CHARGE: toTaka(draft.deliveryCharge),
    PAYMENT_METHOD: draft.paymentMethod,
    COUPON_CODE: draft.couponCode,
    LOCALE: draft.locale,
    FREE_DELIVERY: draft.freeDelivery,
    SMS_CODE: draft.codeAnswer?.smsCode,
    SEND_CODE: draft.codeAnswer?.sendCode,
    REPLACES: draft.replaces,
    SEND_MONEY: draft.sent && {
      WALLET: draft.sent.wallet,
      TRANSACTION_ID: draft.sent.transactionId,
      AMOUNT: toTaka(draft.sent.amount),
    },
    Shipment: {
      NAME: recipient.name,
      EMAIL: recipient.email,
      PHONE: recipient.phone,
      ADDRESS: recipient.address,
      CITY_ID: recipient.cityId,
      THANA: recipient.thana,
      STATE: "NY",
      POSTAL_CODE: recipient.postcode,
      COUNTRY: "",
      SHIPMENT_STATUS: "Pending",
      COMMENTS: recipient.note,
    },
    OrderItems: draft.lines,
  };
}
