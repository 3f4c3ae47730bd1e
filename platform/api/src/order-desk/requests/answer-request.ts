import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { exchangeDeclined } from "../../notices/letters/exchange-answered";
import type { By } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { queueMail } from "../../outbox/queue-mail";
import { assertOpen, setOutcome } from "./stored-requests";
import type { OrderRequest } from "./tables";

type Answer = StaffRequest & { params: { id: number } };

export async function declineExchange(
  db: Database,
  sent: Answer & { body: { answer: string } },
  by: By,
): Promise<void> {
  const { answer } = sent.body;
  await changeOnce(db, sent, async (trx) => {
    const { order, request } = await lockOpen(trx, sent.params.id, "exchange");
    await setOutcome(trx, request, { state: "declined", closedBy: by.actor, answer });
    await addToHistory(trx, order, `Declined the request for an exchange: “${answer}”`, by);
    if (order.email) await queueMail(trx, order.email, exchangeDeclined(order, answer), by.at);
    return request.id;
  });
}

export async function closeCancellation(db: Database, sent: Answer, by: By): Promise<void> {
  await changeOnce(db, sent, async (trx) => {
    const { request } = await lockOpen(trx, sent.params.id, "cancellation");
    await setOutcome(trx, request, { state: "closed", closedBy: by.actor });
    return request.id;
  });
}

/** The request is read again under its order's lock, so that only one person can answer it. */
async function lockOpen(
  trx: Database,
  id: number,
  kind: OrderRequest["kind"],
): Promise<{ order: Order; request: OrderRequest }> {
  const read = (): Promise<OrderRequest> =>
    trx
      .selectFrom("orderRequests")
      .selectAll()
      .where((eb) => eb.and({ id, kind }))
      .executeTakeFirstOrThrow(() => notFound("This request"));
  const order = await lockOrder(trx, { id: (await read()).orderId });
  if (!order) throw notFound("This order");
  const request = await read();
  assertOpen(request);
  return { order, request };
}
