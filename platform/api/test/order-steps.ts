import fc from "fast-check";
import type { ApiContext } from "../src/core/context";
import { Refusal } from "../src/core/refusal";
import { cancelOrder } from "../src/orders/cancel-order";
import { lockOrder } from "../src/orders/lock-order";
import { awaitsPayment } from "../src/orders/order-rules";
import { recordPayment } from "../src/orders/record-payment";

export const SIZES = ["S", "M", "L"];

const lines = fc.array(
  fc.record({ size: fc.constantFrom(...SIZES), quantity: fc.integer({ min: 1, max: 3 }) }),
  { minLength: 1, maxLength: 3 },
);

/** The raw material of one random action on a random order. */
export const step = fc.record({
  order: fc.nat(),
  pick: fc.nat(),
  /** Mostly an action that the order offers, so that orders get far; otherwise any at all. */
  kind: fc.oneof(
    { weight: 8, arbitrary: fc.constant("offered") },
    { weight: 3, arbitrary: fc.constant("onward") },
    { weight: 3, arbitrary: fc.constantFrom("any", "pay", "expire") },
    { weight: 2, arbitrary: fc.constantFrom("shop", "shop-online", "enter") },
  ),
  lines,
  amount: fc.integer({ min: 1, max: 900 }),
  flag: fc.boolean(),
  twice: fc.boolean(),
});
export type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

export function changeFor(
  action: string,
  step: Step,
  order: any,
  sizeId: (size: string) => number,
) {
  const wanted = step.lines.map(({ size, quantity }) => ({ sizeId: sizeId(size), quantity }));
  const returned = order.lines
    .filter((_: any, index: number) => step.amount % 2 || index === step.pick % order.lines.length)
    .map((line: any) => ({
      lineId: line.id,
      quantity: step.amount % 2 ? line.quantity - line.returned : step.lines[0]!.quantity,
      restock: step.flag,
    }))
    .filter((piece: any) => piece.quantity > 0);
  const details: Record<string, object> = {
    edit: { lines: wanted, discount: step.amount },
    return: { returned, replacements: step.amount % 3 === 0 ? wanted : [] },
    adjust: { discount: step.amount },
    cash: { amount: step.flag ? undefined : step.amount },
  };
  const common = { courier: "Pathao", method: "bKash", amount: step.amount, text: "Called." };
  return { action, ...common, ...details[action] };
}

/** What a payment provider's callback and the expiry of a hold do to an order. */
export function settleOnline(api: ApiContext, id: number, event: "pay" | "expire") {
  const by = { actor: "Provider", at: api.now() };
  return api.db
    .transaction()
    .execute(async (trx) => {
      const order = (await lockOrder(trx, { id }))!;
      const payment = { method: "sslcommerz", amount: order.total, reference: `T${id}` };
      if (event === "pay") await recordPayment(trx, order, { kind: "online", ...payment }, by);
      else if (awaitsPayment(order)) await cancelOrder(trx, order, "Not paid in time.", by);
    })
    .catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
}
