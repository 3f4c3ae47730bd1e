import { readTransactionId } from "poshak/shared/contracts/send-money";
import { expect, test } from "vitest";
import {
  confirm,
  ID,
  OTHER_ID,
  REJECT,
  STRANGER,
  sent,
  startWalletShop,
} from "../../../test/sending-money";
import { addOrder } from "../../../test/shopping";
import { STRAYS_PER_NETWORK } from "./strays";

const REPORTS = "/api/v1/send-money/reports";
const report = (transactionId = ID) => ({
  wallet: "bKash",
  transactionId,
  name: "Rumi",
  phone: "01712345678",
});

test.each([
  ["8n7a 6b5c-4d\u200b", ID],
  ["৮N৭A৬B৫C৪D", ID],
  [`Send Money Tk 1,280.00 to 01911111111 successful. TrxID ${ID} at 10/03/2026 12:00`, ID],
  ["TxnID: 71ab3cde", "71AB3CDE"],
  ["8N7A6B5", undefined],
  ["8N7A6B5C4D123", undefined],
  ["<b>8N7A6B5C</b>", undefined],
])("%s is read as %s", (typed, id) => expect(readTransactionId(typed)).toBe(id));

test("of orders that give one id at once, in any spelling or wallet, one is placed", async () => {
  const shop = await startWalletShop();
  const spellings = [sent(), sent(ID.toLowerCase()), sent("8N7A6 B5C4D", 1280, "Nagad"), sent()];
  const replies = await Promise.all(
    spellings.map((one, n) => shop.tryToBuy({ ...one, Shipment: { PHONE: `0171234567${n}` } })),
  );
  const refused = replies.filter((reply) => !reply.Issuccess);
  expect(refused.map(({ Code }) => Code)).toEqual(Array(3).fill("transaction-id-used"));
  expect(await shop.shirt.stock()).toMatchObject({ M: 9 });
});

test("an id that staff typed is closed to shoppers, and a shopper's to staff", async () => {
  const shop = await startWalletShop();
  const cash = await shop.buy({});
  const advance = { action: "advance", method: "Bank", amount: 100 };
  await shop.change(cash, { ...advance, reference: "8n7a-6b5c 4d" });
  expect((await shop.tryToBuy(sent())).Code).toBe("transaction-id-used");

  const claimed = await shop.buy(sent(OTHER_ID));
  const { number } = await shop.read(claimed);
  const again = { ...advance, method: "Nagad", reference: "9k2m4 p6r8t" };
  expect((await shop.attempt(cash, again)).detail).toContain(`checked for order ${number}`);
  await shop.settle(claimed, confirm());
  expect((await shop.attempt(cash, again)).detail).toContain(`recorded, on order ${number}`);
});

test("a prankster who gets in first is shown beside the real sender, and rejection frees the id", async () => {
  const shop = await startWalletShop();
  const prank = await shop.buy({ ...sent(), ...STRANGER });
  expect((await shop.tryToBuy(sent())).Code).toBe("transaction-id-used");
  expect(await shop.claims()).toMatchObject([
    { order: { id: prank.id }, rivals: [{ phone: "01712345678", orderNumber: null }] },
    { order: null, rivals: [{ phone: "01812345678", orderNumber: "1001" }] },
  ]);
  await shop.settle(prank, REJECT);
  const real = await shop.buy(sent());
  expect((await shop.correct(prank, ID)).json().code).toBe("transaction-id-used");
  expect(await shop.claims()).toMatchObject([{ order: { id: real.id }, rivals: [] }]);
});

test("a refused order leaves its id with staff, once, until an order takes it", async () => {
  const shop = await startWalletShop();
  for (const _ of ["once", "again"]) {
    const reply = await addOrder(shop.api, [shop.shirt.line("M", 11)], sent());
    expect(reply.Code).toBe("out-of-stock");
  }
  const stray = { order: null, transactionId: ID, amount: 1280, phone: "01712345678" };
  expect(await shop.claims()).toMatchObject([
    { ...stray, note: expect.stringContaining("refused") },
  ]);
  const order = await shop.buy(sent());
  expect(await shop.claims("show=all")).toMatchObject([{ order: { id: order.id } }]);
});

test("a repeat makes one claim, and a repeat with another id loses neither", async () => {
  const shop = await startWalletShop();
  const key = { "idempotency-key": "one-order" };
  const order = await shop.buy(sent(), key);
  await shop.buy(sent(), key);
  await shop.buy(sent(OTHER_ID), key);
  expect(await shop.claims()).toMatchObject([
    { transactionId: ID, order: { id: order.id } },
    { transactionId: OTHER_ID, order: null, note: expect.stringContaining(order.trackingId) },
  ]);
  expect(await shop.claims("q=4p6r")).toMatchObject([{ transactionId: OTHER_ID }]);

  await shop.settle(order, REJECT);
  await shop.buy(sent(), key);
  expect(await shop.claims()).toMatchObject([{ transactionId: OTHER_ID }]);
});

test("money with no order is put on one, or sent back, and either uses up its id", async () => {
  const shop = await startWalletShop();
  for (const id of [ID, OTHER_ID]) await shop.post(REPORTS, report(id));
  const [first, second] = await shop.claims();
  const order = await shop.buy({});
  expect((await shop.decide(first, confirm(1280, { orderNumber: 7 }))).statusCode).toBe(409);
  await shop.decide(first, confirm(1280, { orderNumber: 1001 }));
  expect(await shop.read(order)).toMatchObject({ paymentStatus: "Paid" });
  await shop.decide(second, { decision: "return" });
  for (const id of [ID, OTHER_ID]) {
    expect((await shop.tryToBuy(sent(id))).Code).toBe("transaction-id-used");
  }
  expect(await shop.claims()).toEqual([]);
});

test("one network can fill the queue only so far, and is told when its report is not kept", async () => {
  const shop = await startWalletShop({}, { RATE_LIMIT: "on" });
  for (let n = 0; n < STRAYS_PER_NETWORK; n++) await shop.post(REPORTS, report(`${ID}${n}`));
  expect((await shop.post(REPORTS, report())).json().code).toBe("not-kept");
  expect(await shop.claims()).toHaveLength(STRAYS_PER_NETWORK);
  await shop.buy(sent());
});
