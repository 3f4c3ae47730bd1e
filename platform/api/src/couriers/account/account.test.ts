import { expect, test } from "vitest";
import { connectCouriers, failureOf, PARCEL } from "../../../test/couriers";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { connect } from "../connect";
import { courierById } from "../couriers";
import { lineTo } from "./line";
import { tokenFor } from "./token";

const COURIERS = "/api/v1/admin/couriers";
const MINUTE = 60_000;
const many = (count, call) => Promise.all(Array.from({ length: count }, (_, n) => call(n)));
const numbered = (n) => ({ ...PARCEL, reference: `${n}` });

test("a shop with no keys is told what to set", async () => {
  const api = await startApi({ PATHAO_CLIENT_ID: "only-one-key" });
  const owner = await signIn(api);
  const reply = await owner.get(COURIERS);
  expect(reply.json()[1]).toMatchObject({
    isConnected: false,
    can: { book: false },
    settings: [{ name: "PATHAO_CLIENT_ID", isSet: true }, { isSet: false }, { isSet: false }],
    webhook: { url: "https://shop.example/api/v1/couriers/pathao/webhook" },
  });
  expect(reply.body).not.toContain("only-one-key");
  expect((await owner.post(`${COURIERS}/pathao/check`)).json().code).toBe("no-keys");
});

test("wrong keys are tried once, by all kinds of call together, until they change", async () => {
  const { steadfast, client, api } = await connectCouriers({ STEADFAST_SECRET_KEY: "mistyped" });
  const { book, askAbout, listPayouts, score } = client("steadfast");
  const calls = [
    () => book(PARCEL),
    () => askAbout("1"),
    () => listPayouts(1),
    () => score(PARCEL.phone),
  ];
  for (const failure of await many(100, (n) => failureOf(calls[n % 4]()))) {
    expect(failure).toMatchObject({ code: "wrong-keys", forGood: false });
  }
  expect(steadfast.received).toHaveLength(1);
  const owner = await signIn(api);
  expect((await owner.get("/api/v1/admin/warnings")).json()).toContainEqual({
    kind: "couriers",
    text: expect.stringContaining("Steadfast does not accept the shop's keys."),
  });
  expect((await owner.get(COURIERS)).json().map(({ can }) => can.book)).toEqual([false, true]);

  const mended = { ...api, settings: { ...api.settings, ...steadfast.settings } };
  expect(await connect(mended, courierById("steadfast")).book(PARCEL)).toHaveProperty(
    "consignment",
  );
});

test("keys that are withdrawn stop a queue, which an owner's check starts again", async () => {
  const { steadfast, client, api } = await connectCouriers();
  const { book } = client("steadfast");
  const [owner, staff] = [await signIn(api), await signIn(api, "staff")];
  const check = async (by = owner) => (await by.post(`${COURIERS}/steadfast/check`)).json();
  await book(PARCEL);
  const { secretKey } = steadfast.account;
  steadfast.account.secretKey = "another";
  await many(100, (n) => failureOf(book(numbered(n))));
  const failures = steadfast.account.failures.length;
  expect(failures).toBeOneOf([2, 3]);

  expect(await check(staff)).not.toHaveProperty("stop");
  const checks = await many(12, () => check());
  expect(checks.filter(({ code }) => code === "checked-just-now")).toHaveLength(11);
  expect(steadfast.account.failures).toHaveLength(failures + 1);

  steadfast.account.secretKey = secretKey;
  api.clock.now += 2 * MINUTE;
  expect(await check()).toMatchObject({ stop: null, isProven: true, can: { book: true } });
  expect(await book(numbered(1))).toHaveProperty("consignment");
});

test("keys that are turned down inside an HTTP 200 stop the courier too", async () => {
  const { steadfast, client } = await connectCouriers();
  const { book, findByReference } = client("steadfast");
  await book(PARCEL);
  steadfast.refusal = Response.json({ status: 401, message: "Unauthorized" });
  expect(await failureOf(findByReference(PARCEL.reference))).toHaveProperty("code", "wrong-keys");
  expect(await failureOf(book(numbered(2)))).toHaveProperty("code", "wrong-keys");
  expect(steadfast.received).toHaveLength(4);
});

test("parcels that the courier does not know neither stop the shop nor lock it out", async () => {
  const { steadfast, client, api } = await connectCouriers();
  const { book, askAbout } = client("steadfast");
  for (let minute = 0; minute < 12; minute++) {
    for (let n = 0; n < 12; n++) await askAbout(`${n}`).catch(() => {});
    const recent = steadfast.account.failures.filter((at) => at > api.now() - 5 * MINUTE);
    expect(recent.length).toBeLessThanOrEqual(4);
    api.clock.now += MINUTE;
  }
  expect(steadfast.account.failures).toHaveLength(8);
  expect(await book(PARCEL)).toHaveProperty("consignment");
});

test("instances share one token, and renew it once when it is old or turned down", async () => {
  const { pathao, client, api } = await connectCouriers();
  // Below the turns that calls take within one instance.
  const line = lineTo(api, courierById("pathao"));
  const [first] = await many(8, () => tokenFor(line));
  await many(8, () => tokenFor(line, first));
  expect(pathao.account.signIns).toBe(2);
  api.clock.now += 4.6 * 24 * 60 * MINUTE;
  await many(8, () => tokenFor(line));
  expect(pathao.account.signIns).toBe(3);

  pathao.account.tokens.clear();
  await many(5, (n) => client("pathao").book(numbered(n)));
  expect([pathao.account.signIns, pathao.parcels.length]).toEqual([4, 5]);
});

test("a failure to sign in has booked nothing, and stops nothing", async () => {
  const { pathao, client } = await connectCouriers();
  for (const fault of ["lost-reply", "nonsense"]) {
    pathao.fault = fault;
    expect(await failureOf(client("pathao").book(PARCEL))).toMatchObject({
      code: "unreached",
      forGood: false,
    });
  }
  pathao.fault = undefined;
  expect(await client("pathao").book(PARCEL)).toHaveProperty("consignment");
});

test("a 429 pauses every call for as long as it asks, and a refusal repeats no key", async () => {
  const { pathao, client, api } = await connectCouriers();
  const { book, areas } = client("pathao");
  await areas();
  pathao.refusal = new Response("Slow down", { status: 429, headers: { "retry-after": "300" } });
  expect(await failureOf(book(PARCEL))).toMatchObject({ code: "unreached" });
  const message = `Bad stand-in-token-1 of ${pathao.account.clientSecret}`;
  pathao.refusal = Response.json({ message }, { status: 422 });
  api.clock.now += 299_000;
  expect(await failureOf(areas())).toMatchObject({ code: "unreached" });
  api.clock.now += 1000;
  expect((await failureOf(book(PARCEL))).message).toBe("Pathao refused it. Bad [key] of [key]");
});
