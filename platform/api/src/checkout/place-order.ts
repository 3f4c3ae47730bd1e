import type { Transact } from "@poshak/storage/group-commit";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import type { Guess } from "../coupons/guess-code";
import { redeemCoupon } from "../coupons/redeem-coupon";
import type { ApiContext } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Database, Tables } from "../kernel/tables";
import { keepVisit, type Visit } from "../marketing/visit";
import type { Prove } from "../notices/sms/prove-phone";
import { actingAs, SHOPPER } from "../orders/acting-as";
import { checkRecipient } from "../orders/check-recipient";
import { createOrder, firstFigures } from "../orders/create-order";
import { flagOrder } from "../orders/flag-order";
import { subtotalOf } from "../orders/order-lines";
import { orderOnce } from "../orders/order-once";
import { promisesFor } from "../orders/order-promises";
import { assertNotBlocked, assertNotPaused, assertRoomForCashOrder } from "../orders/phone-limits";
import { holdsFor } from "../orders/phone-proof";
import type { Order } from "../orders/tables";
import type { PaymentContext } from "../payments/payment-context";
import { findProvider } from "../payments/providers";
import { claimTerms, takeSentMoney } from "../payments/send-money/at-checkout";
import { assertWithinCashLimits } from "../payments/within-cash-limits";
import { readSetting } from "../shop/read-settings";
import { chargeDelivery } from "./charge-delivery";
import { checkTotal } from "./check-total";
import { limitOrder } from "./limit-order";
import { matchCart } from "./match-cart";
import type { OrderForm } from "./order-form";
import { makeWay, stopPaying } from "./replace-order";

export interface Sender {
  key: string | undefined;
  isTest: boolean;
  network: string;
  /** The order's coupon code, if it has one. */
  guess: Guess | undefined;
  visit: Visit | undefined;
  prove: Prove;
}

/** A shopper's order, whole or not at all. A repeat of `key` gives the first order. */
export async function placeOrder(
  context: PaymentContext,
  transact: Transact<Tables>,
  form: OrderForm,
  { key, isTest, network, guess, visit, prove }: Sender,
): Promise<Order> {
  const { paymentMethod, items, locale } = form;
  const essence = [
    paymentMethod,
    items.map((item) => [item.colourId, item.chosenAs, item.quantity]),
  ];
  const replaced = form.replaces && !isTest ? await stopPaying(context, form.replaces) : undefined;

  return transact((trx) => {
    const by = actingAs(context, SHOPPER);
    return orderOnce(trx, { key, typed: form.recipient, essence }, by, async () => {
      if (replaced) await makeWay(trx, replaced, items, by);
      assertMethodOffered(context, form, isTest);
      const { recipient, city, deliveryCharge: rate } = await checkShipment(trx, form);
      const { phone } = recipient;
      if (!isTest) {
        await assertNotBlocked(trx, phone);
        await assertNotPaused(trx, network, by.at);
        if (paymentMethod === "cod") await assertRoomForCashOrder(trx, context.settings, phone);
      }

      const cart = await matchCart(trx, by.at, items);
      const { lines } = cart;
      const subtotal = subtotalOf(lines);
      const promises = await promisesFor(trx, paymentMethod);
      const isFree = earnsFreeDelivery(subtotal, promises.freeDeliveryFrom);
      const due = { phone, subtotal, deliveryCharge: isFree ? 0 : rate, isFree };
      const coupon = await redeemCoupon(trx, guess, due, by.at);
      const { deliveryCharge, ...delivery } = chargeDelivery(form, city, { ...due, ...coupon });
      const figures = firstFigures({ ...coupon, lines, deliveryCharge });
      checkTotal({ ...promises, ...figures }, form, [rate, city?.deliveryCharge ?? 0]);
      const isCash = paymentMethod === "cod" && !isTest;
      if (isCash)
        await assertWithinCashLimits(trx, context.settings, { ...cart, ...figures, locale });
      const phoneProof = isCash ? await prove(trx, recipient) : null;
      const doubts = [...cart.doubts, ...delivery.doubts, ...holdsFor(phoneProof)];
      const terms = {
        phoneProof,
        ...coupon,
        ...promises,
        ...claimTerms(form.sent),
        paymentMethod,
        deliveryCharge,
        isTest: Number(isTest),
      };
      const order = await createOrder(
        trx,
        { ...recipient, ...terms, locale, lines, source: "web" },
        by,
      );
      if (!isTest) await limitOrder(trx, context.settings, order, { ...cart, network });
      doubts.push(...(await takeSentMoney(trx, order, form.sent, by)));
      if (visit) await keepVisit(trx, order, visit, form.replaces);
      return doubts.length > 0 ? flagOrder(trx, order, doubts.join(" "), by) : order;
    });
  });
}

function assertMethodOffered({ settings }: ApiContext, form: OrderForm, isTest: boolean): void {
  if (form.paymentMethod === "cod") return;
  if (findProvider(form.paymentMethod)?.isOn(settings) && !isTest) return;
  const message = isTest
    ? "A preview takes only cash on delivery."
    : "This payment method is currently unavailable.";
  const problems = [{ field: "paymentMethod", message }];
  throw new Refusal("method-unavailable", message, { problems });
}

async function checkShipment(trx: Database, form: OrderForm): ReturnType<typeof checkRecipient> {
  const checkout = await readSetting(trx, "checkout");
  return checkRecipient(trx, form.recipient, {
    email: checkout.emailRequired,
    address: checkout.addressRequired || form.paymentMethod !== "cod",
  });
}
