import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { ADMIN } from "../../../test/order-desk";
import { signIn } from "../../../test/sign-in";
import { actingAs, SHOPPER } from "../../orders/acting-as";
import { cancelOrder } from "../../orders/cancel-order";
import { flagOrder } from "../../orders/flag-order";
import { lockOrder } from "../../orders/lock-order";
import { readBooking } from "./stored-bookings";

const ADVANCE = { action: "advance", method: "bKash", amount: 280 };
const EDIT = { action: "edit", address: "House 9, Road 1", phone: "01711111111" };
const CHANGES = [
  "Collect Tk 1,000, not Tk 1,280.",
  "The phone is 01711111111.",
  "The address is House 9, Road 1, Dhaka.",
];

/** A change that no member of staff makes. */
const behindStaff = ({ api }, { id }, change: typeof flagOrder, reason: string) =>
  api.db
    .transaction()
    .execute(async (trx) =>
      change(trx, (await lockOrder(trx, { id }))!, reason, actingAs(api, SHOPPER)),
    );

test("a change before the call goes with it, and a hold, a claim or a cancellation stops it", async () => {
  const shop = await openDispatch();
  const orders = [];
  for (const _ of "four") orders.push(await shop.confirmed());
  const [edited, held, claimed, cancelled] = orders;
  await shop.queue("steadfast", orders);
  await shop.change(edited, ADVANCE, EDIT);
  await behindStaff(shop, held, flagOrder, "Too large.");
  const claim = shop.api.db.updateTable("orders").set({ claimState: "open" });
  await claim.where("id", "=", claimed.id).execute();
  await shop.change(cancelled, { action: "cancel" });
  await shop.send("steadfast");

  expect(shop.steadfast.parcels).toMatchObject([{ toCollect: 100_000, phone: "01711111111" }]);
  expect((await shop.dispatch()).bookings.map(({ booking }) => booking)).toMatchObject([
    { state: "booked", changes: [] },
    { state: "refused", problem: "This order is on hold: Too large." },
    { state: "refused", problem: expect.stringContaining("sent money") },
  ]);
});

test.each(["during", "after"])(
  "a change %s the call keeps the parcel in the shop until the courier is told",
  async (when) => {
    const shop = await openDispatch();
    const order = await shop.confirmed();
    const change = () => shop.change(order, ADVANCE, EDIT);
    if (when === "during") await shop.bookAround("steadfast", order, change);
    else await shop.book("steadfast", order).then(change);

    const booking = await shop.bookingOf(order);
    expect(booking).toMatchObject({ changes: CHANGES, needsStaff: true });
    expect((await shop.handOver(booking)).refused[0].reason).toContain(CHANGES.join(" "));
    const typed = { action: "ship", courier: "steadfast", consignment: booking.consignment };
    expect((await shop.attempt(order, typed)).code).toBe("booking-outdated");

    await shop.change(order, { action: "edit", discount: 100 });
    expect(await shop.answer(booking, "told", { changes: CHANGES })).toMatch(/changed again/);
    expect(await shop.answer(booking, "told", await shop.bookingOf(order))).toBe("saved");
    expect(await shop.handOver(booking)).toEqual({ accepted: 1, refused: [] });
  },
);

test("a reversal that restores the amount needs no telling, but other pieces do", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  await shop.book("pathao", order);
  const { version, ledger } = await shop.change(order, ADVANCE);
  const owner = await signIn(shop.api, "owner");
  const reversal = { version, entryId: ledger.at(-1).id, reason: "Wrong order" };
  await owner.post(`${ADMIN}/orders/${order.id}/reversals`, reversal);
  expect((await shop.bookingOf(order)).changes).toEqual([]);

  await shop.change(order, {
    action: "edit",
    lines: [{ sizeId: shop.shirt.sizeId("L"), quantity: 1 }],
  });
  expect((await shop.bookingOf(order)).changes).toEqual([expect.stringMatching(/holds 1 .*L/)]);
});

test("a parcel that is picked up with a stale amount stays before staff", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const { consignment } = await shop.book("pathao", order);
  await shop.change(order, ADVANCE);
  await shop.pathao.move(consignment, "picked-up");

  expect((await shop.read(order)).status).toBe("Shipped");
  expect((await shop.bookingOf(order)).changes).toEqual([CHANGES[0]]);
  expect(await shop.waiting()).toHaveProperty("toSeeTo", 1);
});

test("an amount that changed while a lost call was in doubt is noticed", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  shop.steadfast.failBookings("lost-reply");
  await shop.book("steadfast", order);
  await shop.change(order, ADVANCE);
  await shop.sendLater("steadfast");
  expect((await shop.bookingOf(order)).changes).toEqual([CHANGES[0]]);
});

test.each(["during", "after", "in doubt of"])(
  "a cancellation %s the call has staff cancel the consignment",
  async (when) => {
    const shop = await openDispatch();
    const order = await shop.confirmed();
    const cancel = () => behindStaff(shop, order, cancelOrder, "");
    if (when === "in doubt of") shop.steadfast.failBookings("lost-reply");
    if (when === "during") await shop.bookAround("steadfast", order, cancel);
    else await shop.book("steadfast", order).then(cancel);
    await shop.sendLater("steadfast");

    const { consignment } = shop.steadfast.parcels[0]!;
    const booking = await shop.bookingOf(order);
    expect(booking).toMatchObject({ state: "to-cancel", consignment, needsStaff: true });
    expect((await shop.read(order)).history[0].text).toBe(
      `The parcel was cancelled. Cancel consignment ${consignment} with Steadfast.`,
    );
    await shop.answer(booking, "cancelled");
    expect(await shop.waiting()).toHaveProperty("toSeeTo", 0);
  },
);

test("a parcel is called off and booked again, and the old booking's end moves nothing", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const first = await shop.book("steadfast", order);
  await shop.answer(first, "call-off");
  const second = await shop.book("steadfast", order);
  expect(second.reference).not.toBe(first.reference);
  expect((await shop.handOver(first)).accepted).toBe(0);

  await shop.steadfast.move(first.consignment, "coming-back");
  expect(await shop.bookingsOf(order)).toMatchObject([{ id: second.id, needsStaff: false }]);
  expect(await shop.read(order)).toMatchObject({ status: "Processing", attention: null });
});

test("shipping by hand uses the booking, or else calls it off", async () => {
  const shop = await openDispatch();
  const orders = [];
  for (const _ of "four") orders.push(await shop.confirmed());
  const [bare, elsewhere, queued, during] = orders;
  const byRedX = { action: "ship", courier: "RedX" };
  expect(await shop.attempt(bare, { action: "ship" })).toMatchObject({
    status: 400,
    problems: [{ field: "change.courier" }],
  });

  const { consignment } = await shop.book("pathao", bare);
  expect(await shop.change(bare, { action: "ship" })).toMatchObject({
    courier: "Pathao",
    consignment,
  });
  await shop.book("pathao", elsewhere);
  expect(await shop.change(elsewhere, byRedX)).toHaveProperty("consignment", null);
  await shop.queue("pathao", [queued]);
  await shop.change(queued, byRedX);
  await shop.bookAround("pathao", during, () => shop.change(during, byRedX));
  await shop.send("pathao");

  expect(shop.pathao.parcels).toHaveLength(3);
  const booking = { state: "to-cancel", problem: "The parcel left with RedX." };
  expect((await shop.dispatch()).bookings).toMatchObject([
    { number: "1002", booking },
    { number: "1004", booking },
  ]);
});

test("a parcel cannot ship under the number of another's booking", async () => {
  const shop = await openDispatch();
  const [booked, other] = [await shop.confirmed(), await shop.confirmed()];
  const { consignment } = await shop.book("pathao", booked);
  const shipment = { courier: "pathao", consignment: consignment.toLowerCase() };
  const used = { code: "consignment-used", detail: expect.stringContaining("1001") };

  expect(await shop.attempt(other, { action: "ship", ...shipment })).toMatchObject(used);
  await shop.change(other, { action: "ship", ...shipment, courier: "RedX" });
  expect(await shop.attempt(other, { action: "shipment", ...shipment })).toMatchObject(used);
});

test("a number that is changed by mistake and changed back leaves nothing to cancel", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const { consignment } = await shop.book("pathao", order);
  const shipment = { action: "shipment", courier: "Pathao" };
  await shop.change(order, { action: "ship" }, { ...shipment, consignment: "DL1" });
  expect(await shop.bookingOf(order)).toHaveProperty("state", "to-cancel");
  await shop.change(order, { ...shipment, consignment });
  expect(await shop.bookingsOf(order)).toEqual([]);
});

test("erasing a customer takes the link to the courier's page, and keeps the number", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const { id, consignment, trackingUrl } = await shop.book("steadfast", order);
  expect(trackingUrl).toMatch(/^https:/);
  await shop.change(order, { action: "cancel" });
  await shop.answer({ id }, "cancelled");
  const owner = await signIn(shop.api, "owner");
  expect((await owner.delete(`${ADMIN}/customers/1`)).statusCode).toBe(204);
  expect(await readBooking(shop.api.db, id)).toMatchObject({ consignment, trackingUrl: null });
});
