import type { Transact } from "@poshak/storage/group-commit";
import { normalisePhone } from "poshak/shared/contracts/phone";
import type { Tables } from "../kernel/tables";
import { withPhoneProof } from "../notices/sms/prove-phone";
import type { Order } from "../orders/tables";
import type { PaymentContext } from "../payments/payment-context";
import type { OrderForm } from "./order-form";
import { placeOrder, type Sender } from "./place-order";
import { traceSentMoney } from "./trace-sent-money";

/** `placeOrder`, and what must outlast its refusal: a code by SMS, and the trace of money sent. */
export async function checkOut(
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
  const placing = withPhoneProof(context, request, (prove) =>
    placeOrder(context, transact, form, { ...sender, prove }),
  );
  if (!sender.isTest) await traceSentMoney(context, form, sender.network, placing);
  return placing;
}
