import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import type { PaymentRequest, RefundRequest } from "../provider";
import { SSLCOMMERZ_PATHS } from "./paths";

function takaText(amount: Poisha): string {
  return toTaka(amount).toFixed(2);
}

export function startFields(request: PaymentRequest): Record<string, string> {
  const { buyer, publicUrl, returnTo } = request;
  const returnUrl = `${publicUrl}${SSLCOMMERZ_PATHS.return}?${new URLSearchParams(returnTo)}`;
  return {
    total_amount: takaText(request.amount),
    currency: "BDT",
    tran_id: request.attemptId,
    success_url: `${returnUrl}&outcome=paid`,
    fail_url: `${returnUrl}&outcome=failed`,
    cancel_url: `${returnUrl}&outcome=cancelled`,
    ipn_url: publicUrl + SSLCOMMERZ_PATHS.ipn,
    cus_name: cut(buyer.name, 50),
    cus_email: emailOf(request),
    cus_phone: cut(buyer.phone, 20),
    cus_add1: cut(buyer.address, 50),
    cus_city: cut(buyer.city, 50),
    cus_postcode: cut(buyer.postcode, 30) || "1000",
    cus_country: "Bangladesh",
    shipping_method: "NO",
    num_of_item: `${request.itemCount}`,
    product_name: cut(request.itemNames.join(","), 255),
    product_category: "Clothing",
    product_profile: "physical-goods",
    value_a: request.orderNumber,
  };
}

export function refundFields(refund: RefundRequest): Record<string, string> {
  return {
    bank_tran_id: refund.reference,
    refund_trans_id: refund.id,
    refund_amount: takaText(refund.amount),
    refund_remarks: cut(refund.reason, 255),
  };
}

/** SSLCommerz needs an address, which a buyer may not have. Part of one could be a stranger's. */
function emailOf({ buyer: { email }, publicUrl }: PaymentRequest): string {
  if (email && email === cut(email, 50)) return email;
  return cut(`no-reply@${new URL(publicUrl).hostname}`, 50);
}

/** The limits may count bytes or characters. Cutting by bytes meets both. */
function cut(text: string, bytes: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.slice(0, new TextEncoder().encodeInto(line, new Uint8Array(bytes)).read);
}
