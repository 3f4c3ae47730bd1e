import { ORDER_BURST, PAUSED_NETWORKS } from "@poshak/admin-contracts/order-bursts";
import { expect, test } from "vitest";
import { addCoupon } from "../../../test/coupons";
import { ADMIN, openOrderDesk, TO_SHIPPED } from "../../../test/order-desk";
import { expectLedgerToEqualStock, orderPayload, storedOrder } from "../../../test/shopping";

async function openPrankedShop() {
  const desk = await openOrderDesk();
  const { api, staff, shirt } = desk;
  const send = async (phone, network = 1, changes = {}) => {
    const Shipment = { PHONE: `0170000000${phone}` };
    const payload = orderPayload([shirt.line()], { Shipment, ...changes });
    const request = { method: "POST", url: "/api/Order/AddOrder", payload } as const;
    return (await api.app.inject({ ...request, remoteAddress: `203.0.113.${network}` })).json();
  };
  return {
    ...desk,
    send,
    order: async (...how) => storedOrder(api, (await send(...how)).ORDER_ID),
    burst: async (query) => (await staff.get(`${ORDER_BURST}?${query}`)).json(),
    stop: async (payload, key) => {
      const headers = { ...staff.headers, ...(key && { "idempotency-key": key }) };
      const url = `${ORDER_BURST}/stop`;
      return (await api.app.inject({ method: "POST", url, headers, payload })).json();
    },
  };
}

test("a burst is found by its time, its phone or its network", async () => {
  const { api, order, enter, burst } = await openPrankedShop();
  await order(1, 1);
  api.clock.now += 20 * 60_000;
  const [a, b, c] = [await order(1, 2), await order(2, 2), await order(3, 3)];
  await enter();
  const ids = async (query) => (await burst(query)).orders.map(({ id }) => id);
  expect(await ids("minutes=15")).toEqual([c.id, b.id, a.id]);
  expect(await ids("minutes=60&from=203.0.113.2")).toEqual([b.id, a.id]);
  expect(await ids("minutes=60&from=01700000001")).toEqual([a.id, 1]);
  expect(await burst("minutes=60")).toMatchObject({
    total: 4,
    phones: [{ from: "01700000001", orders: 2 }],
    networks: [{ from: "203.0.113.2", orders: 2 }],
  });
});

test("one action, however often it is sent, cancels and blocks without mail and spares real orders", async () => {
  const { api, staff, shirt, order, send, change, stop } = await openPrankedShop();
  await addCoupon(staff, { maxUses: 1 });
  const coupon = { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };
  const pranks = [await order(1, 1, coupon), await order(1), await order(2)];
  const [shipped, paid] = [await order(3), await order(4)];
  await change(shipped, ...TO_SHIPPED);
  await change(paid, { action: "advance", amount: 100, method: "bKash", reference: "T1" });
  const mails = () => api.db.selectFrom("mails").select("id").orderBy("id").execute();
  const mailsBefore = await mails();

  const body = { ids: [...pranks, shipped, paid].map(({ id }) => id) };
  for (const report of await Promise.all([stop(body, "k"), stop(body, "k"), stop(body)])) {
    expect(report).toMatchObject({
      accepted: 3,
      blockedPhones: 2,
      refused: [
        { number: "1004", reason: "An order that is Shipped cannot be cancelled." },
        { number: "1005", reason: "Money has been paid for it." },
      ],
    });
  }
  expect(await shirt.stock()).toMatchObject({ M: 8 });
  await expectLedgerToEqualStock(api);
  expect(await mails()).toEqual(mailsBefore);
  expect((await staff.get(`${ADMIN}/blocked-phones`)).json()).toHaveLength(2);
  expect((await send(2)).Code).toBe("phone-blocked");
  expect((await send(3, 1, coupon)).Issuccess).toBe(true);
});

test("a burst's network can be refused too, for six hours or until staff allow it", async () => {
  const { api, staff, order, send, stop, burst } = await openPrankedShop();
  const pause = async (phone) => stop({ ids: [(await order(phone)).id], pauseNetworks: true });
  await pause(1);
  expect((await burst("minutes=1")).paused).toMatchObject([{ network: "203.0.113.1" }]);
  expect((await send(2, 1)).Code).toBe("phone-blocked");
  expect((await send(2, 2)).Issuccess).toBe(true);
  api.clock.now += 6 * 3_600_000;
  await pause(3);
  await staff.delete(PAUSED_NETWORKS);
  expect((await send(4, 1)).Issuccess).toBe(true);
});

test("behind a proxy that is not trusted, where every shopper has its address, no network is blocked", async () => {
  const { api, staff, shirt, order, send, stop } = await openPrankedShop();
  const ids = [(await order(1)).id];
  const refused = await api.app.inject({
    method: "POST",
    url: `${ORDER_BURST}/stop`,
    headers: { ...staff.headers, "x-forwarded-for": "198.51.100.7" },
    remoteAddress: "203.0.113.1",
    payload: { ids, pauseNetworks: true },
  });
  expect(refused.json()).toMatchObject({ status: 409, code: "networks-unknown" });
  expect((await send(2)).Issuccess).toBe(true);
  expect(await shirt.stock()).toMatchObject({ M: 8 });
  expect(await stop({ ids })).toMatchObject({ accepted: 1 });
});
