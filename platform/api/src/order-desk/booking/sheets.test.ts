import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { ADMIN } from "../../../test/order-desk";

test("a parcel on an upload sheet is not booked as well, until staff say that it was not uploaded", async () => {
  const shop = await openDispatch();
  const [uploaded, looked] = [await shop.confirmed(), await shop.confirmed()];
  const check = async () => (await shop.staff.get(`${ADMIN}/courier-sheets/pathao/check`)).json();
  await check();
  expect((await shop.dispatch()).unbooked).toHaveLength(2);

  await shop.staff.get(`${ADMIN}/courier-sheets/steadfast`);
  const { unbooked, onSheets } = await shop.dispatch();
  expect(unbooked).toEqual([]);
  expect(onSheets).toMatchObject([{ sheet: "Steadfast" }, { sheet: "Steadfast" }]);
  const reason = "It is already on an upload sheet for Steadfast.";
  expect(await shop.queue("pathao", [uploaded])).toMatchObject({
    accepted: 0,
    refused: [{ reason }],
  });
  expect((await check()).repeated).toMatchObject([{ reason }, { reason }]);

  await shop.staff.post(`${ADMIN}/dispatch/not-uploaded`, { parcels: [{ orderId: looked.id }] });
  expect(await shop.book("pathao", looked)).toMatchObject({ state: "booked" });
  await shop.staff.post(`${ADMIN}/order-changes`, {
    orders: [{ id: uploaded.id, version: onSheets[0].version, exchange: 0 }],
    change: { action: "ship", courier: "Steadfast" },
  });
  expect((await shop.dispatch()).onSheets).toEqual([]);
});

test("a parcel that was refused by API and put on a sheet is no longer a task", async () => {
  const shop = await openDispatch();
  await shop.book("pathao", await shop.confirmed({ address: "Middle of nowhere" }));
  expect((await shop.waiting()).toSeeTo).toBe(1);
  await shop.staff.get(`${ADMIN}/courier-sheets/steadfast`);
  expect(await shop.dispatch()).toMatchObject({ bookings: [], onSheets: [{ number: "1001" }] });
});

test("Dispatch knows which parcels have a label that is still right", async () => {
  const shop = await openDispatch();
  const orders = [await shop.confirmed(), await shop.confirmed(), await shop.confirmed()];
  const { labels } = (await shop.staff.get(`${ADMIN}/labels?parcels=1001,1002`)).json();
  await shop.staff.put(`${ADMIN}/labels`, { labels });
  await shop.change(orders[1], { action: "edit", address: "House 9, Road 1" });
  const { unbooked } = await shop.dispatch();
  expect(unbooked.map(({ isLabelled }) => isLabelled)).toEqual([true, false, false]);
});
