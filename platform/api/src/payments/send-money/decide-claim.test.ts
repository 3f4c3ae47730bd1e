import { CLAIMS } from "@poshak/admin-contracts/send-money";
import { expect, test } from "vitest";
import { SHOPPER } from "../../../test/mailing";
import { confirm, ID, OTHER_ID, REJECT, sent, startWalletShop } from "../../../test/sending-money";
import { track } from "../../../test/shopping";
import { buildCourierSheet } from "../../order-desk/exports/courier-sheet";
import { exportOrders } from "../../order-desk/exports/export-orders";
import { IDS_PER_ORDER } from "./correct-claim";

const advances = (order) => order.ledger.filter(({ kind }) => kind === "advance");

test("an order is unpaid and goes nowhere until its payment is confirmed", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  const figures = async () => {
    let csv = "";
    for await (const part of exportOrders(shop.api)) csv += part;
    const [names, cells] = csv
      .replace(/"[^"]*"/g, "")
      .trim()
      .split("\r\n");
    const cell = (name: string) => cells.split(",")[names.split(",").indexOf(name)];
    return {
      tracking: await track(shop.api, order.trackingId),
      exported: ["Paid", "Send Money", "Send Money to check"].map(cell),
      dashboard: (await shop.owner.get("/api/v1/admin/dashboard")).json(),
      sheet: await buildCourierSheet(shop.api.db, "steadfast", `${order.id}`),
      mail: (await shop.mailTo(SHOPPER)).at(-1).text,
    };
  };

  const before = await figures();
  expect(before).toMatchObject({
    tracking: {
      PaymentStatus: "Unpaid",
      AmountPaid: 0,
      SendMoney: { State: "open", Amount: 1280 },
    },
    exported: ["0", "open", "1280"],
    dashboard: { waiting: { toCheck: 1 } },
    sheet: { accepted: 0 },
  });
  expect(before.mail).toMatch(/Sent, not yet checked\W+Tk 1,280/);
  expect(before.mail).not.toMatch(/To pay on delivery|Cash on delivery/);
  expect(await shop.attempt(order, { action: "confirm" })).toMatchObject({ code: "not-allowed" });

  await shop.settle(order, confirm());
  await shop.change(order, { action: "confirm" });
  const after = await figures();
  expect(after).toMatchObject({
    tracking: { PaymentStatus: "Paid", AmountDue: 0, SendMoney: { State: "confirmed" } },
    exported: ["1280", "confirmed", "0"],
    dashboard: { waiting: { toCheck: 0 }, cashToCollect: { notShipped: 0 } },
    sheet: { accepted: 1 },
  });
  expect(after.mail).toContain("We have received the Tk 1,280");
});

test("less than was asked is collected at the door, and more is owed back", async () => {
  const shop = await startWalletShop();
  const short = await shop.settle(await shop.buy(sent()), confirm(1000));
  expect(short).toMatchObject({ paymentStatus: "Partly paid", parcels: [{ toCollect: 280 }] });
  const over = await shop.settle(await shop.buy(sent(OTHER_ID)), confirm(1300));
  expect(over).toMatchObject({ paymentStatus: "Refund due", refundDue: 20 });
  expect((await shop.mailTo(SHOPPER)).at(-1).text).toContain("We will refund Tk 20");
});

test("a decision sent twice, or by two people at once, writes the ledger once", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  const [claim] = await shop.claims();
  const send = (key: string) =>
    shop.api.app.inject({
      method: "POST",
      url: `${CLAIMS}/${claim.id}/decision`,
      headers: { ...shop.owner.headers, "idempotency-key": key },
      payload: confirm(),
    });
  const replies = await Promise.all([send("mine"), send("theirs")]);
  const codes = replies.map(({ statusCode }) => statusCode);
  expect(codes.toSorted()).toEqual([204, 409]);
  expect((await send(codes[0] === 204 ? "mine" : "theirs")).statusCode).toBe(204);
  expect((await shop.decide(claim, REJECT)).json().code).toBe("already-decided");
  expect(advances(await shop.read(order))).toMatchObject([{ amount: 1280, reference: ID }]);
});

test("a shopper is told of a rejection and corrects the id, which stops the parcel again", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy({ ...sent(), LOCALE: "bn" });
  expect((await shop.correct(order, OTHER_ID)).json().code).toBe("not-allowed");
  await shop.settle(order, { ...REJECT, note: "Looks made up" });
  const mail = (await shop.mailTo(SHOPPER)).at(-1);
  expect(mail.subject).toContain("খুঁজে পাইনি");
  expect(mail.text).not.toContain("made up");

  await shop.change(order, { action: "confirm" });
  expect((await shop.correct(order, "12")).json().code).toBe("transaction-id-invalid");
  for (const _ of ["once", "again"])
    expect((await shop.correct(order, OTHER_ID)).statusCode).toBe(204);
  expect(await shop.claims()).toMatchObject([{ transactionId: OTHER_ID, wallet: "Nagad" }]);
  const shipping = await shop.attempt(order, { action: "ship", courier: "Steadfast" });
  expect(shipping.code).toBe("not-allowed");
  const sheet = await buildCourierSheet(shop.api.db, "steadfast");
  expect(sheet.refused).toMatchObject([{ reason: "Its payment has not been checked." }]);

  for (let tries = 2; tries < IDS_PER_ORDER; tries++) {
    await shop.settle(order, REJECT);
    await shop.correct(order, `${ID}${tries}`);
  }
  await shop.settle(order, REJECT);
  expect((await shop.correct(order, ID)).json().code).toBe("too-many-tries");
});

test("the tracking id alone corrects nothing, and the mail's link does", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  await shop.settle(order, REJECT);
  for (const publicId of ["", order.trackingId]) {
    expect((await shop.correct({ ...order, publicId }, OTHER_ID)).statusCode).toBe(403);
  }
  expect(await shop.claims()).toEqual([]);
  const [, key] = /#key=(\w+)/.exec((await shop.mailTo(SHOPPER)).at(-1).text);
  expect((await shop.correct({ ...order, publicId: key }, OTHER_ID)).statusCode).toBe(204);
});

test("a claim outlives an edit and a cancellation, and what arrived is then refunded", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  await shop.change(order, {
    action: "edit",
    lines: [{ sizeId: shop.shirt.sizeId(), quantity: 2 }],
  });
  expect((await shop.mailTo(SHOPPER)).at(-1).text).toMatch(/To pay on delivery\W+Tk 1,200/);
  const refund = { action: "refund", method: "bKash", amount: 1280 };
  expect((await shop.attempt(order, refund)).code).toBe("not-allowed");

  await shop.change(order, { action: "cancel" });
  expect((await shop.mailTo(SHOPPER)).at(-1).text).toContain("refund what arrived");
  expect(await shop.settle(order, confirm())).toMatchObject({ refundDue: 1280 });
  expect(await shop.attempt(order, refund)).toMatchObject({ paymentStatus: "Refunded" });
  expect((await shop.tryToBuy(sent())).Code).toBe("transaction-id-used");
});

test("a reversed confirmation goes back to the queue, and staff can mend the id and amount", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  const wrong = await shop.settle(order, confirm(128, { transactionId: "9k2m 4p6r 8t" }));
  const reversal = { version: wrong.version, entryId: advances(wrong)[0].id, reason: "A slip" };
  const reversed = await shop.owner.post(`/api/v1/admin/orders/${order.id}/reversals`, reversal);
  expect(reversed.json()).toMatchObject({ paid: 0, claimState: "open", claimAmount: 1280 });
  const right = await shop.settle(order, confirm());
  expect(right.payments).toMatchObject([{ amount: 1280, reference: OTHER_ID }]);
});

test("an advance typed by hand confirms the claim with its id, and is refused beside it", async () => {
  const shop = await startWalletShop();
  const order = await shop.buy(sent());
  const advance = { action: "advance", method: "bKash", amount: 1280 };
  expect((await shop.attempt(order, advance)).code).toBe("not-allowed");
  const paid = await shop.attempt(order, { ...advance, reference: "8n7a6 b5c4d" });
  expect(paid).toMatchObject({ paymentStatus: "Paid", claimState: "confirmed" });
  expect(await shop.claims()).toEqual([]);
});

test("money taken off the wrong order is a stray again, and that order's buyer hears nothing", async () => {
  const shop = await startWalletShop();
  const report = { wallet: "bKash", transactionId: OTHER_ID, name: "Rumi", phone: "01812345678" };
  await shop.post("/api/v1/send-money/reports", report);
  const [stray] = await shop.claims();
  const order = await shop.buy(sent(ID, 80));
  await shop.settle(order, confirm(80));
  const mails = await shop.mailTo(SHOPPER);

  await shop.decide(stray, confirm(500, { orderNumber: 1001 }));
  const wrong = await shop.read(order);
  expect(wrong.paid).toBe(580);
  const reversal = { version: wrong.version, entryId: advances(wrong)[1].id, reason: "A slip" };
  const reversed = await shop.owner.post(`/api/v1/admin/orders/${order.id}/reversals`, reversal);
  expect(reversed.json()).toMatchObject({ paid: 80, claimState: "confirmed", claimAmount: 80 });
  expect(await shop.claims()).toMatchObject([{ ...report, order: null }]);
  expect(await shop.mailTo(SHOPPER)).toHaveLength(mails.length);

  const right = await shop.buy({});
  await shop.decide(stray, confirm(500, { orderNumber: 1002 }));
  expect((await shop.read(right)).paid).toBe(500);
});

test("an invented id is no way round the advance, and real money lifts the hold", async () => {
  const shop = await startWalletShop({ advance: "always" });
  const order = await shop.buy(sent(ID, 80));
  expect((await shop.settle(order, REJECT)).attention).toContain("in advance");
  expect((await shop.attempt(order, { action: "confirm" })).code).toBe("not-allowed");
  await shop.correct(order, OTHER_ID);
  expect((await shop.settle(order, confirm(80))).actions).toContain("confirm");

  const other = await shop.buy(sent(ID, 80));
  await shop.settle(other, REJECT);
  const byHand = await shop.attempt(other, { action: "advance", method: "Bank", amount: 80 });
  expect(byHand).toMatchObject({ attention: null, claimState: null });
});
