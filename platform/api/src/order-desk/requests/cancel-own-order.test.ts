import { expect, test } from "vitest";
import { addCoupon } from "../../../test/coupons";
import { SHOPPER } from "../../../test/mailing";
import { ADMIN, TO_SHIPPED } from "../../../test/order-desk";
import { startRequestShop } from "../../../test/requests";
import { confirm, sent, startWalletShop } from "../../../test/sending-money";
import { expectLedgerToEqualStock, placeOrder, track } from "../../../test/shopping";

test("a cancellation frees the stock and the coupon, once, and waits for staff to see it", async () => {
  const { api, owner, shirt, send, read, queue, cashOrder, mailTo } = await startRequestShop();
  await addCoupon(owner, { maxUses: 1 });
  const withCoupon = { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };
  const order = await cashOrder(withCoupon);

  const cancel = () => send("cancel", order, { note: "<b>Ordered twice</b>" });
  const replies = await Promise.all([cancel(), cancel()]);
  expect(replies.map((reply) => reply.statusCode)).toEqual([200, 200]);
  const { status, history } = await read(order);
  expect(status).toBe("Cancelled");
  expect(history[0]).toMatchObject({ actor: "Shopper", text: expect.stringContaining("twice") });
  expect(await shirt.stock()).toMatchObject({ M: 10 });
  await expectLedgerToEqualStock(api);
  expect((await mailTo(SHOPPER)).filter((mail) => /cancelled/.test(mail.subject!))).toHaveLength(1);
  expect((await mailTo(owner.email)).map((mail) => mail.subject).join()).not.toMatch(/cancelled/);
  await cashOrder(withCoupon);

  const { items } = await queue();
  expect(items).toMatchObject([{ kind: "cancellation", note: "<b>Ordered twice</b>" }]);
  await owner.post(`${ADMIN}/order-requests/${items[0].id}/close`);
  expect(await queue("?show=done")).toMatchObject({ open: 0, items: [{ closedBy: owner.email }] });
});

test("the owners are mailed when the order may be packed, or holds money", async () => {
  const { owner, send, change, queue, cashOrder, lastMail } = await startRequestShop();
  const [confirmed, partlyPaid] = [await cashOrder(), await cashOrder()];
  await change(confirmed, { action: "confirm" });
  await send("cancel", confirmed);
  expect((await lastMail(owner.email)).text).toContain("take it out of the parcels");

  await change(partlyPaid, { action: "advance", method: "bKash", amount: 80 });
  await send("cancel", partlyPaid);
  expect((await lastMail(owner.email)).text).toContain("Tk 80 is to be refunded");
  expect((await lastMail()).text).toContain("We will refund the Tk 80");
  expect((await queue()).items).toMatchObject([
    { wasConfirmed: true, order: { refundDue: 0 } },
    { wasConfirmed: false, order: { refundDue: 80 } },
  ]);
});

test("an online order's payment is withdrawn, or found and owed back, or waited for", async () => {
  const { order, stripe, sslcommerz, notify, send, read, queue } = await startRequestShop();
  const [unpaid, justPaid, busy] = [
    await order("stripe"),
    await order("stripe"),
    await order("stripe"),
  ];
  await unpaid.createIntent();
  await send("cancel", unpaid);
  expect(stripe.intents[0].status).toBe("canceled");
  expect(await read(unpaid)).toMatchObject({ status: "Cancelled", refundDue: 0 });
  expect((await queue()).open).toBe(0);

  await justPaid.chargeCard();
  await send("cancel", justPaid);
  expect(await read(justPaid)).toMatchObject({ status: "Cancelled", refundDue: 1280 });

  await busy.createIntent();
  stripe.intents[2].status = "processing";
  expect((await send("cancel", busy)).json().code).toBe("payment-busy");
  expect((await read(busy)).status).toBe("Pending");

  const held = await order("sslcommerz");
  await notify(sslcommerz.finish(await held.hostedPage(), "VALID", { risk_level: "1" }).message);
  expect((await read(held)).attention).not.toBeNull();
  await send("cancel", held);
  expect(await read(held)).toMatchObject({ status: "Cancelled", refundDue: 1280 });
  expect((await queue()).open).toBe(2);
});

test("whichever of shipping and cancelling comes second is refused", async () => {
  const { api, owner, send, change, read, cashOrder } = await startRequestShop();
  const ship = (order: any) =>
    owner.post(`${ADMIN}/orders/${order.id}/changes`, { version: 1, change: TO_SHIPPED[1] });
  const orders = [await cashOrder(), await cashOrder(), await cashOrder()];
  for (const order of orders) await change(order, { action: "confirm" });
  const [shipped, cancelled, raced] = orders;

  await ship(shipped);
  expect((await send("cancel", shipped)).json().code).toBe("already-shipped");
  expect((await track(api, shipped!.trackingId)).Requests.CanCancel).toBe(false);
  await send("cancel", cancelled);
  expect((await ship(cancelled)).json().detail).toMatch(/Shopper has just changed.*Cancelled/);

  const [byStaff, byShopper] = await Promise.all([ship(raced), send("cancel", raced)]);
  expect([byStaff.statusCode, byShopper.statusCode].sort()).toEqual([200, 409]);
  expect((await read(raced)).status).toBe(byStaff.statusCode === 200 ? "Shipped" : "Cancelled");
  await expectLedgerToEqualStock(api);
});

test("reopening the order clears the queue, and a late repeat does not cancel it again", async () => {
  const { owner, send, read, queue, cashOrder } = await startRequestShop();
  const order = await cashOrder();
  await send("cancel", order, {}, "one-key");
  const { version, ledger } = await read(order);
  const reversal = { version, entryId: ledger.at(-1).id, reason: "She called" };
  await owner.post(`${ADMIN}/orders/${order.id}/reversals`, reversal);
  expect((await queue()).open).toBe(0);
  expect((await send("cancel", order, {}, "one-key")).statusCode).toBe(200);
  expect((await read(order)).status).toBe("Pending");
});

test("a preview cancels its own test order unseen, and no real one", async () => {
  const { api, shirt, queue, cashOrder } = await startRequestShop();
  const headers = { "x-test-preview": "1" };
  const cancel = ({ trackingId, publicId: proof }: any) =>
    api.app.inject({
      method: "POST",
      url: "/api/v1/order-requests/cancel",
      headers,
      payload: { trackingId, proof },
    });
  expect((await cancel(await cashOrder())).json().code).toBe("in-preview");
  const tried = await placeOrder(api, [shirt.line()], {}, headers);
  await cancel(tried);
  expect((await track(api, tried.trackingId)).OrderStatus).toBe("Cancelled");
  expect([(await queue()).open, (await shirt.stock()).M]).toEqual([0, 9]);
});

test("money that was sent and not yet checked is still found, and owed back", async () => {
  const { owner, buy, post, settle, mailTo } = await startWalletShop();
  const order = await buy(sent());
  await post("/api/v1/order-requests/cancel", {
    trackingId: order.trackingId,
    proof: order.publicId,
  });
  expect((await mailTo(owner.email)).at(-1)!.text).toContain("They say that they sent Tk 1,280");
  const queue = async () => (await owner.get(`${ADMIN}/order-requests`)).json().items;
  expect(await queue()).toMatchObject([{ order: { unchecked: 1280, refundDue: 0 } }]);
  await settle(order, confirm());
  expect(await queue()).toMatchObject([{ order: { unchecked: 0, refundDue: 1280 } }]);
});
