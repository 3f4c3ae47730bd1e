import type { Locale } from "poshak/shared/contracts/locale";
import { findCity } from "../cities/find-city";
import { Refusal } from "../core/refusal";
import { lockOrder } from "../orders/lock-order";
import { orderNumber } from "../orders/order-ids";
import { readLines } from "../orders/order-lines";
import type { Order } from "../orders/tables";
import { attemptsOf, isLive, settleAttempt } from "./attempts";
import { enabledMethods } from "./enabled-methods";
import { assertPayable, paymentBusy, readOrder } from "./payable-order";
import type { PaymentRequest, ProviderName } from "./provider";
import { newPaymentId, type PaymentContext, PROVIDER_LABELS } from "./providers";
import { SSLCOMMERZ_PATHS } from "./sslcommerz/paths";
import type { Attempt } from "./tables";
import { MINUTE } from "./timing";

const MAX_ATTEMPTS = 10;

/**
 * Gives what the browser needs in order to pay the order's stored total. Earlier attempts are
 * asked about first, so that nobody pays twice for want of a callback.
 */
export async function startPayment(
  context: PaymentContext,
  publicId: string,
  provider: ProviderName,
  locale?: Locale,
): Promise<string> {
  assertEnabled(context, provider);
  const order = await readOrder(context.db, publicId);
  assertPayable(context, order, provider);
  const earlier = await attemptsOf(context.db, order.id);
  const resumed = await resume(context, earlier.filter(isLive));
  assertPayable(context, await readOrder(context.db, publicId), provider);
  if (resumed) return resumed;
  if (earlier.length >= MAX_ATTEMPTS) {
    throw new Refusal("too-many-attempts", "Too many tries. Please pay cash on delivery instead.");
  }

  const request = await paymentRequest(context, order, locale ?? order.locale);
  const { providerRef, handoff } = await context.provider(provider).start(request);
  const at = context.now();
  const attempt = { id: request.attemptId, orderId: order.id, provider, providerRef };
  const stored = await context.db.transaction().execute(async (trx) => {
    assertPayable(context, (await lockOrder(trx, { id: order.id })) ?? order, provider);
    if ((await attemptsOf(trx, order.id)).length > earlier.length) return false;
    const times = { activeAt: at, nextCheckAt: at + MINUTE };
    await trx
      .insertInto("paymentAttempts")
      .values({ ...attempt, ...times, amount: order.total })
      .execute();
    return true;
  });
  // Another tab got there first. This attempt was never handed out, so nobody can pay it.
  return stored ? handoff : startPayment(context, publicId, provider, locale);
}

export function assertEnabled({ settings }: PaymentContext, provider: ProviderName): void {
  const { stripeKey, sslcommerz } = enabledMethods(settings);
  if (provider === "stripe" ? stripeKey : sslcommerz) return;
  const message =
    stripeKey || sslcommerz
      ? `Our ${PROVIDER_LABELS[provider]} service is currently unavailable.`
      : "Both our SSLCommerz and Stripe services are currently unavailable.";
  throw new Refusal("method-unavailable", message);
}

async function resume(context: PaymentContext, attempts: Attempt[]): Promise<string | undefined> {
  const standings = await Promise.all(attempts.map((attempt) => settleAttempt(context, attempt)));
  if (standings.some(({ state }) => state === "busy")) throw paymentBusy();
  const position = standings.findIndex(({ handoff }) => handoff);
  const id = attempts[position]?.id;
  if (!id) return undefined;
  await context.db
    .updateTable("paymentAttempts")
    .set({ activeAt: context.now() })
    .where("id", "=", id)
    .execute();
  return standings[position]?.handoff;
}

async function paymentRequest(
  context: PaymentContext,
  order: Order,
  locale: Locale,
): Promise<PaymentRequest> {
  const lines = await readLines(context.db, order.id);
  const city = await findCity(context.db, order.cityId);
  const { name, phone, address, postcode } = order;
  const returnQuery = new URLSearchParams({ order: order.publicId, locale });
  return {
    attemptId: newPaymentId(),
    amount: order.total,
    orderNumber: orderNumber(order),
    itemNames: lines.map((line) => line.name),
    itemCount: lines.reduce((count, line) => count + line.quantity, 0),
    buyer: { name, phone, address, postcode, email: order.email ?? "", city: city?.name ?? "" },
    returnUrl: `${context.publicUrl()}${SSLCOMMERZ_PATHS.return}?${returnQuery}`,
    notifyUrl: context.publicUrl() + SSLCOMMERZ_PATHS.ipn,
  };
}
