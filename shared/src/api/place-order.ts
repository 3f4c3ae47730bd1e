import type { StoredCartLine } from "../contracts/cart-line";
import type { Locale } from "../contracts/locale";
import { type Poisha, toTaka } from "../contracts/money";
import type { PaymentMethod } from "../contracts/order-states";
import { addOrderReplySchema } from "../contracts/orders";
import type { Problem } from "../contracts/problem";
import type { Api } from "../contracts/transport";
import { isApiError } from "./api-error";
import { call } from "./call";

export interface OrderDraft {
  fullName: string;
  email: string;
  phone: string;
  cityId: number | undefined;
  zip: string;
  address1: string;
  address2: string;
  note: string;
  paymentMethod: PaymentMethod;
  couponCode?: string | undefined;
  lines: readonly StoredCartLine[];
  /** As shown to the shopper. The shop refuses the order if its own total differs. */
  deliveryCharge: Poisha;
  total: Poisha;
  locale: Locale;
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
  "Shipment.POSTAL_CODE": "zip",
  "Shipment.ADDRESS": "address1",
  "Shipment.COMMENTS": "note",
  PAYMENT_METHOD: "paymentMethod",
  COUPON_CODE: "couponCode",
};

/**
 * Rejects when it is not known whether the order was made. Trying again with the same key is then
 * safe: it returns the first order, if there was one.
 */
export async function placeOrder(api: Api, draft: OrderDraft, key: string): Promise<OrderOutcome> {
  const path = "/api/Order/AddOrder";
  const request = { path, headers: { "Idempotency-Key": key }, body: toPayload(draft) };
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

function toPayload(draft: OrderDraft): object {
  const address = [draft.address1, draft.address2].map((line) => line.trim());
  return {
    ORDER_DATE: new Date().toISOString(),
    STATUS: "Pending",
    TOTAL_AMOUNT: toTaka(draft.total),
    DELIVERY_CHARGE: toTaka(draft.deliveryCharge),
    PAYMENT_METHOD: draft.paymentMethod,
    COUPON_CODE: draft.couponCode,
    LOCALE: draft.locale,
    Shipment: {
      NAME: draft.fullName,
      EMAIL: draft.email,
      PHONE: draft.phone,
      ADDRESS: address.filter(Boolean).join(", "),
      CITY_ID: draft.cityId ?? null,
      STATE: "NY",
      POSTAL_CODE: draft.zip,
      COUNTRY: "",
      SHIPMENT_STATUS: "Pending",
      COMMENTS: draft.note,
    },
    OrderItems: draft.lines,
  };
}
