import { expect, test } from "vitest";
import { connectCouriers, failureOf, PARCEL } from "../../../test/couriers";
import { whyStopped } from "../connect";
import { pathao as descriptor } from "./descriptor";

test("books a parcel, and lets staff place an address that it does not understand", async () => {
  const { pathao, client } = await connectCouriers();
  const { book, areas } = client("pathao");
  const booked = await book(PARCEL);
  expect(booked.deliveryFee).toBe(6000);
  expect(pathao.parcel(booked.consignment)).toMatchObject({
    reference: "1001",
    toCollect: 128_000,
  });

  const puzzle = { ...PARCEL, address: "Middle of nowhere" };
  expect(await failureOf(book(puzzle))).toMatchObject({ code: "area", forGood: true });
  const [city] = await areas();
  const [zone] = await areas(city.id);
  expect([city.name, zone.name]).toEqual(["Chittagong", "Agrabad"]);
  await book({ ...puzzle, area: { city: city.id, zone: zone.id } });

  expect(await failureOf(book({ ...PARCEL, name: "Al", address: "a".repeat(221) }))).toMatchObject({
    code: "refused",
    message:
      "Pathao cannot take it. The name is shorter than 3 characters. The address is longer than 220 characters.",
  });
  pathao.account.barred.add(PARCEL.phone);
  expect(await failureOf(book(PARCEL))).toMatchObject({
    code: "refused",
    message: "Pathao refused it. The recipient phone is not a valid number.",
  });
  expect(pathao.parcels).toHaveLength(2);
});

test("never repeats a booking that may have been made", async () => {
  const { pathao, client } = await connectCouriers({ COURIER_TIMEOUT_MS: "1000" });
  pathao.failBookings("hung-reply", "lost-reply");
  for (const made of [1, 2]) {
    expect(await failureOf(client("pathao").book(PARCEL))).toEqual({
      message: "Pathao gave no clear answer.",
    });
    expect(pathao.parcels).toHaveLength(made);
  }
});

test("stops at a wrong store, and names the right ones", async () => {
  const { client, api } = await connectCouriers({ PATHAO_STORE_ID: "7" });
  expect(await failureOf(client("pathao").book(PARCEL))).toMatchObject({ code: "wrong-keys" });
  expect(await whyStopped(api, descriptor)).toBe(
    "Pathao cannot pick up from store 7. The shop's stores are: 4410 (Main Store), 4409 (Old Store, not active).",
  );
});

test("tells the same of each stage by webhook and when asked", async () => {
  const { pathao, client, api } = await connectCouriers();
  const { book, askAbout } = client("pathao");
  const { consignment } = await book(PARCEL);
  const lastNews = () =>
    descriptor.readWebhook(api.settings, {
      headers: pathao.webhookHeaders,
      body: pathao.webhooks.at(-1),
    }).news;
  const stages =
    "booked picked-up in-transit out-for-delivery delayed coming-back back partly-delivered delivered";
  for (const progress of stages.split(" ")) {
    await pathao.move(consignment, progress, { webhooks: 0, collected: 64_000 });
    const news = { consignment, reference: "1001", progress, at: api.now() };
    expect([await askAbout(consignment), lastNews()]).toMatchObject([news, news]);
  }
  const { reference: payout } = await pathao.payOut({ webhooks: 0 });
  expect(lastNews()).toMatchObject({
    progress: null,
    payout,
    collected: 64_000,
    deliveryFee: 6000,
  });
  expect(await askAbout(consignment)).toMatchObject({ payout });
  expect(await askAbout("DL000")).toBeNull();
});

test("tells of a pick-up that is cancelled, by webhook and when asked", async () => {
  const { pathao, client } = await connectCouriers();
  const { book, askAbout } = client("pathao");
  const { consignment } = await book(PARCEL);
  await pathao.move(consignment, "coming-back", { webhooks: 0 });
  expect(await askAbout(consignment)).toMatchObject({
    progress: "coming-back",
    words: "pickup cancelled",
  });
  expect(await pathao.sendWebhook(pathao.webhooks[0]!)).toMatchObject({
    status: 202,
    headers: { "x-pathao-merchant-webhook-integration-secret": expect.any(String) },
  });
  expect(pathao.webhooks).toMatchObject([{ event: "order.pickup-cancelled" }]);
});

test("answers its webhooks with the header that it wants, and gives a stranger no secret", () => {
  const HEADER = "x-pathao-merchant-webhook-integration-secret";
  const read = (body, signature, own) =>
    descriptor.readWebhook(
      { PATHAO_WEBHOOK_SECRET: "secret", PATHAO_INTEGRATION_SECRET: own },
      { headers: { "x-pathao-signature": signature }, body },
    );
  const setUp = { event: "webhook_integration" };
  const usual = {
    status: 202,
    headers: { [HEADER]: "f3992ecc-59da-4cbe-a049-a13da2018d51" },
    news: null,
  };
  expect([read(setUp), read(setUp, "secret"), read({ event: "store.created" }, "secret")]).toEqual([
    usual,
    usual,
    usual,
  ]);
  expect(read(setUp, "secret", "own").headers).toEqual({ [HEADER]: "own" });
  const refused = { status: 401, headers: {}, news: null };
  expect(read(setUp, undefined, "own")).toEqual(refused);
  expect(read({ event: "order.delivered", consignment_id: "DL1" }, "wrong")).toEqual(refused);
});
