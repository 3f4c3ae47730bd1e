import { CHARGE_KINDS, ENTRY_KINDS, PARCEL_STATES } from "@poshak/admin-contracts/order-terms";
import { isOpen, linesIn } from "@poshak/admin-contracts/parcel";
import { CLAIMS, SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import { expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { ADMIN, openOrderDesk } from "../../test/order-desk";
import { IS_OFFERED, transactionId } from "../../test/order-life/claim-moves";
import { type Item, Model, sum } from "../../test/order-life/model";
import { type Dice, MOVES } from "../../test/order-life/moves";
import { promise } from "../../test/promises";
import { NUMBERS, sent } from "../../test/sending-money";
import { expectLedgerToEqualStock, makeProduct, placeOrder, track } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { actingAs } from "../orders/acting-as";
import { figuresOf, readLedger } from "../orders/ledger";
import { lockOrder } from "../orders/lock-order";
import { recordPayment } from "../orders/record-payment";

const LIVES = process.env.LONG ? 1000 : 30;
const STOCK = 100_000;
const NO_CLAIM = 999_999;
const ONWARD = ["confirm-claim", "release", "switch-to-cash", "confirm", "ship", "deliver", "cash"];
const OFFERS = {
  HALF: { kind: "percent", percent: 50 },
  LESS: { kind: "fixed", amount: 333 },
  FREE: { kind: "free-delivery" },
};

type Shop = Awaited<ReturnType<typeof openShop>>;

test("through any life of an order, the books follow the pieces and the money", {
  timeout: LIVES * 6_000,
}, async () => {
  const shop = await openShop();
  const items = fc.uniqueArray(
    fc
      .tuple(fc.constantFrom(...shop.sizes), fc.integer({ min: 1, max: 3 }))
      .map(([size, quantity]) => ({ ...size, quantity })),
    { minLength: 1, maxLength: 3, selector: (item) => item.sizeId },
  );
  const step = fc.record({
    choice: fc.constantFrom("onward", "onward", "offered", "offered", "offered", "any"),
    which: fc.nat(),
    twice: fc.boolean(),
    dice: fc.record({
      pick: fc.nat(),
      amount: fc.integer({ min: 1, max: 900 }),
      flag: fc.boolean(),
      items,
    }),
  });
  const life = fc.record({
    items,
    coupon: fc.constantFrom(undefined, ...Object.keys(OFFERS)),
    payment: fc.constantFrom("cod", "cod", "sent", "sent", "online", "overpaid", "abandoned"),
    steps: fc.array(step, { minLength: 12, maxLength: 20 }),
  });

  const property = fc.asyncProperty(life, async ({ steps, ...start }) => {
    const model = new Model();
    const stock = await shop.stock();
    // None, just reached or just missed, so that the first edit often crosses it.
    const goods = Math.floor(sum(start.items.map((item) => item.price * item.quantity)));
    const freeFrom = [null, goods, goods + 1][steps[0]!.which % 3];
    let order = await place(shop, model, { ...start, freeFrom });
    if (freeFrom) order = await make(shop, model, order, "edit", steps.at(-1)!.dice);
    for (const { choice, which, twice, dice } of steps) {
      const names = Object.keys(MOVES).filter((name) => choice === "any" || offers(order, name));
      // Cancelling often ends a life, so it is left to the moves that are drawn blind.
      const drawn = names.filter((name) => choice === "any" || !name.startsWith("cancel"));
      const onward = choice === "onward" && ONWARD.find((name) => offers(order, name));
      order = await make(shop, model, order, onward || drawn[which % drawn.length]!, dice, twice);
      await expectAllToAgree(shop, order);
    }
    order = await settle(shop, model, order);

    const owed = model.isCancelled ? 0 : order.total;
    expect(model.pockets.courier).toBe(0);
    expect(owed - model.pockets.shop).toBeGreaterThanOrEqual(0);
    expect(owed - model.pockets.shop).toBeLessThan(1);
    const kept = model.isCancelled ? [] : model.pieces.map((piece) => piece.sizeId);
    for (const sizeId of [...kept, ...model.writtenOff]) stock[sizeId] -= 1;
    expect(await shop.stock()).toEqual(stock);
  });
  await fc.assert(property, { seed: 2026, numRuns: LIVES, endOnFailure: true, unbiased: true });

  await expectLedgerToEqualStock(shop.api);
  const everything = [...Object.keys(MOVES), ...ENTRY_KINDS, ...ORDER_STATUSES];
  const states = PARCEL_STATES.map((state) => `parcel ${state}`);
  const crossings = ["earns free delivery", "loses free delivery"];
  expect([...everything, ...states, ...crossings].filter((one) => !shop.seen.has(one))).toEqual([]);
});

async function openShop() {
  const desk = await openOrderDesk({ SSLCOMMERZ_STORE_ID: "s", SSLCOMMERZ_STORE_PASSWORD: "p" });
  const owner = await signIn(desk.api);
  for (const [code, offer] of Object.entries(OFFERS)) await addCoupon(owner, { code, offer });
  await owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "never", cityIds: [] });
  const sizes = [];
  for (const price of [1000, 1199.5]) {
    const stock = { M: STOCK, L: STOCK };
    const product = await makeProduct(desk.api, { name: `Shirt at ${price}`, price, stock });
    for (const size of ["M", "L"]) {
      sizes.push({ sizeId: product.sizeId(size), price, line: product.line(size) });
    }
  }
  async function stock() {
    const rows = await desk.api.db.selectFrom("sizes").select(["id", "stock"]).execute();
    return Object.fromEntries(rows.map((row) => [row.id, row.stock]));
  }
  return { ...desk, owner, sizes, stock, seen: new Set<string>() };
}

let claimed = 0;

async function place(
  { api, read, owner }: Shop,
  model: Model,
  { items, coupon, payment, freeFrom }: any,
) {
  await promise(owner, { freeDeliveryFrom: freeFrom });
  model.freeFrom = freeFrom;
  model.swap([], items, 0);
  const isFree = coupon === "FREE" && !model.earns();
  const charge = model.earns() ? 0 : 80;
  model.delivery = { charge, off: isFree ? 80 : 0, isSet: false, isFree };
  const off = { HALF: Math.floor(model.subtotal / 2), LESS: 333 }[coupon] ?? 0;
  model.spread(off);
  model.percent = coupon === "HALF" ? 50 : 0;
  const total = model.subtotal - off + charge - model.delivery.off;
  const { id, trackingId, publicId } = await placeOrder(
    api,
    items.map(({ line, quantity }) => ({ ...line, QUANTITY: quantity })),
    {
      COUPON_CODE: coupon,
      TOTAL_AMOUNT: total,
      FREE_DELIVERY: model.earns(),
      PAYMENT_METHOD: ["cod", "sent"].includes(payment) ? "cod" : "sslcommerz",
      ...(payment === "sent" && sent(transactionId(++claimed), total)),
    },
  );
  model.proven = { trackingId, proof: publicId };
  // Nothing that follows may depend on what the owner promises later.
  await promise(owner, { freeDeliveryFrom: 1 });
  if (payment === "online" || payment === "overpaid") {
    const amount = payment === "online" ? total : 2 * total;
    const charge = {
      kind: "online",
      method: "sslcommerz",
      amount: amount * 100,
      reference: `P${id}`,
      fee: 2500,
    } as const;
    const hear = () =>
      api.db.transaction().execute(async (trx) => {
        await recordPayment(
          trx,
          (await lockOrder(trx, { id }))!,
          charge,
          actingAs(api, "Provider"),
        );
      });
    await Promise.all([hear(), hear()]);
    model.pay("shopper", "shop", amount);
    model.fees += 25;
  }
  return read({ id });
}

function offers(order: any, name: string): boolean {
  if (name in IS_OFFERED) return IS_OFFERED[name]!(order);
  if (name === "reverse-cancellation") return order.status === "Cancelled";
  if (name === "reverse-return") return order.lines.some((line) => line.returned > 0);
  return (
    name.startsWith("reverse") || order.actions.includes(name === "exchange" ? "return" : name)
  );
}

/** Sends a move, perhaps twice at once, and checks the order against the model. */
async function make(shop: Shop, model: Model, order: any, name: string, dice: Dice, twice = false) {
  if (["return", "exchange"].includes(name) && model.pieces.length === 0) return order;
  // Sent again, it succeeds and changes nothing.
  if (name === "cancel-own" && model.isCancelled) return order;
  const { claims } = (await shop.owner.get(`${CLAIMS}?show=all&orderId=${order.id}`)).json();
  const open = claims.filter(({ state }) => state === "open");
  expect(open).toHaveLength(Number(order.claimState === "open"));
  model.claimId = (open[0] ?? claims[0])?.id ?? NO_CLAIM;
  const { change, happen, mayBeRefused, isRefused } = MOVES[name]!(model, order, dice);
  const { id, version } = order;
  const send = () => {
    if ("url" in change) return shop.owner.post(change.url, change.body);
    return change.action === "reverse"
      ? shop.owner.post(`${ADMIN}/orders/${id}/reversals`, { version, ...change })
      : shop.owner.post(`${ADMIN}/orders/${id}/changes`, { version, change });
  };
  const stored = await readLedger(shop.api.db, id);
  // Read again, since checking the upload sheet marks the parcels on it.
  const before = await shop.read(order);
  const replies = await Promise.all(twice ? [send(), send()] : [send()]);
  const after = await shop.read(order);
  const said = `${JSON.stringify(change)} gave ${replies[0]!.body.slice(0, 200)}`;
  for (const { statusCode } of replies) expect([200, 204, 404, 409], said).toContain(statusCode);

  const isMade = replies.some(({ statusCode }) => statusCode < 300);
  if (!mayBeRefused) expect(isMade, said).toBe(offers(order, name) && !isRefused);
  if (!isMade) {
    expect(after).toEqual(before);
    return after;
  }
  happen?.(after, stored);
  const events = name === "refund" && after.history[0].text.startsWith("Put on hold") ? 2 : 1;
  expect(after.version).toBe(version + events);
  expect(after.history).toHaveLength(order.history.length + events);
  const fixed = ({ isReversible, takesAlong, ...entry }: any) => entry;
  expect(after.ledger.slice(0, order.ledger.length).map(fixed)).toEqual(order.ledger.map(fixed));
  expectBooksToMatch(after, model, said);
  const states = after.parcels.map(({ state }) => `parcel ${state}`);
  if (name === "edit" && model.earns() !== model.earns(order.subtotal)) {
    shop.seen.add(model.earns() ? "earns free delivery" : "loses free delivery");
  }
  const kinds = after.ledger.map(({ kind }) => kind);
  for (const one of [name, after.status, ...states, ...kinds]) shop.seen.add(one);
  return after;
}

function expectBooksToMatch(order: any, model: Model, said: string) {
  const { subtotal, delivery, pockets } = model;
  expect(order, said).toMatchObject({
    subtotal,
    deliveryCharge: delivery.charge,
    deliveryDiscount: delivery.off,
    paid: pockets.shop,
    withCourier: pockets.courier,
  });
  expect(Math.abs(order.total - model.total), said).toBeLessThanOrEqual(model.rounding);
  const fees = order.ledger.filter(({ kind }) => kind.endsWith("-fee"));
  expect(0 - sum(fees.map(({ amount }) => amount)), said).toBe(model.fees);
  const isUnshipped = ["Pending", "Processing"].includes(order.status);
  if (isUnshipped && model.earns() && !order.deliveryIsSet)
    expect(order.deliveryCharge, said).toBe(0);
  const shares = order.lines.map((line) => line.discount);
  expect(shares.every((share) => Number.isInteger(share) && share >= 0)).toBe(true);
  expect(sum(shares) + order.deliveryDiscount).toBe(order.discount);

  const balance = (model.isCancelled ? 0 : order.total) + pockets.shopper;
  expect(order.amountDue).toBe(Math.max(Math.floor(balance), 0));
  expect(order.refundDue).toBe(Math.max(0 - balance, 0));
  const charges = order.ledger.filter(({ kind }) => [...CHARGE_KINDS, "cancelled"].includes(kind));
  expect(sum(charges.map((entry) => entry.amount)) + pockets.shopper).toBe(balance);
  const asked = order.parcels.filter(isOpen).map((parcel) => parcel.toCollect);
  if (asked.length > 0) expect(sum(asked), said).toBe(order.amountDue);
  const kept = (parcel) => linesIn(parcel, order.lines).length > 0;
  for (const parcel of order.parcels.filter(({ state }) => state !== "Delivered")) {
    if (!model.isCancelled) expect(kept(parcel), said).toBe(isOpen(parcel));
  }
  for (const line of order.lines) {
    expect(line.quantity - line.returned, said).toBe(model.inLine(line).length);
  }
  if (order.status === "Completed") expect(order.toCollect).toBe(0);
  if (order.status === "Delivered") expect(order.toCollect).toBeGreaterThan(0);
}

/** The stored row, the list that invoices are printed from, tracking, export, sheet and dashboard. */
async function expectAllToAgree({ api, owner }: Shop, order: any) {
  const { id, total, amountDue, withCourier, refundDue, paid } = order;
  const get = (path: string) => owner.get(`${ADMIN}/${path}`);
  const rows = async (path: string) =>
    parse<any>((await get(path)).body, { bom: true, columns: true });

  const row = await api.db.selectFrom("orders").selectAll().where("id", "=", id).execute();
  expect(row).toMatchObject([figuresOf(await readLedger(api.db, id))]);
  expect(order).toMatchObject((await get(`orders?ids=${id}`)).json().orders[0]);
  expect(await track(api, order.trackingId)).toMatchObject({
    TotalAmount: total,
    AmountDue: amountDue,
    AmountPaid: paid + withCourier,
    RefundDue: refundDue,
  });
  expect(await rows(`orders.csv?ids=${id}`)).toMatchObject([
    {
      Total: `${total}`,
      Paid: `${paid}`,
      "Customer paid": `${paid + withCourier}`,
      "Customer owes": `${amountDue}`,
      "Courier holds": `${withCourier}`,
      "Refund due": `${refundDue}`,
      "Send Money to check": `${order.claimState === "open" ? order.claimAmount : 0}`,
    },
  ]);
  const isStopped = order.attention || order.claimState === "open";
  const waiting = order.parcels.filter(({ state }) => state === "Processing" && !isStopped);
  expect(await rows("courier-sheets/steadfast")).toMatchObject(
    waiting.map(({ number, toCollect }) => ({ Invoice: number, Amount: `${toCollect}` })),
  );

  // Earlier lives have all been settled, so the dashboard is about this order alone.
  const dashboard = (await get("dashboard?days=1")).json();
  const counts = order.paymentMethod === "cod" || order.status !== "Pending" || paid > 0;
  expect(sum(Object.values(dashboard.cashToCollect))).toBe(counts ? amountDue + withCourier : 0);
  const { couriers } = (await get("courier-holdings")).json();
  expect(sum(couriers.map(({ amount }) => amount))).toBe(withCourier);
  expect(dashboard.waiting.toCheck).toBe(Number(order.claimState === "open"));
  expect(dashboard.waiting.toRefund).toBe(Number(refundDue > 0));
}

/** Does what the order's page asks for, in full, until it asks for nothing. */
async function settle(shop: Shop, model: Model, order: any): Promise<any> {
  const name = ONWARD.find((one) => offers(order, one)) ?? (order.refundDue > 0 && "refund");
  if (!name) return order;
  const inFull = { pick: 0, amount: 1, flag: true, items: [] as Item[] };
  return settle(shop, model, await make(shop, model, order, name, inFull));
}
