import { refundDue, uncheckedAmount } from "@poshak/admin-contracts/order-balance";
import { moneyText } from "../../orders/money-text";
import { orderNumber } from "../../orders/order-ids";
import type { Order } from "../../orders/tables";
import type { Block, Letter } from "../../outbox/letter";

export function shopperCancelled(order: Order, note: string, wasConfirmed: boolean): Letter {
  const sentences = [
    `${order.name} has cancelled this order, and its pieces are back in stock.`,
    wasConfirmed && "It was confirmed, so take it out of the parcels that are waiting to ship.",
    refundDue(order) > 0 && `${moneyText(refundDue(order))} is to be refunded.`,
    uncheckedAmount(order) > 0 &&
      `They say that they sent ${moneyText(uncheckedAmount(order))}. Check that, and refund what came.`,
  ];
  const heading = `Order ${orderNumber(order)} was cancelled by its customer`;
  return toOwners(order, heading, sentences.filter(Boolean).join(" "), note);
}

export function exchangeAsked(order: Order, wish: string, note: string): Letter {
  const heading = `An exchange is wanted for order ${orderNumber(order)}`;
  return toOwners(order, heading, `${order.name} asks to exchange ${wish}`, note);
}

/** In English, like the back office. */
function toOwners(order: Order, heading: string, text: string, note: string): Letter {
  const quoted: Block[] = note ? [{ kind: "quote", text: note }] : [];
  return {
    locale: "en",
    subject: heading,
    heading,
    replyTo: order.email ?? undefined,
    blocks: [
      { kind: "paragraph", text },
      ...quoted,
      { kind: "button", label: "Open the order", path: `/admin/orders/${order.id}` },
    ],
  };
}
