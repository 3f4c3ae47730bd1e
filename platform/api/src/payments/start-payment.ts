import type { Locale } from "poshak/shared/contracts/locale";
import { Refusal } from "../kernel/refusal";
import { lockOrder } from "../orders/lock-order";
import { orderNumber } from "../orders/order-ids";
import { readLines } from "../orders/order-lines";
import type { Order } from "../orders/tables";
import { findCity } from "../places/cities";
import { attemptsOf, isLive, settleAttempt } from "./attempts";
import type { ProviderDescriptor } from "./descriptor";
import { assertPayable, paymentBusy, readOrder } from "./payable-order";
import { newPaymentId, type PaymentContext } from "./payment-context";
import type { PaymentRequest } from "./provider";
import { PROVIDERS } from "./providers";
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
  descriptor: ProviderDescriptor,
  locale?: Locale,
): Promise<string> {
  assertEnabled(context, descriptor);
  const provider = descriptor.id;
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
  return stored ? handoff : startPayment(context, publicId, descriptor, locale);
}

export function assertEnabled({ settings }: PaymentContext, provider: ProviderDescriptor): void {
  if (provider.isOn(settings)) return;
  const off = PROVIDERS.filter((one) => !one.isOn(settings)).map(({ name }) => name);
  const message =
    off.length === 2
      ? `Both our ${off.join(" and ")} services are currently unavailable.`
      : `Our ${provider.name} service is currently unavailable.`;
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
  return {
    attemptId: newPaymentId(),
    amount: order.total,
    orderNumber: orderNumber(order),
    itemNames: lines.map((line) => line.name),
    itemCount: lines.reduce((count, line) => count + line.quantity, 0),
    buyer: { name, phone, address, postcode, email: order.email ?? "", city: city?.name ?? "" },
    publicUrl: context.publicUrl(),
    returnTo: { order: order.publicId, locale },
  };
}
