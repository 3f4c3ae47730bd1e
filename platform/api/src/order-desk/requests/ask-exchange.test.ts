import { expect, test } from "vitest";
import { SHOPPER } from "../../../test/mailing";
import { ADMIN, TO_SHIPPED } from "../../../test/order-desk";
import { promise } from "../../../test/promises";
import { startRequestShop } from "../../../test/requests";
import { makeProduct, track } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";

const HOUR = 60 * 60_000;
const promises = { dhakaDays: 2, outsideDays: 4, freeDeliveryFrom: null };
const codeOf = async (reply: Promise<any>) => (await reply).json().code;

test("a request moves nothing until staff accept it, and then the shopper is told", async () => {
  const { owner, shirt, delivered, queue, change, read, lastMail } = await startRequestShop();
  const order = await delivered();
  const id = await order.asked();
  expect(await shirt.stock()).toEqual({ M: 8, L: 10 });
  expect((await lastMail(owner.email)).text).toContain("(Navy, M) for Navy, L. Too small.");
  expect((await queue()).items).toMatchObject([{ id, offers: [{ size: "L", unitPrice: 1200 }] }]);

  await change(order, order.exchange(id));
  expect(await shirt.stock()).toEqual({ M: 9, L: 9 });
  expect((await order.request()).state).toBe("accepted");
  expect((await lastMail()).text).toMatch(/accepted your exchange[\s\S]*Navy, L × 1/i);
  expect((await queue()).open).toBe(0);

  // Undoing the exchange leaves the shopper waiting again.
  const { version, ledger } = await read(order);
  const entryId = ledger.find(({ kind }: any) => kind === "returned").id;
  await owner.post(`${ADMIN}/orders/${order.id}/reversals`, { version, entryId, reason: "Slip" });
  expect((await queue()).items).toMatchObject([{ id, state: "open" }]);
});

test("a request cannot be doubled, and can be withdrawn and made again a few times", async () => {
  const { send, delivered, queue } = await startRequestShop();
  const order = await delivered();
  const tries = await Promise.all([order.ask({}, "a"), order.ask({}, "a"), order.ask({}, "a")]);
  expect(tries.map((reply) => reply.statusCode)).toEqual([200, 200, 200]);
  expect(await codeOf(order.ask({}, "another tab"))).toBe("already-asked");
  const first = { requestId: tries[0].json().request.id };
  expect((await send("withdraw", order, first)).json().request.state).toBe("withdrawn");

  const twoTabs = await Promise.all([order.ask(), order.ask()]);
  expect(twoTabs.map((reply) => reply.statusCode).sort()).toEqual([200, 409]);
  expect((await send("withdraw", order, first)).json().request.state).toBe("open");
  expect((await queue()).open).toBe(1);

  for (let made = 2; made <= 5; made++) {
    await send("withdraw", order, { requestId: (await order.request()).id });
    expect(await codeOf(order.ask())).toBe(made < 5 ? undefined : "asked-too-often");
  }
});

test("only one answer stands, whoever else accepts, declines or withdraws", async () => {
  const { api, owner, send, delivered, read, change, mailTo } = await startRequestShop();
  const colleague = await signIn(api, "staff");
  const decline = (id: number, answer = "It has been <i>worn</i>") =>
    colleague.post(`${ADMIN}/order-requests/${id}/decline`, { answer });
  const order = await delivered();
  const declined = await order.asked();
  expect((await decline(declined, " ")).statusCode).toBe(400);
  await decline(declined);
  await expect(change(order, order.exchange(declined))).rejects.toThrow(
    `${colleague.email} has declined`,
  );
  expect(await codeOf(send("withdraw", order, { requestId: declined }))).toBe("request-closed");
  expect(await order.request()).toMatchObject({
    state: "declined",
    answer: "It has been <i>worn</i>",
  });
  expect((await mailTo(SHOPPER)).at(-1)!.html).toContain("It has been &#60;i&#62;worn");

  const raced = await order.asked();
  const { version } = await read(order);
  const accept = (staff: typeof owner) =>
    staff.post(`${ADMIN}/orders/${order.id}/changes`, { version, change: order.exchange(raced) });
  const replies = await Promise.all([accept(owner), accept(colleague), decline(raced)]);
  expect(replies.filter((reply) => reply.statusCode < 300)).toHaveLength(1);
  await expect(change(order, order.exchange(raced))).rejects.toThrow("request-closed");
});

test("an exchange or a return that names no request still settles the one for its pieces", async () => {
  const { delivered, change } = await startRequestShop();
  const [exchanged, returned] = [await delivered(), await delivered()];
  await Promise.all([exchanged.asked(), returned.asked()]);
  await change(exchanged, exchanged.exchange());
  expect((await exchanged.request()).state).toBe("accepted");

  const oneBack = { ...returned.exchange(), replacements: [] };
  await change(returned, oneBack);
  expect((await returned.request()).state).toBe("open");
  await change(returned, oneBack);
  expect((await returned.request()).state).toBe("closed");
});

test("the window is the order's own promise, and a fault always has 48 hours", async () => {
  const { api, owner, send, delivered, cashOrder, change } = await startRequestShop();
  await promise(owner, { ...promises, returnDays: 7 });
  const week = await delivered();
  await promise(owner, { ...promises, returnDays: 0 });
  const none = await delivered();
  const start = api.clock.now;
  const offers = async (order: any) => (await track(api, order.trackingId)).Requests;

  const onItsWay = await cashOrder();
  await change(onItsWay, ...TO_SHIPPED);
  const early = { pieces: [week.piece], reason: "defective" };
  expect(await codeOf(send("exchange", onItsWay, early))).toBe("not-in-time");

  expect(await offers(none)).toMatchObject({ ExchangeUntil: start + 48 * HOUR, FaultsOnly: true });
  expect(await codeOf(none.ask())).toBe("not-in-time");
  expect((await none.ask({ reason: "defective" })).statusCode).toBe(200);

  api.clock.now = start + 7 * 24 * HOUR;
  expect((await offers(week)).ExchangeUntil).toBeUndefined();
  expect(await codeOf(week.ask({ reason: "defective" }))).toBe("not-in-time");
  api.clock.now -= 1;
  expect((await week.ask()).statusCode).toBe(200);
});

test("it takes pieces that the shopper has, for another size in stock of the same product", async () => {
  const { api, shirt, delivered, change } = await startRequestShop();
  const [order, other] = [await delivered(), await delivered()];
  const { piece } = order;
  const ask = (...pieces: object[]) =>
    codeOf(order.ask({ pieces: pieces.map((one) => ({ ...piece, ...one })) }));
  const polo = await makeProduct(api, { name: "Polo" });
  expect(await ask({ quantity: 3 })).toBe("not-in-hand");
  expect(await ask({ quantity: 2 }, {})).toBe("not-in-hand");
  expect(await ask({ lineId: other.piece.lineId })).toBe("not-in-hand");
  expect(await ask({ sizeId: polo.sizeId("L") })).toBe("out-of-stock");
  expect(await ask({ sizeId: shirt.sizeId("M") })).toBe("same-size");

  await change(other, {
    ...other.exchange(),
    replacements: [{ sizeId: piece.sizeId, quantity: 10 }],
  });
  expect(await ask({})).toBe("out-of-stock");
  const again = { pieces: [{ ...piece, sizeId: shirt.sizeId("M") }], reason: "defective" };
  expect((await order.ask(again)).statusCode).toBe(200);
});
