import { expect, test } from "vitest";
import { connectCouriers, failureOf, PARCEL } from "../../../test/couriers";
import { steadfast as descriptor } from "./descriptor";

const MINUTE = 60_000;

test("books a parcel whole, or says in plain words why not", async () => {
  const { steadfast, client } = await connectCouriers();
  const { book } = client("steadfast");
  const address = "ক".repeat(490);
  const booked = await book({ ...PARCEL, address, note: "n".repeat(900) });
  expect(booked.trackingUrl).toMatch(/^https:\/\/steadfast.com.bd\/t\/\w+$/);
  expect(steadfast.parcel(booked.consignment)).toMatchObject({
    name: PARCEL.name,
    address,
    toCollect: 128_000,
  });
  expect(steadfast.bookingRequests()[0].json.note).toBe(`${"n".repeat(479)}…`);

  for (const [change, words] of [
    [{ address: `${address}!` }, "longer than 490"],
    [{ name: "n".repeat(101) }, "longer than 100"],
    [{ toCollect: 128_050 }, "whole taka"],
    [{ phone: "0171234567" }, "11 digits"],
    [{ reference: "10/2" }, "invoice number"],
  ]) {
    const message = expect.stringContaining(words);
    expect(await failureOf(book({ ...PARCEL, ...change }))).toEqual({
      code: "refused",
      forGood: true,
      message,
    });
  }
  expect(steadfast.bookingRequests()).toHaveLength(1);

  expect(await failureOf(book(PARCEL))).toMatchObject({ code: "already-booked", forGood: true });
  steadfast.account.barred.add(PARCEL.phone);
  expect(await failureOf(book({ ...PARCEL, reference: "1002" }))).toMatchObject({
    code: "refused",
    message: "Steadfast refused it. The recipient phone format is invalid.",
  });
});

test("finds a booking whose reply was lost, and tells it from one that never arrived", async () => {
  const { steadfast, client } = await connectCouriers();
  const { book, findByReference } = client("steadfast");
  steadfast.failBookings("lost-reply", "down");
  const unclear = { message: "Steadfast gave no clear answer." };
  expect(await failureOf(book(PARCEL))).toEqual(unclear);
  expect(await failureOf(book({ ...PARCEL, reference: "1002" }))).toEqual(unclear);
  const { consignment } = steadfast.parcel("1001");
  expect(await findByReference("1001")).toMatchObject({ consignment, progress: "booked" });
  expect(await findByReference("1002")).toBeNull();
  await book({ ...PARCEL, reference: "1002" });
});

test("follows a refused parcel home, by its number or its tracking code", async () => {
  const { steadfast, client, api } = await connectCouriers();
  const { book, askAbout } = client("steadfast");
  const { consignment, trackingUrl } = await book(PARCEL);
  for (const stage of ["picked-up", "delayed", "lost", "coming-back", "back"]) {
    await steadfast.move(consignment, stage, { webhooks: 0 });
    api.clock.now += MINUTE;
    expect(await askAbout(consignment)).toMatchObject({ consignment, progress: stage });
  }
  expect(await askAbout(trackingUrl.split("/").at(-1))).toMatchObject({ words: "cancelled" });
  expect(await askAbout("..")).toBeNull();
});

test("reads a payout to the poisha, with no cash for a refused parcel", async () => {
  const { steadfast, client, api } = await connectCouriers();
  const { book, listPayouts, readPayout } = client("steadfast");
  await book({ ...PARCEL, toCollect: 128_500 });
  await book({ ...PARCEL, reference: "1002", address: "Zindabazar, Sylhet" });
  await steadfast.move("1001", "delivered", { webhooks: 0 });
  await steadfast.move("1002", "picked-up", { webhooks: 0 });
  await steadfast.move("1002", "coming-back", { webhooks: 0 });
  const payout = await steadfast.payOut({ short: { 1001: 5000 }, strangers: 1 });
  expect([await listPayouts(1), await listPayouts(2)]).toEqual([[payout.reference], []]);
  expect(await readPayout(payout.reference)).toMatchObject({
    paidAt: api.now(),
    net: 186_315,
    fees: 27_185,
    cashFees: 2185,
    lines: [
      { reference: "1001", collected: 123_500 },
      { reference: "1002", collected: 0 },
      { collected: 90_000 },
    ],
  });
  expect(steadfast.books()).toMatchObject({
    short: 5000,
    paid: { net: 103_215 },
    held: { net: 0 },
  });
  payout.isPaid = false;
  expect(await readPayout(payout.reference)).toBeNull();
});

test("gives scores, and books on when their allowance is spent", async () => {
  const { steadfast, client } = await connectCouriers();
  const { book, score } = client("steadfast");
  steadfast.account.scores.set(PARCEL.phone, {
    delivery_ratio: 92,
    volume_band: "medium",
    total_reports: 1,
  });
  expect(await score(PARCEL.phone)).toEqual({
    deliveredPercent: 92,
    parcels: "6 to 20",
    reports: 1,
  });
  expect(await score("01800000000")).toMatchObject({ deliveredPercent: null });
  steadfast.account.scoresGiven = 10;
  expect(await failureOf(score(PARCEL.phone))).toMatchObject({ code: "unreached" });
  expect(await book(PARCEL)).toHaveProperty("consignment");
});

test("believes only a webhook with the shop's token, and only a confirmed status", () => {
  const settings = { STEADFAST_WEBHOOK_TOKEN: "token" };
  const read = (body, authorization = "Bearer token", keys = settings) =>
    descriptor.readWebhook(keys, { headers: { authorization }, body });
  const event = {
    consignment_id: 77,
    invoice: "1001",
    status: "Partial_Delivered",
    cod_amount: "640.00",
    delivery_charge: 60,
    updated_at: "2026-03-10 12:00:00",
  };
  expect(read(event).news).toEqual({
    consignment: "77",
    reference: "1001",
    progress: "partly-delivered",
    words: "partial delivered",
    at: Date.UTC(2026, 2, 10, 6),
    collected: 64_000,
    deliveryFee: 6000,
    payout: null,
  });
  for (const status of ["delivered_approval_pending", "unknown", "constructor", 5]) {
    expect(read({ ...event, status }).news).toMatchObject({ progress: null, collected: null });
  }
  const nonsense = { ...event, cod_amount: "", delivery_charge: 1e30, updated_at: "soon" };
  expect(read(nonsense).news).toMatchObject({ collected: null, deliveryFee: null, at: null });
  for (const body of [null, [], { notification_type: "payment" }]) {
    expect(read(body)).toMatchObject({ status: 200, news: null });
  }
  for (const refused of [
    read(event, "Bearer other"),
    read(event, "token"),
    read(event, "Bearer undefined", {}),
  ]) {
    expect(refused).toMatchObject({ status: 401, news: null });
  }
});
