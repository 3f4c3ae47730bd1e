import { expect, test } from "vitest";
import { openDispatch } from "../../test/booking";
import { COURIERS } from "../couriers/couriers";
import { carrierNamed } from "../couriers/payouts/carrier";

test("a descriptor's id and name both lead to it, and other couriers stay apart", () => {
  for (const { id, name } of COURIERS) {
    expect([carrierNamed(id), carrierNamed(name)]).toEqual([
      { id, name },
      { id, name },
    ]);
  }
  const others = ["Sundarban Courier Service", "sundarban", "Red-X", "Courier"];
  expect(others.map((typed) => carrierNamed(typed).id)).toEqual([
    "sundarban",
    "sundarban",
    "redx",
    "courier",
  ]);
});

test.each([
  ["steadfast", "Steadfast Courier"],
  ["steadfast", "Stead-Fast courier Ltd."],
  ["pathao", " PATHAO"],
] as const)("%s is one courier everywhere when typed as '%s'", async (id, courier) => {
  const shop = await openDispatch();
  const [booked, byHand, other] = [
    await shop.confirmed(),
    await shop.confirmed(),
    await shop.confirmed(),
  ];
  expect(carrierNamed(courier).id).toBe(id);

  const booking = await shop.book(id, booked);
  const shipped = await shop.change(booked, { action: "ship", courier });
  expect(shipped.consignment).toBe(booking.consignment);
  expect(await shop.waiting()).toHaveProperty("toSeeTo", 0);

  const { consignment } = shop[id].take({ ...shop[id].parcels[0]!, reference: "panel" });
  await shop.change(byHand, { action: "ship", courier, consignment });
  const again = await shop.attempt(other, { action: "ship", courier: id, consignment });
  expect(again.code).toBe("consignment-used");
  await shop[id].move(consignment, "delivered");
  expect(await shop.read(byHand)).toHaveProperty("status", "Delivered");
});
