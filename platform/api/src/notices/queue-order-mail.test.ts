import { formatDateTime } from "poshak/shared/text/date";
import { expect, test } from "vitest";
import { SHOPPER, startMailingShop } from "../../test/mailing";
import { openOrderDesk } from "../../test/order-desk";
import { addOrder, DHAKA, placeOrder, track } from "../../test/shopping";

const CONFIRM = { action: "confirm" };
const SHIP = { action: "ship", courier: "Pathao", consignment: "DX-7", expectedOn: "2026-03-12" };

test("a cash order, however often it is sent, brings the shopper and the owner one mail each", async () => {
  const { api, shirt, owner, mailTo } = await startMailingShop();
  const key = { "idempotency-key": "key-0123456789abcdef" };
  const place = () => placeOrder(api, [shirt.line("M", 2)], {}, key);
  const [{ trackingId, id }] = await Promise.all([place(), place(), place()]);
  await mailTo(SHOPPER);
  await place();

  const [mail, ...others] = await mailTo(SHOPPER);
  expect(others).toEqual([]);
  expect(mail!.from!.value).toEqual([{ name: "Poshak", address: "orders@shop.example" }]);
  for (const body of [mail!.text, mail!.html]) {
    expect(body).toContain(`https://shop.example/order-tracking?trackingId=${trackingId}`);
    expect(body).toMatch(/Oxford Shirt.*Navy, M × 2.*To pay on delivery.*Tk 2,480\.00/s);
  }
  expect(await mailTo(owner.email)).toMatchObject([
    {
      subject: "New order 1001: Tk 2,480 from Test Shopper",
      text: expect.stringContaining(`https://shop.example/admin/orders/${id}`),
    },
  ]);
});

test("a refused order and a test order bring no mail", async () => {
  const { api, shirt, owner } = await startMailingShop();
  expect((await addOrder(api, [shirt.line()], { TOTAL_AMOUNT: 1 })).Code).toBe("total-changed");
  await placeOrder(api, [shirt.line()], {}, { "x-test-preview": "1" });
  expect((await owner.get("/api/v1/admin/mail")).json().total).toBe(0);
});

test("shipping and cancelling are told once, without what staff wrote for themselves", async () => {
  const { order, change, mailTo } = await startMailingShop();
  const advance = { action: "advance", method: "bKash", amount: 200 };
  await change(await order("cod"), advance, CONFIRM, SHIP, { action: "note", text: "Fragile" });
  await change(await order("cod"), advance, { action: "cancel", reason: "Looks like a prank" });

  const [, shipped, , cancelled, ...others] = await mailTo(SHOPPER);
  expect(others).toEqual([]);
  expect(shipped!.text).toContain("Courier: Pathao\nConsignment: DX-7\nExpected: 12 Mar 2026");
  expect(shipped!.text).toContain("Paid: Tk 200.00\nTo pay on delivery: Tk 1,080.00");
  expect(cancelled!.text).toContain("We will refund the Tk 200.00 that you paid.");
  expect(cancelled!.text).not.toMatch(/prank|To pay/);
});

test("an online order asks for payment, and reaches the owner only once it goes ahead", async () => {
  const { order, owner, mailTo, after } = await startMailingShop();
  const paid = await order("stripe");
  const switched = await order("sslcommerz", { EMAIL: "cash@mail.example" });
  await order("stripe", { EMAIL: "gone@mail.example" });
  const [placed] = await mailTo(SHOPPER);
  expect(placed!.subject).toContain("awaits payment");
  expect(placed!.text).toContain(`until ${formatDateTime(paid.placedAt + 30 * 60_000, "en")}.`);
  for (const choice of ["\n", "?choice=cash", "?choice=cancel"]) {
    expect(placed!.text).toContain(`https://shop.example/payment/${paid.publicId}${choice}`);
  }
  expect(placed!.text).not.toContain("To pay on delivery");
  expect(await mailTo(owner.email)).toEqual([]);

  const { id } = await paid.chargeCard();
  await Promise.all([paid.addPayment(id), paid.addPayment(id)]);
  await switched.act("cash");
  await after(31, "expire-orders");

  const later = async (address: string) => (await mailTo(address)).slice(1).map(({ text }) => text);
  expect(await later(SHOPPER)).toEqual([expect.stringContaining("Paid: Tk 1,280.00")]);
  expect(await later("cash@mail.example")).toEqual([expect.stringContaining("To pay on delivery")]);
  expect(await later("gone@mail.example")).toEqual([expect.stringContaining("no payment for it")]);
  expect(await mailTo(owner.email)).toHaveLength(2);
});

test("with no city, delivery is to be added, and each new total is mailed", async () => {
  const { api, shirt, change, mailTo } = await startMailingShop();
  const order = await placeOrder(api, [shirt.line()], {
    TOTAL_AMOUNT: 1200,
    Shipment: { CITY_ID: null },
  });
  expect((await track(api, order.trackingId)).DeliveryToBeAdded).toBe(true);
  const edits = [{ cityId: DHAKA }, { address: "Road 9" }, { discount: 100 }];
  await change(order, ...edits.map((edit) => ({ action: "edit", ...edit })));
  expect(await track(api, order.trackingId)).not.toHaveProperty("DeliveryToBeAdded");

  const [placed, withCity, discounted, ...others] = await mailTo(SHOPPER);
  expect(others).toEqual([]);
  expect(placed!.text).toContain(
    "Delivery Charge: To be added\nTotal before delivery: Tk 1,200.00",
  );
  expect(placed!.text).toContain("To pay on delivery: Tk 1,200.00 + delivery");
  expect(withCity!.subject).toContain("new total");
  expect(withCity!.text).toContain("Delivery Charge: Tk 80.00\nTotal: Tk 1,280.00");
  expect(discounted!.text).toContain("To pay on delivery: Tk 1,180.00\n");
});

test("an order that staff enter is mailed only to a customer who gave an address", async () => {
  const { staff, enter, change } = await openOrderDesk();
  await change(await enter(), CONFIRM, SHIP);
  await enter({ email: SHOPPER });
  expect((await staff.get("/api/v1/admin/mail")).json().items).toMatchObject([
    { recipient: SHOPPER },
  ]);
});

test("a Bangla order's mail is Bangla throughout, and the owner's stays English", async () => {
  const { api, shirt, owner, change, mailTo } = await startMailingShop();
  await api.db.updateTable("products").set({ nameBn: "অক্সফোর্ড শার্ট" }).execute();
  const Shipment = { NAME: "ক্রেতা", ADDRESS: "ধানমন্ডি" };
  const place = (PAYMENT_METHOD: string) =>
    placeOrder(api, [shirt.line()], { LOCALE: "bn", Shipment, PAYMENT_METHOD });
  await change(await place("stripe"), { action: "switch-to-cash" }, CONFIRM, SHIP);
  await change(await place("cod"), { action: "cancel" });

  const mails = await mailTo(SHOPPER);
  expect(mails).toHaveLength(5);
  for (const { subject, text, html } of mails) {
    const typedByOthers = /https:\S+|\w{4}-\w{4}-\w{4}|Poshak|, M\b|Pathao|DX-7/g;
    expect(`${subject} ${text}`.replace(typedByOthers, "")).not.toMatch(/[a-z]/i);
    expect(text).toContain("মোট: ৳১,২৮০.০০");
    expect(html).toMatch(/lang="bn".*href="https:\/\/shop\.example\/bn\b/s);
  }
  expect((await mailTo(owner.email))[0]!.text).toContain("Total: Tk 1,280.00");
});
