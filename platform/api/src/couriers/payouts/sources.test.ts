import { PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { expect, test } from "vitest";
import { startCouriers } from "../../../test/couriers";
import { back } from "../../../test/order-desk";
import { openPayouts } from "../../../test/payouts";
import { KNOWN_COLUMNS, loadText } from "../../../test/statements";

async function openWith(name: "Steadfast" | "Pathao") {
  const couriers = await startCouriers();
  const shop = await openPayouts(couriers.settings);
  couriers.serve(shop.api);
  const courier = name === "Pathao" ? couriers.pathao : couriers.steadfast;
  async function carry(stage: any, { address = "Dhaka", quantity = 1, webhooks = 1 } = {}) {
    const order = await shop.confirmed(quantity);
    const sent = { reference: order.number, name: "", phone: "", address };
    const { consignment } = courier.take({ ...sent, toCollect: order.total * 100 });
    await shop.change(order, { action: "ship", courier: name, consignment });
    await courier.move(consignment, "picked-up", { webhooks: 0 });
    await courier.move(consignment, stage, { webhooks });
    return order;
  }
  /** The ledger has, for each parcel, what the courier's own books have. */
  async function expectItsBooks(orders: any[]) {
    for (const order of orders) {
      const { collected, deliveryFee, cashFee } = courier.parcel(order.number);
      const fees = [deliveryFee / 100, cashFee / 100];
      expect(await shop.money(order)).toMatchObject({ cash: collected / 100, fees });
    }
  }
  const newest = async () => (await shop.get(PAYOUTS_API)).items[0].id;
  return { ...shop, ...couriers, carry, expectItsBooks, newest };
}

test("fetches Steadfast's payouts once each, and gives every parcel its own fees", async () => {
  const shop = await openWith("Steadfast");
  const orders = [
    await shop.carry("delivered"),
    await shop.carry("delivered", { address: "Sylhet", quantity: 2 }),
    await shop.carry("coming-back", { address: "Sylhet" }),
    await shop.carry("delivered", { webhooks: 0 }),
  ];
  const payout = await shop.steadfast.payOut({ strangers: 1 });
  const fetch = async () => (await shop.owner.post(`${PAYOUTS_API}/fetch`)).json();
  payout.isPaid = false;
  expect(await fetch()).toEqual({ added: 0, problems: [] });
  payout.isPaid = true;
  await shop.api.jobs.run("fetch-payouts");
  expect(await fetch()).toEqual({ added: 0, problems: [] });

  const id = await shop.newest();
  const { paid, strangers } = shop.steadfast.books();
  const accounts = { orders: paid.net / 100, unknown: strangers.net / 100, unexplained: 0 };
  expect(await shop.accept(id)).toMatchObject({ net: payout.net / 100, accounts });
  for (const late of shop.steadfast.webhooks) await shop.steadfast.sendWebhook(late);
  await shop.expectItsBooks(orders);
  expect(await shop.read(orders[3])).toMatchObject({ status: "Completed", refundDue: 0 });

  await loadText(shop.api, shop.steadfast.statementCsv(payout), {
    ...KNOWN_COLUMNS,
    courier: "steadfast",
  });
  expect(await shop.accept(id)).toMatchObject({ lineCount: 5, accounts });
  await shop.expectItsBooks(orders);

  shop.steadfast.account.apiKey = "withdrawn";
  expect((await fetch()).problems).toEqual([expect.stringContaining("Steadfast")]);
});

test.each([true, false])(
  "gathers Pathao's late and repeated events, with amounts: %s",
  async (has) => {
    const shop = await openWith("Pathao");
    shop.pathao.account.paysWithAmounts = has;
    const orders = [await shop.carry("delivered"), await shop.carry("delivered", { quantity: 2 })];
    orders.push(await shop.carry("delivered", { address: "Sylhet" }));
    for (const { consignment, quote } of has ? [] : shop.pathao.parcels) {
      const event = { event: "order.updated", consignment_id: consignment };
      await shop.pathao.sendWebhook({ ...event, delivery_fee: quote / 100 });
    }
    const payout = await shop.pathao.payOut({ webhooks: 0 });
    const [first, second, late] = shop.pathao.webhooks.slice(-3);
    for (const event of [first, second, first]) await shop.pathao.sendWebhook(event!);

    const id = await shop.newest();
    await shop.owner.put(`${PAYOUTS_API}/${id}/banked`, { banked: payout.net / 100 });
    const early = await shop.accept(id);
    expect(early).toMatchObject({ state: "accepted", lineCount: 2, cashFees: 0 });
    expect(early.accounts.unexplained).toBeGreaterThan(1000);

    await shop.pathao.sendWebhook(late!);
    expect(await shop.see(id)).toMatchObject({ state: "open", toAccept: 3 });
    expect(await shop.accept(id)).toMatchObject({ accounts: { orders: payout.net / 100 } });
    await shop.expectItsBooks(orders);
  },
);

test("a file fills in the events that were lost, and the cash fees that they lack", async () => {
  const shop = await openWith("Pathao");
  const orders = [await shop.carry("delivered"), await shop.carry("delivered")];
  const payout = await shop.pathao.payOut({ webhooks: 0 });
  await shop.pathao.sendWebhook(shop.pathao.webhooks.at(-1)!);
  const id = await shop.newest();
  await shop.accept(id);
  const query = { ...KNOWN_COLUMNS, courier: "Pathao" };
  const report = await loadText(shop.api, shop.pathao.statementCsv(payout), query);
  expect(report.payouts).toMatchObject([{ id, lines: 2, added: 1 }]);
  await shop.accept(id);
  await shop.expectItsBooks(orders);
});

test.each(["Steadfast", "Pathao"] as const)(
  "%s pays a part delivery before its count",
  async (name) => {
    const shop = await openWith(name);
    const courier = name === "Pathao" ? shop.pathao : shop.steadfast;
    const order = await shop.carry("in-transit", { quantity: 2 });
    await courier.move(order.number, "partly-delivered", { collected: 128_000 });
    const payout = await courier.payOut();
    await shop.api.jobs.run("fetch-payouts");
    const id = await shop.newest();
    await shop.owner.put(`${PAYOUTS_API}/${id}/banked`, { banked: payout.net / 100 });
    await shop.accept(id);
    expect(await shop.unsettled("short")).toMatchObject({ total: 0 });

    await shop.change(order, { action: "return", returned: [back(order)] });
    await shop.api.jobs.run("write-payouts");
    await shop.expectItsBooks([order]);
    expect(await shop.read(order)).toMatchObject({ status: "Completed", refundDue: 0 });
  },
);

test("undoing a payout leaves delivered what its courier has since said is", async () => {
  const shop = await openWith("Pathao");
  const order = await shop.carry("delivered", { webhooks: 0 });
  const delivery = shop.pathao.webhooks.at(-1)!;
  const statement = shop.pathao.statementCsv(await shop.pathao.payOut({ webhooks: 0 }));
  await loadText(shop.api, statement, { ...KNOWN_COLUMNS, courier: "Pathao" });
  const id = await shop.newest();
  await shop.accept(id);
  await shop.pathao.sendWebhook(delivery);
  await shop.undo(id);
  expect(await shop.money(order)).toMatchObject({ status: "Delivered", withCourier: 1280 });
});
