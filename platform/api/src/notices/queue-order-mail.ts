import { deliveryToBeAdded } from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import type { Listeners } from "../kernel/facts";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import type { OrderChanged } from "../orders/facts";
import { readLines } from "../orders/order-lines";
import { awaitsPayment } from "../orders/order-rules";
import { readParcels } from "../orders/parcels";
import type { Order } from "../orders/tables";
import type { Letter } from "../outbox/letter";
import { OWNERS, queueMail } from "../outbox/queue-mail";
import { findCity } from "../places/cities";
import { newOrder } from "./letters/new-order";
import type { FullOrder } from "./letters/order-blocks";
import { orderCancelled } from "./letters/order-cancelled";
import { orderPlaced } from "./letters/order-placed";
import { orderShipped } from "./letters/order-shipped";
import { paymentAwaited } from "./letters/payment-awaited";
import { paymentSettled } from "./letters/payment-settled";
import { sentMoneyFound, sentMoneyMissing } from "./letters/sent-money";
import { totalChanged } from "./letters/total-changed";
import { isOwedMail, rationFor } from "./order-rations";

interface Occasion {
  to: "shopper" | "owners";
  when(change: OrderChanged): boolean;
  write(order: FullOrder): Letter;
}

const ON_ITS_WAY: OrderStatus[] = ["Pending", "Processing", "Shipped"];

const becomes =
  (status: OrderStatus) =>
  ({ before, after }: OrderChanged): boolean =>
    after.status === status && before?.status !== status;

/** A cash order goes ahead at once, and an online order when it is paid or switched to cash. */
const goesAhead = ({ before, after }: OrderChanged): boolean =>
  (!before || awaitsPayment(before)) && after.status === "Pending" && !awaitsPayment(after);

const claimIs =
  (state: Order["claimState"]) =>
  ({ before, after }: OrderChanged): boolean =>
    after.claimState === state && before?.claimState !== state;

const isReopened = ({ before, after }: OrderChanged): boolean =>
  before?.status === "Cancelled" && after.status !== "Cancelled";

/** Only while the parcel is still to come: a return changes the total too, but asks for nothing. */
function isRepriced({ before, after }: OrderChanged): boolean {
  const isToCome = after.deliveredAt === null && ON_ITS_WAY.includes(after.status);
  if (!before || !isToCome) return false;
  return before.total !== after.total || deliveryToBeAdded(before) !== deliveryToBeAdded(after);
}

const OCCASIONS: Occasion[] = [
  {
    to: "shopper",
    when: (change) => (!change.before && !awaitsPayment(change.after)) || isReopened(change),
    write: orderPlaced,
  },
  {
    to: "shopper",
    when: ({ before, after }) => !before && awaitsPayment(after),
    write: paymentAwaited,
  },
  { to: "shopper", when: (change) => !!change.before && goesAhead(change), write: paymentSettled },
  { to: "shopper", when: claimIs("confirmed"), write: sentMoneyFound },
  { to: "shopper", when: claimIs("rejected"), write: sentMoneyMissing },
  { to: "shopper", when: isRepriced, write: totalChanged },
  { to: "shopper", when: becomes("Cancelled"), write: orderCancelled },
  {
    to: "owners",
    when: (change) => change.after.source === "web" && goesAhead(change),
    write: newOrder,
  },
];

/** What letters need to know about online payments. */
interface PaymentFacts {
  /** Undefined for cash on delivery. */
  providerLabel(method: string, locale: Locale): string | undefined;
  heldUntil(order: Order): number;
}

/** Queues whatever mail a change to an order calls for, in the change's own transaction. */
export function orderMail(
  payments: PaymentFacts,
  { RATE_LIMIT }: ApiSettings,
): Listeners["order-changed"][number] {
  return async (trx, change) => {
    const { after: order, at } = change;
    if (order.isTest || change.quietly) return;
    const called: Omit<Occasion, "when">[] = OCCASIONS.filter(({ when }) => when(change));
    if ((await isOwedMail(trx, change)) && !called.some(({ to }) => to === "shopper")) {
      called.push({ to: "shopper", write: orderPlaced });
    }
    const due = called.filter(({ to }) => to === "owners" || order.email);
    if (due.length === 0) return;

    const full = await inFull(trx, order, payments);
    for (const { to, write } of due) {
      const ration = RATE_LIMIT === "on" ? await rationFor(trx, to, change) : undefined;
      await queueMail(trx, to === "owners" ? OWNERS : order.email, write(full), at, ration);
    }
  };
}

/** Tells the shopper of each parcel that ships, replacements included. */
export function parcelMail(payments: PaymentFacts): Listeners["parcel-shipped"][number] {
  return async (trx, { order, exchange, at, quietly }) => {
    const parcel = (await readParcels(trx, order.id)).find((one) => one.exchange === exchange);
    if (!parcel || !order.email || quietly) return;
    await queueMail(trx, order.email, orderShipped(await inFull(trx, order, payments), parcel), at);
  };
}

async function inFull(trx: Database, order: Order, payments: PaymentFacts): Promise<FullOrder> {
  return {
    ...order,
    lines: await readLines(trx, order.id),
    city: await findCity(trx, order.cityId),
    providerLabel: (locale) => payments.providerLabel(order.paymentMethod, locale),
    heldUntil: payments.heldUntil(order),
  };
}
