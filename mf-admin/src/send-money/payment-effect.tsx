import type { Poisha } from "poshak/shared/contracts/money";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { fetchQueue } from "../orders/order-calls";
import { taka } from "../orders/wording";

const TYPING_PAUSE_MS = 300;

export function effectOf(received: Poisha, due: Poisha): string {
  if (received === due) return "Nothing will be left to collect.";
  return received < due
    ? `${taka(due - received)} will be left to collect.`
    : `You will owe the customer ${taka(received - due)}.`;
}

interface NamedOrderProps {
  number: string | undefined;
  /** Of whoever gave the transaction id. */
  phone: string;
  received: Poisha | undefined;
}

/** Says whose order a typed number is, since one wrong digit gives the money to a stranger. */
export function NamedOrder({ number, phone, received }: NamedOrderProps): ReactElement | null {
  const { value } = useFetched(number, (search) => fetchQueue({ search }), {
    pauseMs: TYPING_PAUSE_MS,
  });
  const order = value?.orders.find((one) => one.number === number);
  if (!order) return null;
  const doubts = [
    order.phone !== phone && `This id came from another phone, ${phone}.`,
    order.status === "Cancelled" && "The order is cancelled.",
  ].filter(Boolean);
  const whose = `Order ${number} is for ${order.name}, ${order.phone}.`;
  const effect = received ? [effectOf(received, order.amountDue)] : [];
  return (
    <Notice role="status" tone={doubts.length > 0 ? "warning" : undefined}>
      {[whose, ...doubts, ...effect].join(" ")}
    </Notice>
  );
}
