import fc from "fast-check";
import { ORDER_ACTIONS, ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import { expect, test } from "vitest";
import { ADMIN, openOrderDesk } from "../../test/order-desk";
import { changeFor, SIZES, type Step, settleOnline, step } from "../../test/order-steps";
import {
  addOrder,
  expectLedgerToEqualStock,
  makeProduct,
  storedOrder,
  type TestProduct,
} from "../../test/shopping";

const START = 12;
const ONWARD = ["confirm", "ship", "deliver", "cash", "switch-to-cash", "release", "return"];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
type Desk = Awaited<ReturnType<typeof openOrderDesk>>;

test("after any mix of actions, some sent twice at once, stock and money add up", {
  timeout: 180_000,
}, async () => {
  const desk = await openOrderDesk({ SSLCOMMERZ_STORE_ID: "s", SSLCOMMERZ_STORE_PASSWORD: "p" });
  const seen = new Set<string>();

  const sequences = fc.array(step, { minLength: 30, maxLength: 40 });
  const property = fc.asyncProperty(sequences, async (steps) => {
    const stock = Object.fromEntries(SIZES.map((size) => [size, START]));
    const product = await makeProduct(desk.api, { price: 1199.5, stock });
    const ids: number[] = [];
    for (const next of steps) await take(desk, product, ids, next, seen);

    const orders = await Promise.all(ids.map((id) => desk.read({ id })));
    for (const order of orders) expectMoneyToAddUp(order);
    expect(await product.stock()).toEqual(stockLeftBy(orders));
    await expectLedgerToEqualStock(desk.api);
  });
  await fc.assert(property, { seed: 2026, numRuns: 25 });

  expect([...seen]).toEqual(expect.arrayContaining([...ORDER_ACTIONS, ...ORDER_STATUSES]));
});

async function take(
  desk: Desk,
  product: TestProduct,
  ids: number[],
  next: Step,
  seen: Set<string>,
) {
  const { kind, pick } = next;
  if (kind === "enter") {
    const lines = next.lines.map((line) => ({ ...line, sizeId: product.sizeId(line.size) }));
    const { id } = await desk.enter({ lines });
    return id && ids.push(id);
  }
  if (kind.startsWith("shop") || ids.length === 0) {
    const lines = next.lines.map(({ size, quantity }) => product.line(size, quantity));
    const PAYMENT_METHOD = kind === "shop-online" ? "sslcommerz" : "cod";
    const { ORDER_ID } = await addOrder(desk.api, lines, { PAYMENT_METHOD });
    return ORDER_ID && ids.push((await storedOrder(desk.api, ORDER_ID)).id);
  }

  const id = ids[next.order % ids.length]!;
  const send = <T>(act: () => Promise<T>) => Promise.all(next.twice ? [act(), act()] : [act()]);
  if (kind === "pay" || kind === "expire") return send(() => settleOnline(desk.api, id, kind));

  const order = await desk.read({ id });
  const choices = kind === "any" ? ORDER_ACTIONS : order.actions;
  const onward = kind === "onward" && ONWARD.find((action) => choices.includes(action));
  const action = onward || choices[pick % choices.length];
  const body = { version: order.version, change: changeFor(action, next, order, product.sizeId) };
  for (const reply of await send(() => desk.staff.post(`${ADMIN}/orders/${id}/changes`, body))) {
    expect(reply.statusCode).toBeLessThan(500);
    if (reply.statusCode !== 200) continue;
    expect(order.actions).toContain(action);
    seen.add(action).add(reply.json().status);
  }
}

/** Every piece is on the shelf, with a customer, or written off. */
function stockLeftBy(orders: any[]) {
  const lines = orders.flatMap((order) => (order.status === "Cancelled" ? [] : order.lines));
  const gone = (size: string) =>
    lines
      .filter((line) => line.size === size)
      .map((line) => line.quantity - line.returned + line.writtenOff);
  return Object.fromEntries(SIZES.map((size) => [size, START - sum(gone(size))]));
}

function expectMoneyToAddUp(order: any) {
  const goods = order.lines.map((line: any) => (line.quantity - line.returned) * line.unitPrice);
  expect(order.total).toBe(sum(goods) - order.discount + order.deliveryCharge);
  expect(order.total).toBeGreaterThanOrEqual(0);
  expect(order.paid).toBe(sum(order.payments.map((payment: any) => payment.amount)));
  expect(Number.isInteger(order.toCollect)).toBe(true);
  expect(order.history).toHaveLength(order.version + 1);
  if (order.status === "Completed") expect(order.toCollect).toBe(0);
  if (order.status === "Delivered") expect(order.toCollect).toBeGreaterThan(0);
}
