import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { ADMIN } from "../../../test/order-desk";

async function openTable() {
  const shop = await openDispatch();
  const get = async (path: string) => (await shop.staff.get(`${ADMIN}/${path}`)).json();
  return {
    ...shop,
    get,
    labels: () => get("labels?parcels=1001"),
    scan: async (code: string) => (await get(`scan?code=${code}`))[0],
  };
}

test("a parcel is labelled only while the courier has its booking as it stands", async () => {
  const shop = await openTable();
  const order = await shop.confirmed();
  const reason = async () => (await shop.labels()).leftOut[0]?.reason;
  await shop.queue("steadfast", [order]);
  expect(await reason()).toMatch(/not confirmed its booking/);
  expect((await shop.get("pick-list?parcels=1001")).parcels).toEqual(["1001"]);

  await shop.send("steadfast");
  const booking = await shop.bookingOf(order);
  const { consignment } = booking;
  const printed = await shop.labels();
  expect(printed.labels).toMatchObject([{ courier: "Steadfast", consignment, toCollect: 1280 }]);
  await shop.staff.put(`${ADMIN}/labels`, printed);
  expect(await shop.scan(consignment)).toMatchObject({ stop: null, oldLabel: null });

  await shop.change(order, { action: "advance", method: "bKash", amount: 280 });
  expect(await reason()).toContain("Collect Tk 1,000, not Tk 1,280.");
  expect((await shop.scan(consignment)).stop).toBe(await reason());

  const { changes } = await shop.bookingOf(order);
  expect(await shop.answer(booking, "told", { changes })).toBe("saved");
  expect((await shop.labels()).labels).toMatchObject([{ toCollect: 1000 }]);
  expect((await shop.scan(consignment)).oldLabel).toMatch(/since its label was printed/);
});

test("the label of a booking that was called off is known for an old one", async () => {
  const shop = await openTable();
  const order = await shop.confirmed();
  const first = await shop.book("pathao", order);
  await shop.answer(first, "call-off");
  expect((await shop.labels()).labels).toMatchObject([{ courier: null, consignment: null }]);
  const second = await shop.book("steadfast", order);

  expect(await shop.scan(first.consignment.toLowerCase())).toMatchObject({
    label: { courier: "Steadfast", consignment: second.consignment },
    oldLabel: expect.stringMatching(/called off/),
  });
  expect(await shop.scan(second.consignment)).toMatchObject({ oldLabel: null });
});

test("a scan gives the courier's word on a parcel that waits to be counted", async () => {
  const shop = await openTable();
  const { consignment } = await shop.book("pathao", await shop.confirmed());
  await shop.pathao.move(consignment, "picked-up");
  expect(await shop.scan(consignment)).toMatchObject({ state: "Shipped", toCount: null });
  await shop.pathao.move(consignment, "coming-back");
  expect((await shop.scan(consignment)).toCount).toMatchObject({ outcome: "coming-back" });
});
