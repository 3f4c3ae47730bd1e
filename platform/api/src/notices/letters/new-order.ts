import { deliveryToBeAdded } from "@poshak/admin-contracts/order-balance";
import { moneyText } from "../../orders/money-text";
import { orderNumber } from "../../orders/order-ids";
import type { Block, Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, receipt } from "./order-blocks";

/** To the owners, in English like the back office. */
export function newOrder(placed: FullOrder): Letter {
  const order = { ...placed, locale: "en" } as const;
  const heading = `New order ${orderNumber(order)}`;
  const note: Block[] = order.note ? [{ kind: "quote", text: order.note }] : [];
  const total = moneyText(order.total) + (deliveryToBeAdded(order) ? " + delivery" : "");
  return {
    locale: "en",
    subject: `${heading}: ${total} from ${order.name}`,
    heading,
    replyTo: order.email ?? undefined,
    blocks: [
      orderFacts(order),
      ...note,
      receipt(order),
      { kind: "button", label: "Open the order", path: `/admin/orders/${order.id}` },
    ],
  };
}
