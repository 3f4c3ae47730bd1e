import { expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_SHIPPED } from "../../test/order-desk";
import { makeProduct, placeOrder } from "../../test/shopping";
import { mailboxOf } from "./allowances";

async function openShop() {
  const desk = await openOrderDesk({ RATE_LIMIT: "on" });
  const { api } = desk;
  const tee = await makeProduct(api, { name: "Tee", stock: { M: 99 } });
  const due = api.db.selectFrom("mails").selectAll().where("dueAt", "is not", null).orderBy("id");
  return {
    ...desk,
    order: (n, EMAIL) =>
      placeOrder(api, [tee.line()], { Shipment: { PHONE: `017000000${10 + n}`, EMAIL } }),
    post: (url, payload, n) =>
      api.app.inject({ method: "POST", url, payload, remoteAddress: `203.0.113.${n}` }),
    toShoppers: () => due.where("recipient", "is not", null).execute(),
    toOwners: () => due.where("recipient", "is", null).execute(),
  };
}

test.each([
  ["Rina+eid@Mail.Example", "rina@mail.example"],
  ["r.i.n.a+1+2@googlemail.com", "rina@gmail.com"],
  ["ｒina@ＧＭＡＩＬ。com", "rina@gmail.com"],
  ["r.ina@mail.example", "r.ina@mail.example"],
])("%s reaches %s", (address, mailbox) => expect(mailboxOf(address)).toBe(mailbox));

test("the newsletter mails one person twice a day, however the address is spelt", async () => {
  const { api, post, toShoppers } = await openShop();
  const subscribe = (n) =>
    post("/api/Subscription/AddSubscription", { stremail: `Rina+${n}@mail.example` }, n);
  for (let n = 0; n < 6; n++) expect((await subscribe(n)).json().Issuccess).toBe(true);
  expect(await toShoppers()).toHaveLength(2);
  api.clock.now += 24 * 3_600_000;
  await subscribe(7);
  expect(await toShoppers()).toHaveLength(3);
});

test("false orders mail one person ten times a day, and cost their real orders nothing", async () => {
  const { staff, order, change, toShoppers } = await openShop();
  await change(await order(50, "rina@mail.example"), { action: "confirm" });
  for (let n = 0; n < 14; n++) await order(n, `RINA+${n}@mail.example`);
  await change({ id: 2 }, { action: "cancel" });
  expect(await toShoppers()).toHaveLength(10);
  const [held] = (await staff.get(`${ADMIN}/mail`)).json().items;
  expect(held).toMatchObject({ state: "failed", isHeld: true });

  const again = await order(50, "rina@mail.example");
  await change(again, { action: "confirm" });
  const fromNewPhone = await order(51, "rina@mail.example");
  await change(fromNewPhone, ...TO_SHIPPED);
  expect((await toShoppers()).slice(10).map(({ subject }) => subject)).toEqual([
    `We have your order ${again.trackingId}`,
    `We have your order ${fromNewPhone.trackingId}`,
    expect.stringContaining(fromNewPhone.trackingId),
  ]);
});

test("a flood of messages reaches the owners as one digest, and delays no order's notice", async () => {
  const { api, post, order, toOwners } = await openShop();
  for (let n = 0; n < 13; n++) {
    const message = { TYPE: "C", name: `Sender ${n}`, email: "a@mail.example", message: "Hello" };
    await post("/api/Master/AddContact", message, n);
  }
  await order(1, "rina@mail.example");
  await api.jobs.run("queue-digest");
  expect(await toOwners()).toHaveLength(11);

  api.clock.now += 15 * 60_000;
  await api.jobs.run("queue-digest");
  await api.jobs.run("queue-digest");
  const digests = (await toOwners()).slice(11);
  expect(digests).toMatchObject([{ subject: "3 more notices from your shop" }]);
  expect(digests[0].letter).toMatch(/Sender 10.*Sender 11.*Sender 12/);
});
