import type { Transact } from "@poshak/storage/group-commit";
import { normalisePhone } from "poshak/shared/contracts/phone";
import type { Tables } from "../kernel/tables";
import { withPhoneProof } from "../notices/sms/prove-phone";
import type { Order } from "../orders/tables";
import type { PaymentContext } from "../payments/payment-context";
import type { OrderForm } from "./order-form";
import { placeOrder, type Sender } from "./place-order";

/** `placeOrder`, with a code by SMS on the way if the shop wants one. */
export function placeProvedOrder(
  context: PaymentContext,
  transact: Transact<Tables>,
  form: OrderForm,
  sender: Omit<Sender, "prove">,
): Promise<Order> {
  const request = {
    ...(sender.isTest ? {} : form.codeAnswer),
    phone: normalisePhone(form.recipient.phone) ?? "",
    locale: form.locale,
    network: sender.network,
    hasPaid: Boolean(form.sent),
  };
  return withPhoneProof(context, request, (prove) =>
    placeOrder(context, transact, form, { ...sender, prove }),
  );
}
