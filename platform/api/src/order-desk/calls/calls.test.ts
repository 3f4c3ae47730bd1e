import { expect, test } from "vitest";
import { startCouriers } from "../../../test/couriers";
import { ADMIN, openOrderDesk } from "../../../test/order-desk";
import { addOrder } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { SESSION_COOKIE, startSession } from "../../staff/sessions";
import { takeCall } from "./take-call";

const CALLS = `${ADMIN}/calls`;
const MINUTE = 60_000;
const phone = (n) => `018000000${String(n).padStart(2, "0")}`;

async function openCalls(orders: number, settings = {}) {
  const desk = await openOrderDesk(settings);
  const { api } = desk;
  const entered = [];
  for (let n = 0; n < orders; n++) entered.push(await desk.enter({ phone: phone(n) }));
  const callerWith = (headers) => {
    const post = async (url, payload, more = {}) =>
      (
        await api.app.inject({ method: "POST", url, payload, headers: { ...headers, ...more } })
      ).json();
    return {
      take: (request = {}) => post(CALLS, request),
      answer: ({ id, version }, answer, { key, reason } = {}) =>
        post(
          `${CALLS}/${id}/answer`,
          { answer, version, reason },
          key && { "idempotency-key": key },
        ),
    };
  };
  const [one, two] = [await signIn(api, "staff"), await signIn(api, "staff")];
  const secondPhone = {
    ...one.headers,
    cookie: `${SESSION_COOKIE}=${await startSession(api, one.id)}`,
  };
  return {
    ...desk,
    orders: entered,
    rina: { ...callerWith(one.headers), email: one.email },
    rinasOtherPhone: callerWith(secondPhone),
    tuli: { ...callerWith(two.headers), email: two.email },
  };
}

test("each answer brings the next order, once however often it is sent", async () => {
  const { orders, rina, read, shirt } = await openCalls(3);
  expect(await rina.take()).toMatchObject({
    call: { order: { id: orders[0].id } },
    counts: { waiting: 3 },
  });
  for (const _try of [1, 2]) {
    const next = await rina.answer(orders[0], "confirm", { key: "first" });
    expect(next).toMatchObject({ call: { order: { id: orders[1].id } }, counts: { waiting: 2 } });
  }
  expect(await rina.answer(orders[1], "cancel", { reason: " " })).toMatchObject({ status: 400 });
  await rina.answer(orders[1], "cancel", { reason: "Wrong number." });
  expect(await rina.answer(orders[2], "skip")).toMatchObject({
    call: null,
    lost: null,
    counts: { later: 1 },
  });
  const after = await Promise.all(orders.map(read));
  expect(after.map(({ status }) => status)).toEqual(["Processing", "Cancelled", "Pending"]);
  expect(after[1].history[0]).toMatchObject({
    actor: rina.email,
    text: "Cancelled the order. Wrong number.",
  });
  expect(after[2].history).toEqual(orders[2].history);
  expect((await shirt.stock()).M).toBe(8);
});

test("an unanswered order comes back after longer and longer, with its tries", async () => {
  const {
    orders: [order],
    rina,
    tuli,
    read,
    api,
  } = await openCalls(1);
  for (const [tries, minutes] of [30, 60, 120, 240, 240].entries()) {
    expect((await rina.take()).call.tries).toBe(tries);
    await rina.answer(order, "no-answer");
    const fromAnotherTab = await rina.answer(order, "no-answer");
    expect(fromAnotherTab).toMatchObject({ call: null, backAt: api.now() + minutes * MINUTE });
    api.clock.now += minutes * MINUTE - 1;
    expect((await tuli.take()).call).toBeNull();
    api.clock.now += 1;
  }
  expect((await read(order)).history[0].text).toBe("Called, with no answer (try 5).");
  await rina.take();
  await rina.answer(order, "no-answer");
  expect(await tuli.take({ early: true })).toMatchObject({
    call: { tries: 6 },
    counts: { waiting: 1 },
  });
  expect((await tuli.answer(order, "confirm")).counts.waiting).toBe(0);
});

test("callers who ask at the same moment never get the same order", async () => {
  const { api } = await openCalls(6);
  const callers = Array.from({ length: 8 }, (_, n) => ({
    session: `${n}`,
    actor: `${n}`,
    at: api.now(),
  }));
  // Each pauses between choosing an order and leasing it, so that only the lock keeps them apart.
  const slow = api.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => new Promise((done) => setImmediate(done, result)),
  });
  const taken = await Promise.all(callers.map((caller) => takeCall(slow, caller, {})));
  expect(taken.flatMap(({ id }) => id ?? []).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a lease lasts through a reload and a long call, and lapses when its caller walks away", async () => {
  const { orders, rina, rinasOtherPhone, tuli, api } = await openCalls(2);
  const showing = (await rina.take()).call.order.id;
  for (const request of [{}, { showing }]) {
    api.clock.now += 9 * MINUTE;
    expect((await rina.take(request)).call.order.id).toBe(showing);
  }
  api.clock.now += 9 * MINUTE;
  expect((await rinasOtherPhone.take()).call.order.id).toBe(orders[1].id);
  expect(await tuli.take()).toMatchObject({ call: null, counts: { withOthers: 2 } });

  api.clock.now += MINUTE;
  expect((await tuli.take()).call.order.id).toBe(showing);
  const lost = `${tuli.email} is now calling about order 1001.`;
  expect(await rina.take({ showing })).toMatchObject({ call: null, lost });
  expect(await rina.answer(orders[0], "confirm")).toMatchObject({ code: "call-taken" });
  api.clock.now += 60 * MINUTE;
  expect((await tuli.answer(orders[0], "confirm")).call.order.id).toBe(orders[1].id);
});

test("one phone's orders go to one caller, one after the other, and wait together", async () => {
  const { orders, rina, tuli, enter, read } = await openCalls(3);
  const twin = await enter({ phone: phone(0) });
  const otherTwin = await enter({ phone: phone(1) });
  expect((await rina.take()).call.others).toMatchObject([
    { number: twin.number, status: "Pending" },
  ]);
  await tuli.take();
  expect((await rina.answer(orders[0], "confirm")).call.order.id).toBe(twin.id);
  expect((await tuli.answer(orders[1], "no-answer")).call.order.id).toBe(orders[2].id);
  expect(await tuli.answer(orders[2], "confirm")).toMatchObject({
    call: null,
    counts: { later: 2, withOthers: 1 },
  });
  expect((await read(otherTwin)).history[0].text).toBe("Called, with no answer (try 1).");
});

test("orders that cannot be confirmed are counted, and never handed out", async () => {
  const { orders, rina, api, shirt, read } = await openCalls(5);
  const states = [
    { attention: "Check it" },
    { claimState: "open" },
    { paymentMethod: "sslcommerz" },
    { paymentMethod: "sslcommerz", paid: 128_000 },
  ];
  for (const [index, state] of states.entries()) {
    await api.db.updateTable("orders").set(state).where("id", "=", orders[index].id).execute();
  }
  expect((await addOrder(api, [shirt.line()], {}, { "x-test-preview": "1" })).Issuccess).toBe(true);
  const { call, counts } = await rina.take();
  expect(counts).toEqual({ waiting: 2, withOthers: 0, later: 0, onHold: 1, toCheck: 1, unpaid: 1 });
  expect(call.order.id).toBe(orders[3].id);
  const confirmable = (await Promise.all(orders.map(read))).map(({ actions }) =>
    actions.includes("confirm"),
  );
  expect(confirmable).toEqual([false, false, false, true, true]);
});

test("a change during the call is shown before it can be confirmed", async () => {
  const { orders, rina, change, staff, api } = await openCalls(3);
  await rina.take();
  await change(
    orders[0],
    { action: "edit", address: "House 9, Road 2" },
    { action: "note", text: "After five" },
  );
  expect(await rina.answer(orders[0], "confirm")).toMatchObject({ code: "order-changed" });
  await staff.post(`${ADMIN}/customers/${orders[0].customerId}/notes`, { text: "Hard of hearing" });
  const { call } = await rina.take();
  expect(call).toMatchObject({
    notes: ["After five", "Hard of hearing"],
    changes: [{ actor: staff.email }],
  });
  await change(orders[0], { action: "note", text: "A note is no reason to refuse" });
  expect((await rina.answer(call.order, "confirm")).call.order.id).toBe(orders[1].id);

  await change(orders[1], { action: "cancel", reason: "By message." });
  expect((await rina.take()).lost).toBe(
    `Order 1002 is now Cancelled. ${staff.email}: “Cancelled the order. By message.”`,
  );
  expect((await rina.take()).call.order.id).toBe(orders[2].id);
  await change(orders[2], { action: "confirm" });
  api.clock.now += 24 * 60 * MINUTE;
  expect(await rina.take()).toMatchObject({ call: null, lost: null });
});

test("a courier is asked about a phone once a day, within its allowance, and apart from the card", async () => {
  const { steadfast, settings } = await startCouriers();
  const { orders, rina, staff, enter, api, shirt } = await openCalls(10, settings);
  orders.push(
    await enter({ phone: phone(10), lines: [{ sizeId: shirt.sizeId("L"), quantity: 1 }] }),
  );
  const scores = async ({ id }) => (await staff.get(`${CALLS}/${id}/scores`)).json();
  const unknown = [{ courier: "Steadfast", score: null }];
  await rina.take();
  expect(steadfast.received).toEqual([]);
  steadfast.fault = "down";
  expect(await scores(orders[0])).toEqual(unknown);
  steadfast.fault = undefined;

  steadfast.account.scores.set(phone(0), {
    delivery_ratio: 40,
    volume_band: "low",
    total_reports: 2,
  });
  const known = [
    { courier: "Steadfast", score: { deliveredPercent: 40, parcels: "1 to 5", reports: 2 } },
  ];
  expect(await Promise.all([scores(orders[0]), scores(orders[0])])).toEqual([known, known]);
  for (const order of orders) await scores(order);
  expect([await scores(orders[0]), await scores(orders[10])]).toEqual([known, unknown]);
  const asked = () => steadfast.received.filter(({ path }) => path.includes("fraud_check")).length;
  expect(asked()).toBe(10);
  api.clock.now += 24 * 60 * MINUTE;
  await scores(orders[0]);
  expect(asked()).toBe(11);
});
