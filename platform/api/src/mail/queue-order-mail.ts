import type { OrderStatus } from "poshak/shared/contracts/order-states";
import { findCity } from "../cities/find-city";
import type { Database } from "../core/tables";
import { readLines } from "../orders/order-lines";
import { awaitsPayment } from "../orders/order-rules";
import type { Order } from "../orders/tables";
import type { Letter } from "./letter";
import { newOrder } from "./letters/new-order";
import type { FullOrder } from "./letters/order-blocks";
import { orderCancelled } from "./letters/order-cancelled";
import { orderPlaced } from "./letters/order-placed";
import { orderShipped } from "./letters/order-shipped";
import { paymentSettled } from "./letters/payment-settled";
import { OWNERS, queueMail } from "./queue-mail";

/** A new order has no `before`. */
interface Change {
  before: Order | undefined;
  after: Order;
}

interface Occasion {
  to: "shopper" | "owners";
  when(change: Change): boolean;
  write(order: FullOrder): Letter;
}

const becomes =
  (status: OrderStatus) =>
  ({ before, after }: Change): boolean =>
    after.status === status && before?.status !== status;

/** A cash order goes ahead at once, and an online order when it is paid or switched to cash. */
const goesAhead = ({ before, after }: Change): boolean =>
  (!before || awaitsPayment(before)) && after.status === "Pending" && !awaitsPayment(after);

const OCCASIONS: Occasion[] = [
  { to: "shopper", when: ({ before }) => !before, write: orderPlaced },
  { to: "shopper", when: (change) => !!change.before && goesAhead(change), write: paymentSettled },
  { to: "shopper", when: becomes("Shipped"), write: orderShipped },
  { to: "shopper", when: becomes("Cancelled"), write: orderCancelled },
  {
    to: "owners",
    when: (change) => change.after.source === "web" && goesAhead(change),
    write: newOrder,
  },
];

/** Queues whatever mail a change to an order calls for, in the change's own transaction. */
export async function queueOrderMail(trx: Database, change: Change, at: number): Promise<void> {
  const { after: order } = change;
  const due = OCCASIONS.filter(({ to, when }) => (to === "owners" || order.email) && when(change));
  if (order.isTest || due.length === 0) return;

  const lines = await readLines(trx, order.id);
  const city = await findCity(trx, order.cityId);
  for (const { to, write } of due) {
    await queueMail(
      trx,
      to === "owners" ? OWNERS : order.email,
      write({ ...order, lines, city }),
      at,
    );
  }
}
