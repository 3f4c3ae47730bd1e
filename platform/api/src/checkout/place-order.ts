import type { Transact } from "@poshak/storage/group-commit";
import type { Guess } from "../coupons/guess-code";
import { Refusal } from "../kernel/refusal";
import type { ApiSettings } from "../kernel/settings";
import type { Database, Tables } from "../kernel/tables";
import { keepVisit, type Visit } from "../marketing/visit";
import type { Prove } from "../notices/sms/prove-phone";
import { actingAs, type By, SHOPPER } from "../orders/acting-as";
import { checkRecipient } from "../orders/check-recipient";
import { createOrder } from "../orders/create-order";
import { flagOrder } from "../orders/flag-order";
import { orderOnce } from "../orders/order-once";
import { assertNotBlocked, assertNotPaused, assertRoomForCashOrder } from "../orders/phone-limits";
import { holdsFor } from "../orders/phone-proof";
import type { Order } from "../orders/tables";
import type { PaymentContext } from "../payments/payment-context";
import { findProvider } from "../payments/providers";
import { checkSentMoney, claimTerms, takeSentMoney } from "../payments/send-money/at-checkout";
import { assertWithinCashLimits } from "../payments/within-cash-limits";
import { readSetting } from "../shop/read-settings";
import { limitOrder } from "./limit-order";
import { matchCart } from "./match-cart";
import type { OrderForm } from "./order-form";
import { priceOrder } from "./price-order";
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

/** A shopper's order, whole or not at all. A repeat of the sender's key gives the first order. */
export async function placeOrder(
  context: PaymentContext,
  transact: Transact<Tables>,
  form: OrderForm,
  sender: Sender,
): Promise<Order> {
  const { paymentMethod, items, replaces } = form;
  const pieces = items.map((item) => [item.colourId, item.chosenAs, item.quantity]);
  const request = { key: sender.key, typed: form.recipient, essence: [paymentMethod, pieces] };
  const replaced = replaces && !sender.isTest ? await stopPaying(context, replaces) : undefined;

  return transact((trx) => {
    const by = actingAs(context, SHOPPER);
    return orderOnce(trx, request, by, async () => {
      if (replaced) await makeWay(trx, replaced, items, by);
      return makeOrder(trx, context.settings, form, sender, by);
    });
  });
}

/** Checks the buyer and the price, proves the phone, stores the order, and holds it if in doubt. */
async function makeOrder(
  trx: Database,
  settings: ApiSettings,
  form: OrderForm,
  { isTest, network, guess, visit, prove }: Sender,
  by: By,
): Promise<Order> {
  const { paymentMethod, locale, sent } = form;
  const isRealCash = paymentMethod === "cod" && !isTest;
  assertMethodOffered(settings, form, isTest);
  const { recipient, city, deliveryCharge: rate } = await checkShipment(trx, form);
  const { phone } = recipient;
  if (!isTest) {
    await assertNotBlocked(trx, phone);
    await assertNotPaused(trx, network, by.at);
  }
  if (isRealCash) await assertRoomForCashOrder(trx, settings, phone);

  const cart = await matchCart(trx, by.at, form.items);
  const { lines } = cart;
  const price = await priceOrder(trx, form, { lines, phone, city, rate, guess }, by.at);
  if (isRealCash)
    await assertWithinCashLimits(trx, settings, { ...cart, ...price.figures, locale });
  const origin = { source: "web", isTest: Number(isTest), locale } as const;
  const priced = { ...recipient, ...price.terms, ...price.figures, ...origin, paymentMethod };
  const unasked = await checkSentMoney(trx, priced, sent);
  // After those checks, since a code costs money.
  const phoneProof = isRealCash ? await prove(trx, recipient) : null;

  const terms = { ...price.terms, ...claimTerms(sent), paymentMethod, phoneProof };
  const order = await createOrder(trx, { ...recipient, ...terms, ...origin, lines }, by);
  if (!isTest) await limitOrder(trx, settings, order, { ...cart, network });
  await takeSentMoney(trx, order, sent, by);
  if (visit) await keepVisit(trx, order, visit, form.replaces);

  const doubts = [...cart.doubts, ...price.doubts, ...holdsFor(phoneProof), ...unasked];
  return doubts.length > 0 ? flagOrder(trx, order, doubts.join(" "), by) : order;
}

function assertMethodOffered(settings: ApiSettings, form: OrderForm, isTest: boolean): void {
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
