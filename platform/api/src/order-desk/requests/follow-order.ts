import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { exchangeAccepted } from "../../notices/letters/exchange-answered";
import type { By } from "../../orders/acting-as";
import { kept, readLines } from "../../orders/order-lines";
import { readParcels } from "../../orders/parcels";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { queueMail } from "../../outbox/queue-mail";
import { takeReturn } from "../take-return";
import {
  askedPieces,
  assertOpen,
  exchangesOf,
  isOpen,
  requestsOf,
  setOutcome,
} from "./stored-requests";
import type { OrderRequest } from "./tables";

type Return = ChangeOf<"return">;

/**
 * Takes a return, and settles the request that it answers: the one that it names, or else an open
 * one for the same pieces, which would otherwise be granted a second time.
 */
export async function takeAskedReturn(
  trx: Database,
  before: Order,
  change: Return,
  by: By,
): Promise<Order> {
  const request = answeredBy(change, await exchangesOf(trx, before.id));
  const order = await takeReturn(trx, before, change, by);
  if (!request) return order;

  const lines = await readLines(trx, order.id);
  const closedBy = by.actor;
  if (change.replacements?.length) {
    const exchange = Math.max(...lines.map((line) => line.exchange));
    await setOutcome(trx, request, { state: "accepted", closedBy, exchange });
    await addToHistory(trx, order, "Accepted the request for an exchange.", by);
    const sent = lines.filter((line) => line.exchange === exchange);
    if (order.email) await queueMail(trx, order.email, exchangeAccepted(order, sent), by.at);
  } else if (!lines.some((line) => kept(line) > 0 && isAbout(request, line.id))) {
    await setOutcome(trx, request, { state: "closed", closedBy });
  }
  return order;
}

function answeredBy(change: Return, requests: OrderRequest[]): OrderRequest | undefined {
  if (change.requestId === undefined) {
    const open = requests.find(isOpen);
    return open && change.returned.some(({ lineId }) => isAbout(open, lineId)) ? open : undefined;
  }
  const named = requests.find(({ id }) => id === change.requestId);
  if (!named) throw notFound("This request");
  assertOpen(named);
  if (!change.replacements?.length) throw new Refusal("not-allowed", "Choose what goes instead.");
  return named;
}

function isAbout(request: OrderRequest, lineId: number): boolean {
  return askedPieces(request).some((pieces) => pieces.lineId === lineId);
}

/** A reopened order is no cancellation to see to, and an exchange that is undone is asked again. */
export async function followReversal(trx: Database, orderId: number, by: By): Promise<void> {
  const parcels = await readParcels(trx, orderId);
  const lines = await readLines(trx, orderId);
  const requests = await requestsOf(trx, orderId);
  for (const request of requests) {
    const isReopened = request.kind === "cancellation" && parcels[0]?.state !== "Cancelled";
    const isVoid = request.kind === "exchange" && !lines.some(({ id }) => isAbout(request, id));
    const isUndone =
      request.state === "accepted" && !lines.some(({ exchange }) => exchange === request.exchange);
    if (isUndone && request === requests[0]) {
      await setOutcome(trx, request, { state: "open", closedBy: null, exchange: null });
    } else if (isUndone || (isOpen(request) && (isReopened || isVoid))) {
      await setOutcome(trx, request, { state: "closed", closedBy: by.actor });
    }
  }
}
